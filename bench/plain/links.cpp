// The baseline for listing tilings: Knuth's dancing links, branching on the item with the fewest
// options. Every piece comes once or in any number.
// Usage: plain_links BOARD PIECES [TURNS]

#include <fstream>
#include <iostream>
#include <sstream>
#include <vector>

#include "board/puzzle.hpp"
#include "io/words.hpp"
#include "qipan/qipan.hpp"

namespace {

class Links {
 public:
  explicit Links(std::size_t items) : items_(items + 1) {
    for (std::size_t i = 0; i <= items; ++i) nodes_.push_back({i, i, i, i, i});
  }

  /// Items that are not required may be covered once or not at all.
  void require(std::size_t item) { link_before(0, item); }

  void add_option(const std::vector<std::size_t>& items) {
    const std::size_t first = nodes_.size();
    for (const std::size_t item : items) {
      const std::size_t node = nodes_.size();
      nodes_.push_back({node, node, nodes_[item].up, item, item});
      nodes_[nodes_[item].up].down = node;
      nodes_[item].up = node;
      ++items_[item];
      link_before(first, node);
    }
  }

  std::uint64_t count() {
    std::size_t best = nodes_[0].right;
    if (best == 0) return 1;
    for (std::size_t item = best; item != 0; item = nodes_[item].right) {
      if (items_[item] < items_[best]) best = item;
    }
    std::uint64_t found = 0;
    cover(best);
    for (std::size_t row = nodes_[best].down; row != best; row = nodes_[row].down) {
      for (std::size_t i = nodes_[row].right; i != row; i = nodes_[i].right) cover(nodes_[i].item);
      found += count();
      for (std::size_t i = nodes_[row].left; i != row; i = nodes_[i].left) uncover(nodes_[i].item);
    }
    uncover(best);
    return found;
  }

 private:
  struct Node {
    std::size_t left, right, up, down, item;
  };

  void link_before(std::size_t head, std::size_t node) {
    nodes_[node].left = nodes_[head].left;
    nodes_[node].right = head;
    nodes_[nodes_[node].left].right = node;
    nodes_[head].left = node;
  }

  void cover(std::size_t item) {
    nodes_[nodes_[item].left].right = nodes_[item].right;
    nodes_[nodes_[item].right].left = nodes_[item].left;
    for (std::size_t row = nodes_[item].down; row != item; row = nodes_[row].down) {
      for (std::size_t i = nodes_[row].right; i != row; i = nodes_[i].right) {
        nodes_[nodes_[i].up].down = nodes_[i].down;
        nodes_[nodes_[i].down].up = nodes_[i].up;
        --items_[nodes_[i].item];
      }
    }
  }

  void uncover(std::size_t item) {
    for (std::size_t row = nodes_[item].up; row != item; row = nodes_[row].up) {
      for (std::size_t i = nodes_[row].left; i != row; i = nodes_[i].left) {
        ++items_[nodes_[i].item];
        nodes_[nodes_[i].up].down = i;
        nodes_[nodes_[i].down].up = i;
      }
    }
    nodes_[nodes_[item].left].right = item;
    nodes_[nodes_[item].right].left = item;
  }

  std::vector<Node> nodes_;
  std::vector<int> items_;  // how many options each has left
};

qipan::Board board_of(const std::string& argument) {
  if (qipan::looks_like_size(argument)) return qipan::parse_board(argument);
  std::ostringstream text;
  text << std::ifstream(argument).rdbuf();
  qipan::StringInput drawing(text.str());
  return qipan::read_board(drawing);
}

std::uint64_t count_tilings(const qipan::Puzzle& puzzle) {
  const std::size_t first_kind = 1 + puzzle.open.size();
  Links links(puzzle.open.size() + puzzle.kinds.size());
  for (std::size_t place = 0; place < puzzle.open.size(); ++place) {
    if (puzzle.open[place] != 0) links.require(1 + place);
  }
  for (std::size_t index = 0; index < puzzle.kinds.size(); ++index) {
    const qipan::Kind& kind = puzzle.kinds[index];
    if (kind.most != 1 && (kind.least != 0 || kind.most != qipan::kAnyNumber)) {
      throw std::runtime_error(kind.name + " must come once, at most once, or in any number");
    }
    if (kind.least == 1) links.require(first_kind + index);
  }
  puzzle.for_each_placement([&](const qipan::Placement& placement) {
    std::vector<std::size_t> items;
    puzzle.for_each_square(placement,
                           [&](qipan::Square at) { items.push_back(1 + puzzle.index_of(at)); });
    if (puzzle.kinds[placement.kind].most == 1) items.push_back(first_kind + placement.kind);
    links.add_option(items);
  });
  return links.count();
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc < 3 || argc > 4) throw std::runtime_error("usage: plain_links BOARD PIECES [TURNS]");
  const qipan::Turns turns =
      argc > 3 ? qipan::io::parse_choice<qipan::Turns>(argv[3]) : qipan::Turns::Free;
  const auto kinds = qipan::kinds_of(qipan::parse_pieces(argv[2], turns), turns);
  std::cout << count_tilings(qipan::Puzzle::of(board_of(argv[1]), kinds, false)) << '\n';
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
