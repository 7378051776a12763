#include "check/tile/proof_check.hpp"

#include <algorithm>
#include <boost/multiprecision/cpp_int.hpp>

#include "check/tile/area_sums.hpp"
#include "check/tile/plain_search.hpp"
#include "core/utf8.hpp"
#include "messages/check.hpp"

namespace qipan::check {
namespace {

__extension__ using Weight = __int128;
// A piece weighs under 2^70 and has under 2^126 copies, and there are at most 2^12 kinds.
using WeightSum = boost::multiprecision::int256_t;

void add_copies(CopiesBySize& copies, const PieceKind& kind, Number more) {
  copies.at(kind.size()) = std::min(kUnlimited, copies.at(kind.size()) + more);
}

bool area_fits(const TileRules& rules) {
  Number rest = rules.board.cell_count();
  CopiesBySize spare{};
  for (const PieceKind& kind : rules.kinds) {
    if (kind.least > rest / kind.size()) return false;
    rest -= kind.least * kind.size();
    add_copies(spare, kind, kind.most - kind.least);
  }
  return rules.gaps || can_make_area(spare, rest);
}

Message area_finding(const TileRules& rules) {
  const Number cells = rules.board.cell_count();
  if (rules.gaps) return msg::excess_found(cells);
  return rules.is_classic() ? msg::impossible_found(cells) : msg::area_found(cells);
}

bool is_nearly_rectangle(const Board& board) {
  return board.bounds().area() - board.cell_count() <= 1;
}

// The rectangles, whole or less one cell, that L-trominoes cannot cover although their area may fit
// (Chu and Johnsonbaugh, 1985; Ash and Golomb, 2004).
bool is_exception(const Board& board) {
  const std::int64_t height = std::min(board.rows(), board.cols());
  const std::int64_t length = std::max(board.rows(), board.cols());
  if (height == 1) return board.cell_count() > 0;
  if (board.gaps().empty()) return height == 3 && length % 2 == 1;
  Cell hole{board.gaps().front().row, board.gaps().front().left};
  if (board.rows() > board.cols()) std::swap(hole.row, hole.col);
  if (height == 2) return hole.col % 3 == 2;
  if (height != 5) return false;
  if (length == 5) return hole.row % 2 == 1 || hole.col % 2 == 1;
  return hole.row == 2 && (hole.col == 1 || hole.col == length - 2);
}

std::vector<Cell> placed(const Outline& outline, Cell origin) {
  std::vector<Cell> cells = outline;
  for (Cell& cell : cells) cell = cell + origin;
  return cells;
}

Message check_pocket(const TileRules& rules, std::vector<Cell> pocket, std::uint64_t line,
                     Budget& budget) {
  if (rules.gaps) reject("unproved", msg::pocket_may_stay_bare(), line, pocket);
  std::sort(pocket.begin(), pocket.end());
  pocket.erase(std::unique(pocket.begin(), pocket.end()), pocket.end());
  for (const Cell cell : pocket) {
    if (!rules.board.contains(cell)) reject("unproved", msg::not_on_board(cell), line, {cell});
  }
  const auto lies_inside = [&](const Outline& outline, Cell origin) {
    budget.tick();
    std::size_t inside = 0;
    for (const Cell offset : outline) {
      if (!rules.board.contains(origin + offset)) return false;
      if (std::binary_search(pocket.begin(), pocket.end(), origin + offset)) ++inside;
    }
    if (inside == outline.size()) return true;
    const std::vector<Cell> cells = placed(outline, origin);
    reject("unproved", msg::pocket_leaks(cells), line, cells);
  };
  CopiesBySize copies{};
  for (const PieceKind& kind : rules.kinds) {
    bool fits = false;
    for (const Outline& outline : kind.outlines) {
      for (const Cell cell : pocket) {
        for (const Cell offset : outline) fits = lies_inside(outline, cell - offset) || fits;
      }
    }
    if (fits) add_copies(copies, kind, kind.most);
  }
  if (can_make_area(copies, pocket.size())) {
    reject("unproved", msg::pocket_area_fits(pocket.size()), line, pocket);
  }
  return msg::pocket_found(pocket.size(), pocket.front());
}

Message check_coloring(const TileRules& rules, const ClaimedProof& proof, std::uint64_t line,
                       Budget& budget) {
  const Board& board = rules.board;
  if (std::ssize(proof.weights) != board.rows() ||
      std::any_of(proof.weights.begin(), proof.weights.end(),
                  [&](const auto& row) { return std::ssize(row) != board.cols(); })) {
    reject("wrong_size", msg::wrong_weights(board.rows(), board.cols()), line);
  }
  const auto weight_at = [&](Cell cell) {
    return proof.weights[static_cast<std::size_t>(cell.row)][static_cast<std::size_t>(cell.col)];
  };
  const auto weight_of = [&](const Outline& outline, Cell origin) -> std::optional<Weight> {
    Weight sum = 0;
    for (const Cell offset : outline) {
      if (!board.contains(origin + offset)) return std::nullopt;
      sum += weight_at(origin + offset);
    }
    return sum;
  };
  Weight total = 0;
  Weight positive = 0;
  for_each_cell(board, board.bounds(), budget, [&](Cell cell) {
    total += weight_at(cell);
    positive += std::max<std::int64_t>(weight_at(cell), 0);
  });
  WeightSum reach = rules.gaps ? positive : 0;
  for (const PieceKind& kind : rules.kinds) {
    Weight heaviest = 0;
    std::vector<Cell> cells;
    for (const Outline& outline : kind.outlines) {
      for_each_cell(board, board.bounds(), budget, [&](Cell origin) {
        const std::optional<Weight> weight = weight_of(outline, origin);
        if (!weight || (!cells.empty() && *weight <= heaviest)) return;
        heaviest = *weight;
        cells = placed(outline, origin);
      });
    }
    if (heaviest > 0 && kind.most == kUnlimited) {
      reject("unproved", msg::weight_unbounded(kind.names.front(), cells), line, cells);
    }
    reach += WeightSum(heaviest) * WeightSum(heaviest > 0 ? kind.most : kind.least);
  }
  const WeightSum weight = total;
  if (weight <= reach) reject("unproved", msg::weight_reached(weight.str(), reach.str()), line);
  return msg::coloring_found(weight.str(), reach.str());
}

// Why there is no tiling; nothing if there is one.
std::optional<Message> refute(const TileRules& rules, Budget& budget) {
  if (!area_fits(rules)) return area_finding(rules);
  if (rules.is_classic() && is_nearly_rectangle(rules.board)) {
    if (is_exception(rules.board)) return msg::theorem_found();
    return std::nullopt;
  }
  if (rules.gaps && !rules.needs_pieces()) return std::nullopt;
  if (has_tiling(rules, budget)) return std::nullopt;
  return msg::search_found();
}

}  // namespace

Message check_impossible(const TileRules& rules, const ClaimedProof& proof, std::uint64_t line,
                         Budget& budget) {
  switch (proof.kind) {
    case Proof::Kind::Area:
      if (area_fits(rules)) reject("unproved", msg::area_fits(rules.board.cell_count()), line);
      return area_finding(rules);
    case Proof::Kind::Pocket:
      return check_pocket(rules, proof.cells, line, budget);
    case Proof::Kind::Coloring:
      return check_coloring(rules, proof, line, budget);
    case Proof::Kind::Theorem:
      if (rules.gaps || !rules.has_only_ls() || !is_nearly_rectangle(rules.board) ||
          !is_exception(rules.board)) {
        reject("unproved", msg::no_exception(), line);
      }
      return msg::theorem_found();
    case Proof::Kind::Search:
      break;
  }
  const std::optional<Message> reason = refute(rules, budget);
  if (!reason) reject("unproved", msg::tiling_exists(), line);
  return *reason;
}

Message check_count(const TileRules& rules, std::string_view digits, std::uint64_t line,
                    Budget& budget) {
  digits.remove_prefix(std::min(digits.find_first_not_of('0'), digits.size() - 1));
  if (digits == "0") {
    if (!refute(rules, budget)) reject("wrong_count", msg::tiling_exists(), line);
    return msg::count_found(digits);
  }
  const std::string count = area_fits(rules) ? count_tilings(rules, budget) : "0";
  if (count != digits) reject("wrong_count", msg::wrong_tiling_count(count, excerpt(digits)), line);
  return msg::count_found(digits);
}

}  // namespace qipan::check
