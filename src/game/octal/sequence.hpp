// The nim-values of an octal game, one heap after another, by the sparse-space method.
//
// G(n) is the least value that no move leaves. The least common value that is missing comes from
// the few splits with a rare part (common_options.hpp). It is G(n) if all rare values below it are
// options: witnesses show most of them (witnesses.hpp), and the rest are searched for. A search
// fails only for a new rare heap. With r rare heaps a value costs O(r); a game without a sparse
// space counts all values as rare, and costs O(n).
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "core/budget.hpp"
#include "game/octal/common_options.hpp"
#include "game/octal/witnesses.hpp"
#include "qipan/octal_game.hpp"

namespace qipan::game {

class Sequence {
 public:
  /// Goes on from `known`, the first values of the game. Throws `Error` for a bad game.
  explicit Sequence(OctalGame game, ValueStore known = {});

  /// Says how many values may be wanted in the end, to save copying.
  void expect(std::uint64_t count) { expected_ = count; }
  /// Throws `Stopped` at a limit, and keeps what it has by then.
  void grow_to(std::uint64_t count, const Budget& budget);

  /// With no total: each value costs more than the last, and a period may end the work.
  Progress progress() const { return {values_.size()}; }
  const OctalGame& game() const { return game_; }
  const ValueStore& values() const { return values_; }
  ValueStore take_values() && { return std::move(values_); }
  /// The one in use now.
  const SparseSpace& space() const { return space_; }

 private:
  void make_room(const Budget& budget);
  void plan(const Budget& budget);
  void work_ahead(const Budget& budget);
  void append(Nimber value);

  Nimber next_value();
  void mark_splits(std::span<const RareHeap> rare);
  Nimber least_missing_common();
  bool some_split_gives(Nimber value);
  bool is_marked(Nimber value) const { return marks_[value] == mark_; }
  Nimber span() const { return static_cast<Nimber>(counts_.size()); }

  OctalGame game_;
  std::vector<std::size_t> splits_;    // what the splitting moves take, least first
  std::vector<std::size_t> shortens_;  // the same for moves that leave one heap
  ValueStore values_;
  ValueCounts counts_;  // as many as a power of two above every value
  std::uint64_t expected_ = 0;

  Kernels kernels_ = best_kernels();
  SparseSpace space_;
  Schedule schedule_;
  std::size_t most_loose_ = 0;  // rare heaps outside the vectors, before a new plan pays
  std::size_t next_batch_ = 0;
  std::optional<CommonOptions> common_;
  std::optional<Witnesses> witnesses_;

  std::vector<std::size_t> totals_;   // of the next heap's splits
  std::vector<std::uint32_t> marks_;  // `mark_` at the options found one by one
  std::uint32_t mark_ = 0;
  std::size_t work_ = 0;  // roughly in cycles, since the last poll
};

}  // namespace qipan::game
