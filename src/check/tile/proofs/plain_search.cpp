// Tries everything on the first free cell, going along the board's short side, and remembers the
// count of each state that was costly to work out. Exponential in the short side.
//
// Classes of symmetric tilings are counted by Burnside's lemma: the mean, over the symmetries, of
// the tilings that each keeps. Those are found by laying every piece together with its images.

#include <algorithm>
#include <bit>
#include <unordered_map>

#include "check/tile/proofs/obstacles.hpp"
#include "core/meter.hpp"

namespace qipan::check {
namespace {

using Count = BigInteger;
using Word = std::uint64_t;

constexpr std::size_t kWordBits = 64;
constexpr Pace kPace{.steps_per_effort = 1, .steps_per_poll = 1 << 22};
// Rough costs in tests of a placement, so that the steps run out in a like time on any board.
constexpr std::uint64_t kStepsPerMove = 30;
constexpr std::uint64_t kStepsPerStart = 50'000;  // for clearing the filter
constexpr std::uint64_t kStepsPerLookup = 250;
// A state is remembered only if working it out again would cost ten look-ups.
constexpr std::uint64_t kStepsWorthRemembering = 10 * kStepsPerLookup;
constexpr std::uint64_t kMostMemoBytes = std::uint64_t{1} << 28;  // as the manual promises
constexpr std::uint64_t kBytesPerEntry = 128;  // a node of `memo_`, without its key and digits
constexpr int kFilterBits = 22;                // two bits for each entry that the memo can hold

struct OutOfSteps {};

class PlainSearch {
 public:
  PlainSearch(const TileRules& rules, Budget& budget, std::uint64_t steps)
      : rules_(rules), budget_(budget), meter_(budget, steps, kPace), used_(rules.kinds.size()) {
    if (rules.board.bounds().area() > kMostHeldPlaces) throw OutOfSteps{};
    box_ = box_of(rules.board, budget);
    across_ = static_cast<std::size_t>(std::min(box_.height, box_.width)) + 1;
    end_ = across_ * static_cast<std::size_t>(std::max(box_.height, box_.width));
    free_cells_ = static_cast<std::uint64_t>(rules.board.cell_count());
    for (std::size_t kind = 0; kind < rules.kinds.size(); ++kind) add_moves(kind);
    // A blocked place after each line, and blocked lines at the end, keep pieces on the board.
    budget.require_memory((end_ + span_) / 8);
    taken_.assign((end_ + span_) / kWordBits + 3, ~Word{0});
    for_each_cell(rules.board, box_, budget, [&](Cell cell) { flip(place_of(cell)); });
  }

  /// The tilings that `symmetry` keeps. With `first_only`, 1 if there are any.
  Count count(const BoardSymmetry& symmetry, bool first_only, BareRange bare) {
    allowed_bare_ = bare;
    symmetry_ = symmetry.turn != 0 ? &symmetry : nullptr;
    take_back({});
    memo_.clear();
    memo_bytes_ = 0;
    meter_.spend(kStepsPerStart);
    filter_.assign((std::size_t{1} << kFilterBits) / kWordBits, 0);
    std::vector<Frame> frames{frame_at(first_free(0))};
    while (true) {
      require_steps();
      Frame& frame = frames.back();
      if (advance(frame)) {
        const std::size_t place = first_free(frame.place);
        if (owed_cells_ > free_cells_) continue;
        if (place == end_) {
          if (bare_ < bare.least) continue;
          if (first_only) return 1;
          ++frame.count;
        } else if (const Count* known = recall(place)) {
          add(frame.count, *known);
        } else {
          budget_.require_memory(frames.capacity() * sizeof(Frame) + memo_bytes_);
          frames.push_back(frame_at(place));
        }
        continue;
      }
      if (frames.size() == 1) return frame.count;
      if (meter_.spent() - frame.steps_before >= kStepsWorthRemembering) remember(frame);
      add(frames.end()[-2].count, frame.count);
      frames.pop_back();
    }
  }

  /// Such a cell may lie further on than the search ever comes.
  bool has_dead_cell() {
    std::vector<bool> reached(end_);
    for (std::size_t place = first_free(0); place < end_; place = first_free(place + 1)) {
      meter_.spend(kStepsPerMove + 4 * moves_.size());
      require_steps();
      for (const Move& move : moves_) {
        if (!fits(move, place)) continue;
        for (const std::size_t offset : move.offsets) reached[place + offset] = true;
      }
      if (!reached[place]) return true;
    }
    return false;
  }

 private:
  struct Move {
    Word near;  // the offsets below 64
    std::size_t kind;
    std::vector<std::size_t> offsets;
  };

  struct Supply {
    std::uint64_t least;
    std::uint64_t most;
    std::uint64_t noted;  // copies beyond this make no difference to what follows
    std::size_t size;
    std::size_t end_move;
  };

  struct Frame {
    std::size_t place;
    std::size_t next_move;  // one past the moves means leaving the cell bare
    std::size_t places_before;
    std::size_t kinds_before;
    std::uint64_t steps_before;
    Count count;
  };

  bool is_turned() const { return box_.width > box_.height; }

  std::size_t place_of(Cell cell) const {
    Cell at = cell - Cell{box_.top, box_.left};
    if (is_turned()) std::swap(at.row, at.col);
    return static_cast<std::size_t>(at.row) * across_ + static_cast<std::size_t>(at.col);
  }

  Cell cell_at(std::size_t place) const {
    Cell at{static_cast<std::int64_t>(place / across_), static_cast<std::int64_t>(place % across_)};
    if (is_turned()) std::swap(at.row, at.col);
    return at + Cell{box_.top, box_.left};
  }

  void add_moves(std::size_t index) {
    const PieceKind& kind = rules_.kinds[index];
    for (const Outline& outline : kind.outlines) {
      const auto [left, right] = std::ranges::minmax_element(outline, {}, &Cell::col);
      if (outline.back().row >= box_.height || right->col - left->col >= box_.width) continue;
      Move move{0, index, {}};
      for (const Cell cell : outline) {
        move.offsets.push_back(place_of(cell + Cell{box_.top, box_.left - left->col}));
      }
      std::ranges::sort(move.offsets);
      const std::size_t first = move.offsets.front();
      for (std::size_t& offset : move.offsets) {
        offset -= first;
        if (offset < kWordBits) move.near |= Word{1} << offset;
      }
      span_ = std::max(span_, move.offsets.back() + 1);
      moves_.push_back(std::move(move));
    }
    const Number room = free_cells_ / kind.size();
    const auto least = static_cast<std::uint64_t>(std::min(kind.least, room + 1));
    const auto most = static_cast<std::uint64_t>(std::min(kind.most, room));
    supplies_.push_back({least, most, most < room ? most : least, kind.size(), moves_.size()});
    owed_cells_ += least * kind.size();
  }

  void require_steps() {
    if (meter_.left() == 0) throw OutOfSteps{};
    meter_.progress.done = meter_.spent();
  }

  void add(Count& sum, const Count& more) {
    if (more.is_zero()) return;
    sum += more;
    meter_.spend(kStepsPerMove + 2 * sum.backend().size());
  }

  void flip(std::size_t place) { taken_[place / kWordBits] ^= Word{1} << place % kWordBits; }
  bool is_taken(std::size_t place) const {
    return (taken_[place / kWordBits] >> place % kWordBits & 1) != 0;
  }

  Word word_at(std::size_t place) const {
    const Number both =
        Number{taken_[place / kWordBits + 1]} << kWordBits | taken_[place / kWordBits];
    return static_cast<Word>(both >> place % kWordBits);
  }

  std::size_t first_free(std::size_t place) {
    for (; place < end_; place += kWordBits, meter_.spend(1)) {
      const Word word = word_at(place);
      if (word != ~Word{0}) return place + static_cast<std::size_t>(std::countr_one(word));
    }
    return end_;
  }

  bool fits(const Move& move, std::size_t place) const {
    return std::ranges::none_of(move.offsets,
                                [&](std::size_t offset) { return is_taken(place + offset); });
  }

  Frame frame_at(std::size_t place) const {
    return {place, 0, laid_places_.size(), laid_kinds_.size(), meter_.spent(), 0};
  }

  // Takes back the frame's last choice, and makes its next if there is one.
  bool advance(Frame& frame) {
    take_back(frame);
    const Word near = word_at(frame.place);
    std::size_t next = frame.next_move;
    while (next < moves_.size()) {
      const std::size_t kind = moves_[next].kind;
      const std::size_t end = supplies_[kind].end_move;
      if (used_[kind] == supplies_[kind].most) next = end;
      const std::size_t first = next;
      while (next < end && (moves_[next].near & near) != 0) ++next;
      meter_.spend(2 + next - first);
      if (next == end) continue;
      const Move& move = moves_[next++];
      frame.next_move = next;
      if (lay(frame.place, move.offsets, kind)) return true;
      take_back(frame);
    }
    if (!rules_.gaps || next > moves_.size()) return false;
    frame.next_move = next + 1;
    // The free cells are symmetric, so the images of this one are free too.
    return lay(frame.place, bare_offsets_, kBare);
  }

  bool lay(std::size_t place, const std::vector<std::size_t>& offsets, std::size_t kind) {
    meter_.spend(kStepsPerMove + 2 * offsets.size());
    const std::size_t start = laid_places_.size();
    for (const std::size_t offset : offsets) {
      if (!take(place + offset)) return false;
    }
    if (!use(kind)) return false;
    if (symmetry_ == nullptr) return true;
    image_.assign(laid_places_.begin() + static_cast<std::ptrdiff_t>(start), laid_places_.end());
    while (true) {
      meter_.spend(kStepsPerMove * image_.size());
      for (std::size_t& at : image_) at = place_of((*symmetry_)(cell_at(at)));
      std::ranges::sort(image_);
      if (std::equal(image_.begin(), image_.end(), &laid_places_[start])) return true;
      if (kind != kBare) kind = symmetry_->kinds[kind];
      for (const std::size_t at : image_) {
        if (!take(at)) return false;
      }
      if (!use(kind)) return false;
    }
  }

  bool take(std::size_t place) {
    if (is_taken(place)) return false;
    flip(place);
    laid_places_.push_back(place);
    --free_cells_;
    return true;
  }

  bool use(std::size_t kind) {
    if (kind == kBare) {
      laid_kinds_.push_back(kind);
      return ++bare_ <= allowed_bare_.most;
    }
    const Supply& supply = supplies_[kind];
    if (used_[kind] == supply.most) return false;
    if (used_[kind] < supply.least) owed_cells_ -= supply.size;
    if (used_[kind] < supply.noted) used_hash_ += hash_of(kind);
    ++used_[kind];
    laid_kinds_.push_back(kind);
    return true;
  }

  void take_back(const Frame& frame) {
    for (; laid_places_.size() > frame.places_before; laid_places_.pop_back()) {
      flip(laid_places_.back());
      ++free_cells_;
    }
    for (; laid_kinds_.size() > frame.kinds_before; laid_kinds_.pop_back()) {
      const std::size_t kind = laid_kinds_.back();
      if (kind == kBare) {
        --bare_;
        continue;
      }
      --used_[kind];
      if (used_[kind] < supplies_[kind].least) owed_cells_ += supplies_[kind].size;
      if (used_[kind] < supplies_[kind].noted) used_hash_ -= hash_of(kind);
    }
  }

  static Word hash_of(Word value) {
    value = (value + 1) * 0x9E3779B97F4A7C15;
    return (value ^ value >> 32) * 0xBF58476D1CE4E5B9;
  }

  // Most states were never remembered, and one bit of the filter says so without building a key.
  std::size_t filter_bit(std::size_t place) const {
    const Word hash = hash_of(hash_of(word_at(place)) + used_hash_ + place);
    return static_cast<std::size_t>(hash >> (kWordBits - kFilterBits));
  }

  const std::string& key_at(std::size_t place) {
    const auto append = [&](auto value) {
      key_.append(reinterpret_cast<const char*>(&value), sizeof value);
    };
    key_.clear();
    append(static_cast<std::uint32_t>(place));
    if (allowed_bare_.most != kUnlimited) append(bare_);
    const std::size_t end = symmetry_ != nullptr ? end_ : place + span_;
    for (std::size_t at = place; at < end; at += kWordBits) append(word_at(at));
    for (std::size_t kind = 0; kind < used_.size(); ++kind) {
      const std::uint64_t noted = supplies_[kind].noted;
      if (noted > 0) append(static_cast<std::uint32_t>(std::min(used_[kind], noted)));
    }
    meter_.spend(kStepsPerLookup + key_.size() + used_.size());
    return key_;
  }

  const Count* recall(std::size_t place) {
    const std::size_t bit = filter_bit(place);
    if ((filter_[bit / kWordBits] >> bit % kWordBits & 1) == 0) return nullptr;
    const auto found = memo_.find(key_at(place));
    return found != memo_.end() ? &found->second : nullptr;
  }

  void remember(const Frame& frame) {
    if (memo_bytes_ > kMostMemoBytes) return;
    const std::size_t bit = filter_bit(frame.place);
    filter_[bit / kWordBits] |= Word{1} << bit % kWordBits;
    memo_.emplace(key_at(frame.place), frame.count);
    memo_bytes_ += kBytesPerEntry + key_.size() + sizeof(Word) * frame.count.backend().size();
    budget_.require_memory(memo_bytes_);
  }

  static constexpr std::size_t kBare = kMaxPieceKinds;

  const TileRules& rules_;
  Budget& budget_;
  Meter meter_;

  Window box_;
  std::size_t across_ = 0;
  std::size_t end_ = 0;
  std::size_t span_ = 1;
  std::vector<Move> moves_;
  std::vector<Supply> supplies_;
  std::vector<std::size_t> bare_offsets_{0};
  const BoardSymmetry* symmetry_ = nullptr;

  std::vector<Word> taken_;
  std::vector<std::uint64_t> used_;
  Word used_hash_ = 0;
  BareRange allowed_bare_;
  std::uint32_t bare_ = 0;
  std::uint64_t free_cells_ = 0;
  std::uint64_t owed_cells_ = 0;  // of the copies that must still be laid
  std::vector<std::size_t> laid_places_;
  std::vector<std::size_t> laid_kinds_;
  std::vector<std::size_t> image_;

  std::vector<Word> filter_;
  std::unordered_map<std::string, Count> memo_;
  std::uint64_t memo_bytes_ = 0;
  std::string key_;
};

Count count_classes(PlainSearch& plain, const TileRules& rules, BareRange bare) {
  Count sum = 0;
  for (const BoardSymmetry& symmetry : rules.symmetries) sum += plain.count(symmetry, false, bare);
  return sum / rules.symmetries.size();
}

Count count_best_packings(PlainSearch& plain, const TileRules& rules) {
  if (plain.count(rules.symmetries.front(), true, {}).is_zero()) return 0;
  for (Number bare = 0;; ++bare) {
    if (!pieces_make_area(rules, rules.board.cell_count() - bare)) continue;
    if (plain.count(rules.symmetries.front(), true, {bare, bare}).is_zero()) continue;
    return count_classes(plain, rules, {bare, bare});
  }
}

}  // namespace

std::optional<bool> has_tiling(const TileRules& rules, Budget& budget, std::uint64_t steps,
                               BareRange bare) try {
  if (rules.board.cell_count() == 0) return !rules.needs_pieces();
  PlainSearch plain(rules, budget, steps);
  if ((!rules.gaps || bare.most == 0) && plain.has_dead_cell()) return false;
  return !plain.count(rules.symmetries.front(), true, bare).is_zero();
} catch (const OutOfSteps&) {
  return std::nullopt;
}

std::optional<std::string> count_tilings(const TileRules& rules, Budget& budget,
                                         std::uint64_t steps) try {
  if (!area_fits(rules)) return "0";
  if (rules.board.cell_count() == 0) return "1";
  PlainSearch plain(rules, budget, steps);
  if (!rules.gaps && plain.has_dead_cell()) return "0";
  return (rules.problem.pack ? count_best_packings(plain, rules) : count_classes(plain, rules, {}))
      .str();
} catch (const OutOfSteps&) {
  return std::nullopt;
}

}  // namespace qipan::check
