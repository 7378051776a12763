// Judges claims about all the tilings of a board: that there are none, or how many.

#include <algorithm>

#include "check/tile/proofs/obstacles.hpp"
#include "core/utf8.hpp"
#include "messages/check.hpp"

namespace qipan::check {
namespace {

class ProofCheck {
 public:
  ProofCheck(const TileRules& rules, ClaimedProof proof, std::uint64_t line, Claims& claims,
             Budget& budget)
      : rules_(rules), proof_(std::move(proof)), line_(line), claims_(claims), budget_(budget) {}

  Message run() {
    if (proof_.drawing) read_drawing(*proof_.drawing);
    if (proof_.cells) {
      std::vector<Cell>& cells = *proof_.cells;
      std::ranges::sort(cells);
      cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
      for (const Cell cell : cells) {
        if (!rules_.board.contains(cell)) fail(msg::not_on_board(cell), {cell});
      }
    }
    Message finding = verify();
    check_reasons(rules_, proof_, evidence_, claims_, budget_);
    return finding;
  }

 private:
  using Kind = Proof::Kind;

  [[noreturn]] void fail(const Message& cause, const std::vector<Cell>& cells = {}) const {
    reject("unproved", cause, line_, cells);
  }

  Message verify() {
    const Kind kind = proof_.kind;
    if (kind == Kind::Coloring && proof_.weights) return by_coloring(*proof_.weights);
    if (proof_.weights) claims_.doubt("proof", msg::proof_unchecked());
    if (kind == Kind::Pocket && proof_.cells) {
      if (const std::optional<Fault> flaw = flaw_of_pocket(*proof_.cells)) {
        fail(flaw->message, flaw->cells);
      }
      return by_pocket(*proof_.cells);
    }
    if (kind == Kind::Search && proof_.cells && !rules_.gaps) {
      const std::vector<Cell>& cells = *proof_.cells;
      // A drawing does not say whether its marks are a pocket.
      if (proof_.drawing && !flaw_of_pocket(cells)) return by_pocket(cells);
      const Truth is_covered = can_cover(rules_, cells, budget_);
      if (is_covered == true) fail(msg::marked_cells_fit(), cells);
      if (is_covered == false) {
        evidence_.blocked = cells;
        return msg::blocked_found(cells.front());
      }
    }
    if (proof_.cells || kind == Kind::Pocket || kind == Kind::Coloring) {
      claims_.doubt("proof", msg::proof_unchecked());
    }
    if (kind == Kind::Area && area_fits(rules_)) fail(msg::area_fits(rules_.board.cell_count()));
    if (kind == Kind::Theorem) {
      if (!is_known_exception(rules_)) fail(msg::no_exception());
      return msg::theorem_found();
    }
    return by_own_means();
  }

  Message by_own_means() const {
    const Truth exists = tiling_exists(rules_, budget_);
    if (!exists) claims_.give_up("status", msg::out_of_reach());
    if (exists == true) fail(msg::tiling_exists());
    if (area_fits(rules_)) {
      return is_known_exception(rules_) ? msg::theorem_found() : msg::search_found();
    }
    const Number cells = rules_.board.cell_count();
    if (rules_.gaps) return msg::excess_found(cells);
    return rules_.is_classic() ? msg::impossible_found(cells) : msg::area_found(cells);
  }

  Message by_pocket(const std::vector<Cell>& pocket) {
    evidence_.pocket = pocket;
    return msg::pocket_found(pocket.size(), pocket.front());
  }

  std::optional<Fault> flaw_of_pocket(const std::vector<Cell>& pocket) const {
    if (rules_.gaps) return Fault{{}, msg::pocket_may_stay_bare(), pocket};
    std::vector<bool> fits(rules_.kinds.size());
    std::vector<Cell> leak;
    const PlacementTest leaks = [&](std::size_t kind, const std::vector<Cell>& cells) {
      fits[kind] = true;
      leak = cells;
      return !std::ranges::all_of(cells, [&](Cell cell) { return holds_cell(pocket, cell); });
    };
    for (const Cell cell : pocket) {
      if (any_placement_on(rules_, cell, budget_, leaks)) {
        return Fault{{}, msg::pocket_leaks(leak), leak};
      }
    }
    CopiesBySize copies{};
    for (std::size_t kind = 0; kind < fits.size(); ++kind) {
      if (fits[kind]) add_copies(copies, rules_.kinds[kind], rules_.kinds[kind].most);
    }
    if (!can_make_area(copies, pocket.size())) return std::nullopt;
    return Fault{{}, msg::pocket_area_fits(pocket.size()), pocket};
  }

  Message by_coloring(const std::vector<std::vector<std::int64_t>>& weights) {
    const Board& board = rules_.board;
    const auto is_whole = [&](const auto& row) { return std::ssize(row) == board.cols(); };
    if (std::ssize(weights) != board.rows() || !std::ranges::all_of(weights, is_whole)) {
      reject("wrong_size", msg::wrong_weights(board.rows(), board.cols()), line_);
    }
    const auto weight_at = [&](Cell cell) {
      return weights[static_cast<std::size_t>(cell.row)][static_cast<std::size_t>(cell.col)];
    };
    if (proof_.cells) {
      std::vector<Cell> heavy;
      for_each_cell(board, board.bounds(), budget_, [&](Cell cell) {
        if (weight_at(cell) == 1) heavy.push_back(cell);
      });
      if (heavy != *proof_.cells) fail(msg::marks_differ());
      evidence_.marked = heavy.size();
    }
    const Weighing& found = evidence_.coloring.emplace(weigh(rules_, weight_at, budget_));
    if (found.endless != nullptr) {
      fail(msg::weight_unbounded(found.endless->names.front(), found.endless_at), found.endless_at);
    }
    const std::string weight = BigInteger(found.board).str();
    if (found.board <= found.reach) fail(msg::weight_reached(weight, found.reach.str()));
    return msg::coloring_found(weight, found.reach.str());
  }

  // The drawing of the whole board becomes the proof's cells and weights.
  void read_drawing(const ProofDrawing& drawing) {
    const Window whole = rules_.board.bounds();
    const Window part = drawing.part.value_or(whole);
    if (std::ssize(drawing.rows) < part.height) {
      reject("cut_short", msg::drawing_ends_early(drawing.rows.size(), part.height), line_);
    }
    if (part.bottom() > whole.height || part.right() > whole.width) {
      reject("wrong_size", msg::other_board(whole.height, whole.width), line_);
    }
    std::vector<Cell> marked;
    std::vector<std::vector<std::int64_t>> weights;
    for (const ProofDrawing::Row& row : drawing.rows) {
      const std::int64_t down = part.top + std::ssize(weights);
      const auto differs = [&] { reject("wrong_size", msg::proof_row_differs(down), row.line); };
      if (down == part.bottom()) differs();
      weights.emplace_back();
      auto entry = row.entries.begin();
      for (Cell cell{down, part.left}; cell.col < part.right(); ++cell.col) {
        const bool is_cell = rules_.board.contains(cell);
        const bool is_gap = entry != row.entries.end() && entry->mark == '#';
        weights.back().push_back(0);
        budget_.tick();
        if (!is_cell && !is_gap && row.hides_gaps) continue;
        if (entry == row.entries.end() || is_cell == is_gap) differs();
        if (entry->mark == 'X') marked.push_back(cell);
        weights.back().back() = entry++->weight;
      }
      if (entry != row.entries.end()) differs();
    }
    if (part != whole) {
      claims_.doubt("proof", msg::proof_unchecked());
      return;
    }
    if (!marked.empty() || !drawing.has_weights) proof_.cells = std::move(marked);
    if (drawing.has_weights) proof_.weights = std::move(weights);
    proof_.kind = drawing.has_weights ? Kind::Coloring : Kind::Search;
  }

  const TileRules& rules_;
  ClaimedProof proof_;
  std::uint64_t line_;
  Claims& claims_;
  Budget& budget_;
  Evidence evidence_;
};

}  // namespace

Message check_impossible(const TileRules& rules, ClaimedProof proof, std::uint64_t line,
                         Claims& claims, Budget& budget) {
  return ProofCheck(rules, std::move(proof), line, claims, budget).run();
}

Message check_count(const TileRules& rules, std::string_view digits, std::uint64_t line,
                    Claims& claims, Budget& budget) {
  digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size() - 1));
  if (digits == "0") {
    const Truth exists = tiling_exists(rules, budget);
    if (!exists) claims.give_up("count", msg::out_of_reach());
    if (exists == true) reject("wrong_count", msg::tiling_exists(), line);
  } else if (const std::optional<std::string> count = count_tilings(rules, budget);
             count != digits) {
    if (!count) claims.give_up("count", msg::out_of_reach());
    reject("wrong_count", msg::wrong_tiling_count(*count, excerpt(digits)), line);
  }
  return msg::count_found(digits);
}

}  // namespace qipan::check
