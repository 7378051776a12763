// The fast walk, for boards whose short side lets every move fit in one machine word.
//
// A move is dropped if it seals off a cell, or leaves no move for the next free place. Most are, at
// random, so a node sifts all of its moves without branching before it makes any. Subtrees with the
// same free places and the same stock are counted once. The last few of a set of different pieces
// are laid breadth first, in a loop that has no branch to mispredict.

#include <limits>
#include <optional>

#include "core/bit_instructions.hpp"
#include "tile/bitboard/memo.hpp"
#include "tile/bitboard/walker.hpp"
#include "tile/bitboard/window_tables.hpp"

namespace qipan::tiling::bitboard {
namespace {

/// A memo's tag has 16 bits for the place.
constexpr std::size_t kMostPlaces = 1 << 16;
/// Of endings. It stays in the nearest cache; a subtree that outgrows it is walked depth first.
constexpr std::size_t kLongestQueue = 256;
/// For a subtree that was not walked from its start, or whose count does not fit.
constexpr std::uint64_t kUnknown = std::numeric_limits<std::uint64_t>::max();

std::uint64_t plus(std::uint64_t a, std::uint64_t b) { return a > kUnknown - b ? kUnknown : a + b; }

/// 1 or 0, without the branch of `||`.
std::uint64_t either(bool a, bool b) {
  return static_cast<std::uint64_t>(a) | static_cast<std::uint64_t>(b);
}

/// Subtrees from this place on are quicker to walk than to look up. With many limited kinds, few of
/// the small ones come twice. The numbers of pieces are rough choices.
std::size_t end_of_memo(const Layout& layout) {
  const auto limited = std::count_if(layout.supplies.begin(), layout.supplies.end(),
                                     [](const Supply& supply) { return supply.is_limited; });
  const std::size_t last_pieces = limited >= 8 ? 7 : 2;
  std::size_t sizes = 0;
  for (const Move& move : layout.moves) sizes += move.offsets.size();
  std::size_t cells = last_pieces * sizes / std::max<std::size_t>(1, layout.moves.size());
  std::size_t place = layout.end;
  while (place > 0 && cells > 0) cells -= layout.blocked[--place] ^ 1U;
  return place;
}

bool has_one_of_each(const Layout& layout) {
  return !layout.gaps &&
         std::all_of(layout.supplies.begin(), layout.supplies.end(),
                     [](const Supply& supply) { return supply.is_limited && supply.most == 1; });
}

template <std::size_t kWords>
class WindowWalker final : public Walker {
 public:
  using Tables = WindowTables<kWords>;
  using Set = MoveSet<kWords>;

  struct Node {
    std::uint64_t window = 0;
    std::size_t place = 0;
    Set untried;
    Set available;
    std::uint64_t stock = 0;
    std::int64_t spare = 0;
    std::uint64_t tilings = 0;  // under the moves tried so far
    MoveId move = 0;            // the one that led here
  };

  struct Ending {
    std::uint64_t window = 0;
    std::size_t place = 0;
    Set untried;
    Set available;
  };

  WindowWalker(const Plan& plan, const Tables& tables, std::optional<Memo>& memo)
      : plan_(plan),
        tables_(tables),
        memo_(memo),
        end_of_memo_(end_of_memo(plan.layout)),
        start_of_endgame_(has_one_of_each(plan.layout) ? end_of_memo_ : plan.layout.end),
        nodes_(plan.layout.cells + 2) {}

  void go_to_root(std::size_t root) override {
    depth_ = 0;
    places_ = tables_.places[root].data();
    root_tag_ = static_cast<std::uint32_t>(root + 1) * std::uint32_t{kMostPlaces};
    sees_pivot_from_ = 0;
    Node& node = nodes_[0];
    node = {places_[0].blocked,
            0,
            {},
            tables_.all,
            tables_.full_stock,
            static_cast<std::int64_t>(plan_.layout.spare)};
    slide(node.window, node.place);
    node.untried = fitting(node.window, node.place);
    if (const std::optional<Step> pivot = plan_.roots[root].pivot) {
      pay(node, pivot->move, node);
      const std::size_t after = pivot->place + plan_.layout.moves[pivot->move].offsets.back() + 1;
      sees_pivot_from_ = after - std::min(after, kWindowPlaces);
    }
  }

  void get_moves(std::vector<MoveId>& moves) override {
    moves.clear();
    for (Set untried = sifted(nodes_[depth_]); untried.any();) {
      const MoveId move = untried.take_first();
      if (play(nodes_[depth_], move, nodes_[depth_ + 1])) moves.push_back(move);
    }
  }

  bool descend(MoveId move) override {
    Node& node = nodes_[depth_];
    node.tilings = kUnknown;
    node.untried = sifted(node);
    while (node.untried.any()) {
      if (node.untried.take_first() != move) continue;
      if (!play(node, move, nodes_[depth_ + 1])) return false;
      ++depth_;
      return true;
    }
    return false;
  }

  bool is_at_tiling() const override { return nodes_[depth_].place == plan_.layout.end; }

  void get_trail(std::vector<Step>& trail) const override {
    trail.resize(depth_);
    for (std::size_t i = 0; i < depth_; ++i) trail[i] = {nodes_[i].place, nodes_[i + 1].move};
  }

  bool walk(std::size_t floor, Stretch& stretch) override {
    return simd::run_at(simd::level(), [&] { return walk_on(floor, stretch); });
  }

 private:
  bool walk_on(std::size_t floor, Stretch& stretch) {
    const std::size_t end_of_memo = memo_ ? end_of_memo_ : 0;
    Node* node = &nodes_[depth_];
    for (; stretch.fuel > 0; stretch.fuel -= 4) {
      ++stretch.nodes;
      bool is_known = false;
      if (node->place == plan_.layout.end) {
        node->tilings = 1;
        ++stretch.tilings;
        depth_ = static_cast<std::size_t>(node - nodes_.data());
        if (stretch.on_tiling) stretch.on_tiling();
      } else if (node->place < end_of_memo) {
        is_known = recall(*node, stretch);
      }
      if (node->place >= start_of_endgame_ && node->spare == 0) play_out(*node, stretch);
      node->untried = sifted(*node);
      while (!play_next(*node)) {
        if (node->place < end_of_memo && !is_known && node->tilings != kUnknown) {
          memo_->store(key_of(*node), node->tilings);
        }
        if (node == &nodes_[floor]) return true;
        is_known = false;
        node[-1].tilings = plus(node[-1].tilings, node->tilings);
        --node;
      }
      ++node;
    }
    depth_ = static_cast<std::size_t>(node - nodes_.data());
    return false;
  }

  void slide(std::uint64_t& window, std::size_t& place) const {
    do {
      // Unlike std::countr_one, this need not allow for a full word.
      const auto taken = static_cast<unsigned>(__builtin_ctzll(~window));
      place += taken;
      window = window >> taken | places_[place].blocked;
    } while ((window & 1) != 0);
  }

  Set fitting(std::uint64_t window, std::size_t place) const {
    Set moves = places_[place].useful;
    for (std::size_t i = 0; i < 4; ++i) moves &= tables_.avoiding[i][window >> 8 * i & 255];
    if (tables_.reach >> 32 != 0) {
      for (std::size_t i = 4; i < 8; ++i) moves &= tables_.avoiding[i][window >> 8 * i & 255];
    }
    return moves;
  }

  /// The free places with no free neighbour, as far as the window shows.
  std::uint64_t sealed(std::uint64_t window) const {
    const std::size_t stride = plan_.layout.line.rim;
    const std::uint64_t free = ~window;
    return free & ~(free >> 1 | free << 1 | free << stride) & window >> stride;
  }

  std::uint64_t is_whole(std::uint64_t window, const Set& available) const {
    return either((available & tables_.singles).any(), sealed(window) == 0);
  }

  [[gnu::always_inline]] Set sifted(const Node& node) const {
    Set kept;
    for (Set untried = node.untried; untried.any();) {
      const MoveId move = untried.take_first();
      std::uint64_t window = node.window | tables_.masks[move];
      std::size_t place = node.place;
      slide(window, place);
      const Set available = node.available & tables_.after_one[move];
      const auto goes_on =
          either((fitting(window, place) & available).any(), place == plan_.layout.end);
      kept.add_if(move, goes_on & is_whole(window, available));
    }
    return kept;
  }

  /// Takes a copy from the stock. False if the required copies no longer have room.
  [[gnu::always_inline]] bool pay(const Node& from, MoveId move, Node& to) const {
    const typename Tables::Cost& cost = tables_.costs[move];
    const std::uint64_t left = from.stock & cost.counter;
    const std::int64_t spare = from.spare - (left <= cost.optional ? cost.size : 0);
    Set available = from.available;
    if (left == cost.one) available &= cost.after_last;
    if (spare == 0) available &= tables_.required;
    if (plan_.layout.gaps && !(available & tables_.pieces).any()) to.place = plan_.layout.end;
    to.stock = from.stock - (left != 0 ? cost.one : 0);
    to.spare = spare;
    to.available = available;
    to.untried = fitting(to.window, to.place) & available;
    return spare >= 0;
  }

  [[gnu::always_inline]] bool play(const Node& from, MoveId move, Node& to) const {
    std::uint64_t window = from.window | tables_.masks[move];
    std::size_t place = from.place;
    slide(window, place);
    to.window = window;
    to.place = place;
    to.tilings = 0;
    to.move = move;
    return pay(from, move, to);
  }

  /// Makes the next move that works, into the node after this one.
  [[gnu::always_inline]] bool play_next(Node& node) const {
    for (Set untried = node.untried; untried.any();) {
      if (!play(node, untried.take_first(), (&node)[1])) continue;
      node.untried = untried;
      return true;
    }
    return false;
  }

  /// Settles `node`, unless its subtree outgrows the queue or has tilings that must be stood on.
  /// With no spare cells and one piece of each kind, `available` is all that the stock says.
  void play_out(Node& node, Stretch& stretch) {
    const Set required = node.untried & tables_.required;
    if (!required.any()) return;
    queue_.resize(kLongestQueue);
    const std::size_t end = plan_.layout.end;
    Ending* head = queue_.data();
    const Ending* const last = &queue_.back();
    *head = {node.window, node.place, required, node.available & tables_.required};
    Ending* tail = head + 1;
    std::uint64_t tilings = 0;
    while (head != tail && tail != last) {
      const MoveId move = head->untried.take_first();
      std::uint64_t window = head->window | tables_.masks[move];
      std::size_t place = head->place;
      const Set available = head->available & tables_.after_one[move];
      head += static_cast<std::size_t>(!head->untried.any());
      slide(window, place);
      const Set untried = fitting(window, place) & available;
      tilings += static_cast<std::uint64_t>(place == end);
      *tail = {window, place, untried, available};
      tail += static_cast<std::uint64_t>(untried.any()) & is_whole(window, available);
    }
    const std::ptrdiff_t visited = tail - queue_.data() - 1;
    stretch.fuel -= 3 * visited;
    if (head != tail || (tilings != 0 && stretch.on_tiling)) return;
    stretch.nodes += static_cast<std::uint64_t>(visited);
    stretch.tilings += tilings;
    node.untried = {};
    node.tilings = tilings;
  }

  Memo::Key key_of(const Node& node) const {
    const std::uint32_t root = node.place < sees_pivot_from_ ? root_tag_ : 0;
    return {node.window, node.stock, root + static_cast<std::uint32_t>(node.place)};
  }

  bool recall(Node& node, Stretch& stretch) const {
    const std::optional<std::uint64_t> tilings = memo_->find(key_of(node));
    if (!tilings || (*tilings != 0 && stretch.on_tiling)) return false;
    node.untried = {};
    node.tilings = *tilings;
    stretch.tilings += *tilings;
    return true;
  }

  const Plan& plan_;
  const Tables& tables_;
  std::optional<Memo>& memo_;
  std::size_t end_of_memo_;
  std::size_t start_of_endgame_;
  std::vector<Node> nodes_;
  std::vector<Ending> queue_;
  std::size_t depth_ = 0;
  const typename Tables::Outlook* places_ = nullptr;
  std::uint32_t root_tag_ = 0;
  std::size_t sees_pivot_from_ = 0;  // before it, equal windows of two roots hide unequal boards
};

template <std::size_t kWords>
class WindowTerrain final : public Terrain {
 public:
  explicit WindowTerrain(const Plan& plan) : plan_(plan), tables_(plan) {}

  std::unique_ptr<Walker> make_walker() override {
    return std::make_unique<WindowWalker<kWords>>(plan_, tables_, memo_);
  }
  std::uint64_t bytes_per_walker() const override {
    return plan_.layout.cells * sizeof(typename WindowWalker<kWords>::Node) +
           kLongestQueue * sizeof(typename WindowWalker<kWords>::Ending);
  }
  void allow_memo(std::uint64_t bytes) override {
    if (bytes >= Memo::kLeastBytes) memo_.emplace(bytes);
  }

 private:
  const Plan& plan_;
  WindowTables<kWords> tables_;
  std::optional<Memo> memo_;
};

}  // namespace

std::unique_ptr<Terrain> make_window_terrain(const Plan& plan) {
  const Layout& layout = plan.layout;
  std::size_t stock_bits = 0;
  for (const Supply& supply : layout.supplies) {
    stock_bits += static_cast<std::size_t>(std::bit_width(full_counter(supply)));
  }
  const bool moves_fit =
      std::all_of(layout.moves.begin(), layout.moves.end(),
                  [](const Move& move) { return move.offsets.back() < kWindowPlaces; });
  if (!moves_fit || stock_bits > 64 || layout.line.rim >= kWindowPlaces ||
      layout.end >= kMostPlaces) {
    return nullptr;
  }
  if (layout.moves.size() <= MoveSet<1>::kCapacity) return std::make_unique<WindowTerrain<1>>(plan);
  if (layout.moves.size() <= MoveSet<4>::kCapacity) return std::make_unique<WindowTerrain<4>>(plan);
  return nullptr;
}

}  // namespace qipan::tiling::bitboard
