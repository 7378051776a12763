// One thread's share of a search, done in shifts of a few milliseconds.
#pragma once

#include <atomic>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "tile/bitboard/jobs.hpp"
#include "tile/bitboard/ledger.hpp"

namespace qipan::tiling::bitboard {

/// The jobs that no worker has taken yet.
struct Backlog {
  std::vector<Bookmark> bookmarks;
  std::atomic<std::size_t> next{0};
};

/// What one shift did.
struct alignas(64) Shift {
  struct Listed {
    std::size_t root = 0;
    std::size_t pieces = 0;
  };

  /// A shift ends once it has listed so many pieces.
  static constexpr std::size_t kMostPieces = 1 << 14;

  Number count = 0;
  std::uint64_t nodes = 0;
  std::vector<std::size_t> finished{};
  std::optional<Bookmark> paused{};
  std::vector<Listed> listed{};
  std::vector<Placement> pieces{};  ///< Of all listed tilings, one after another.
  std::size_t written =
      0;  ///< So many of the first listed tilings are in `text`, with their images.
  std::string text{};
};

class alignas(64) Worker {
 public:
  Worker(const Plan& plan, Terrain& terrain, const Jobs& jobs, Backlog& backlog, bool lists)
      : plan_(plan), terrain_(terrain), jobs_(jobs), backlog_(backlog), lists_(lists) {}

  void work(Shift& shift);

 private:
  bool take_job(Stretch& stretch);
  void walk_job(Shift& shift, Stretch& stretch);
  void take_tiling(Shift& shift, Stretch& stretch);
  Bookmark bookmark();

  const Plan& plan_;
  Terrain& terrain_;
  const Jobs& jobs_;
  Backlog& backlog_;
  bool lists_;
  std::unique_ptr<Walker> walker_;
  std::unique_ptr<Walker> scout_;  // retraces a paused walk, to see how far it has come
  std::optional<std::size_t> job_;
  std::size_t root_ = 0;
  Path top_;  // the moves to the top of the job
  std::vector<Step> trail_;
  Tiling tiling_;
  Tiling scratch_;
};

}  // namespace qipan::tiling::bitboard
