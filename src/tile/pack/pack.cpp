// Lays the pieces that must be used, and hands the board to packers. Where copies are plentiful,
// the parts that no piece joins are packed apart, and parts that look alike only once.

#include "tile/pack/pack.hpp"

#include <algorithm>
#include <deque>
#include <map>

#include "messages/common.hpp"
#include "messages/refute.hpp"
#include "tile/find/find.hpp"
#include "tile/pack/packer.hpp"
#include "tile/refute/parts.hpp"
#include "tile/refute/refute.hpp"

namespace qipan::tiling {
namespace {

// Gains are kept from round to round, so short rounds waste little, and show them sooner.
constexpr Effort kPackingGrowth = 2;

/// Puts the least numbers of copies on the board, or refutes that.
Finding lay_required(Puzzle puzzle, std::uint64_t seed, const Budget& budget,
                     const Packer::OnMethod& on_method) {
  constexpr Effort kFirstEffort = 1000;  // rough; a loose fit needs no more
  const auto area = static_cast<std::uint64_t>(Areas::of_board(puzzle.kinds).least());
  if (area == 0) return {Finding::Is::Found};
  const std::vector<std::uint16_t> numbers = keep_required_kinds(puzzle);
  Puzzle relaxed = puzzle;
  for (Kind& kind : relaxed.kinds) kind.least = 0;

  LocalSearch search(relaxed, seed);
  search.floor().fill_snugly(budget);
  const auto improve = [&](Effort effort) {
    search.run(area, effort, budget);
    return search.floor().covered() < area ? Finding{}
                                           : Finding{Finding::Is::Found, search.floor().tiling()};
  };
  const auto color = [&](Effort effort) {
    return refuted_if(refute_by_coloring(puzzle, effort, budget));
  };
  std::vector<Finder> finders = finders_for(puzzle, seed, budget);
  finders.insert(finders.begin(),
                 {{Method::Auto, improve, 1, false}, {Method::Auto, color, 1, false}});
  Finding finding = race(finders, {kFirstEffort, kAnyEffort, kPackingGrowth}, on_method).finding;
  for (Placement& piece : finding.tiling) piece.kind = numbers[piece.kind];
  return finding;
}

class Job {
 public:
  Job(const Puzzle& puzzle, std::uint64_t seed, const Budget& budget, const PackListener& listener)
      : puzzle_(puzzle),
        seed_(seed),
        budget_(budget),
        listener_(listener),
        bound_(puzzle.cell_count()) {}

  /// The reason, if the least numbers of copies do not fit.
  std::optional<Message> run() {
    if (auto refutation = refute_by_area(bound_, puzzle_.kinds, true)) return refutation->reason;
    const Areas areas = Areas::of_board(puzzle_.kinds);
    bound_ = static_cast<std::uint64_t>(areas.round_down(bound_));
    budget_.require_memory(2 * Floor::bytes_for(puzzle_));

    const Parts parts(puzzle_, budget_);
    if (parts.misfit()) return refute_by_pocket(puzzle_, budget_).value().reason;
    Puzzle trimmed = puzzle_;
    const std::size_t part_count = trim(parts, trimmed);
    if (part_count == 0) return std::nullopt;

    if (part_count == 1 || !is_all_plentiful() || !split(parts)) {
      Finding required = lay_required(trimmed, seed_, budget_, on_method_);
      if (required.is == Finding::Is::Refuted) return msg::required_pieces_do_not_fit();
      packers_.emplace_back(std::move(trimmed), std::move(required.tiling), bound_, seed_, budget_,
                            on_method_);
      corners_.push_back({Square{}});
    }
    std::vector<Entrant> entrants;
    if (listener_.on_better) entrants.push_back({[&](Effort) { return report(); }, 1, false});
    for (Packer& packer : packers_) packer.start(entrants);
    take_turns(std::move(entrants), {1, kAnyEffort, kPackingGrowth});
    return std::nullopt;
  }

  Packing best(Outcome outcome) const {
    Packing packing{std::move(outcome), {}, 0, packers_.empty() ? bound_ : 0};
    for (std::size_t index = 0; index < packers_.size(); ++index) {
      const Packer& packer = packers_[index];
      for (const Square corner : corners_[index]) {
        for (Placement piece : packer.best().tiling()) {
          piece.first = puzzle_.index_of(corner + packer.puzzle().square_at(piece.first));
          packing.tiling.push_back(piece);
        }
        packing.covered += packer.best().covered();
        packing.bound += packer.bound();
      }
    }
    if (!packers_.empty() && packing.covered == packing.bound) packing.outcome = {};
    return packing;
  }

 private:
  void announce(Method method) {
    if (method == Method::Auto || std::ranges::count(tried_, method) > 0) return;
    tried_.push_back(method);
    if (listener_.on_method) listener_.on_method(method);
  }

  Turn report() {
    const Packing packing = best(Stopped{msg::interrupted(), StopCause::Interrupt}.outcome());
    const std::uint64_t gap = packing.bound - packing.covered;
    if (gap > 0 && gap < reported_gap_) listener_.on_better(packing);
    reported_gap_ = gap;
    return Turn::Again;
  }

  /// Takes away the cells that nothing covers, bounds the rest, and counts its parts.
  std::size_t trim(const Parts& parts, Puzzle& trimmed) {
    std::map<std::size_t, std::size_t> counts;  // by area
    parts.for_each(false, [&](const Parts::Part& part, const std::vector<Place>&) {
      if (part.holds_a_piece) {
        ++counts[part.cells];
      } else {
        trimmed.open[part.first] = 0;
      }
    });
    const Areas areas = Areas::of_part(puzzle_.kinds);
    std::size_t part_count = 0;
    Number room = 0;
    for (const auto& [cells, count] : counts) {
      part_count += count;
      room += areas.round_down(cells) * count;
    }
    bound_ = std::min(bound_, static_cast<std::uint64_t>(room));
    return part_count;
  }

  bool is_all_plentiful() const {
    const std::size_t cells = puzzle_.cell_count();
    return std::all_of(puzzle_.kinds.begin(), puzzle_.kinds.end(), [&](const Kind& kind) {
      return kind.least == 0 && !kind.is_scarce_in(cells);
    });
  }

  /// Makes a packer for each shape of part, unless they would take too much memory.
  bool split(const Parts& parts) {
    constexpr std::uint64_t kMostBytes = 1 << 28;  // rough; one packer can take them all instead
    std::uint64_t bytes_each = 16 * sizeof(Packer);
    for (const Kind& kind : puzzle_.kinds) {
      bytes_each += kind.orientations.size() * (128 + 12 * static_cast<std::size_t>(kind.size()));
    }
    std::uint64_t bytes = 0;
    std::map<Shape, std::vector<Square>> corners_of;
    const auto is_affordable = [&] { return bytes <= kMostBytes && budget_.allows_memory(bytes); };
    parts.for_each(true, [&](const Parts::Part& part, const std::vector<Place>& cells) {
      if (!part.holds_a_piece || !is_affordable()) return;
      std::vector<Square> squares(cells.size());
      std::ranges::transform(cells, squares.begin(),
                             [&](Place cell) { return puzzle_.square_at(cell); });
      const auto [entry, is_new] = corners_of.try_emplace(Shape(std::move(squares)));
      const Shape& shape = entry->first;
      entry->second.push_back(puzzle_.square_at(part.first) - shape.squares.front());
      if (is_new) bytes += bytes_each + 64 * Box::of_size(shape.height, shape.width).area();
    });
    if (!is_affordable()) return false;

    for (auto& [shape, corners] : corners_of) {
      Puzzle part(shape.height, shape.width, puzzle_.kinds, true, *puzzle_.grid);
      for (const Square square : shape.squares) part.open[part.index_of(square)] = 1;
      packers_.emplace_back(std::move(part), Tiling{}, shape.squares.size(), seed_, budget_,
                            on_method_);
      corners_.push_back(std::move(corners));
    }
    return true;
  }

  const Puzzle& puzzle_;
  std::uint64_t seed_;
  const Budget& budget_;
  const PackListener& listener_;
  const Packer::OnMethod on_method_ = [this](Method method) { announce(method); };
  std::vector<Method> tried_;
  std::uint64_t reported_gap_ = kAnyNumber;
  std::uint64_t bound_;  // until there are packers
  std::deque<Packer> packers_;
  std::vector<std::vector<Square>> corners_;  // by packer: where its parts lie
};

}  // namespace

Packing pack(const Puzzle& puzzle, std::uint64_t seed, const Budget& budget,
             const PackListener& listener) {
  if (matching_suits(puzzle)) {
    if (listener.on_method) listener.on_method(Method::Matching);
    return pack_by_matching(puzzle, budget);
  }
  Job job(puzzle, seed, budget, listener);
  std::optional<Message> impossible;
  const Outcome outcome = within([&] { impossible = job.run(); });
  return impossible ? Packing{{Status::Impossible, *impossible}} : job.best(outcome);
}

}  // namespace qipan::tiling
