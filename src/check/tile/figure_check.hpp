// Judges the figures that an answer gives for the whole board: its totals, and its bound.
#pragma once

#include <algorithm>
#include <map>
#include <optional>

#include "check/sentences.hpp"
#include "check/tile/proofs/proofs.hpp"
#include "check/tile/tally.hpp"
#include "messages/check.hpp"

namespace qipan::check {

class FigureCheck {
 public:
  FigureCheck(const TileRules& rules, Claims& claims, Budget& budget)
      : rules_(rules), claims_(claims), budget_(budget) {}

  /// That they speak of this board, and this part of it.
  void judge_board(const CoverFigures& figures) const {
    const Board& board = rules_.board;
    if (figures.rows.value_or(board.rows()) != static_cast<Number>(board.rows()) ||
        figures.cols.value_or(board.cols()) != static_cast<Number>(board.cols())) {
      reject("wrong_size", msg::other_board(board.rows(), board.cols()), figures.line);
    }
    if (figures.window.value_or(rules_.view) != rules_.view) {
      reject("wrong_size", msg::other_window(), figures.line);
    }
    require_figure("cells", figures.cells, board.cell_count(), figures.line);
    if (figures.says_ls && !rules_.has_only_ls()) {
      reject("wrong_name", msg::pieces_are_no_ls(), figures.line);
    }
  }

  /// Beside a tiling, or the window of one.
  void judge(const CoverFigures& figures, const Tally& tally) {
    std::optional<Number> covered = figures.covered;
    if (rules_.sees_all()) {
      require_figure("piece_count", figures.piece_count, tally.pieces(), figures.line);
      require_figure("covered", figures.covered, tally.covered(), figures.line);
      covered = tally.covered();
    } else {
      if (!rules_.gaps) covered = rules_.board.cell_count();
      judge_totals(figures, covered);
      if (rules_.gaps && figures.covered) claims_.doubt("covered", msg::beyond_window("covered"));
      if (rules_.gaps && figures.piece_count && !covered) {
        claims_.doubt("piece_count", msg::beyond_window("piece_count"));
      }
    }
    judge_bound(figures, covered, &tally);
  }

  /// With no tiling, so the referee looks for one that has them. Returns the finding.
  Message judge_summary(const CoverFigures& figures) {
    const Board& board = rules_.board;
    std::optional<Number> covered = figures.covered;
    if (figures.bare) {
      std::vector<Cell> bare = *figures.bare;
      std::ranges::sort(bare);
      for (std::size_t i = 0; i < bare.size(); ++i) {
        if (!rules_.gaps || !board.contains(bare[i]) || (i > 0 && bare[i] == bare[i - 1])) {
          reject("wrong_bare", msg::bare_listed(bare[i]), figures.line, {bare[i]});
        }
      }
      if (rules_.sees_all()) covered = board.cell_count() - bare.size();
    }
    if (!rules_.gaps) covered = board.cell_count();
    judge_totals(figures, covered);
    if (!covered) claims_.doubt("piece_count", msg::piece_count_unseen());
    const Truth exists = has_layout(figures, covered);
    if (exists == false) reject("wrong_figure", msg::no_such_tiling(), figures.line);
    if (!exists) claims_.give_up("status", msg::out_of_reach());
    judge_bound(figures, covered, nullptr);
    return msg::summary_found();
  }

 private:
  /// What the rules alone say of the totals. `covered` is empty if it is not known.
  void judge_totals(const CoverFigures& figures, std::optional<Number> covered) {
    if (!covered) return;
    require_figure("covered", figures.covered, *covered, figures.line);
    if (*covered > rules_.board.cell_count() || !pieces_make_area(rules_, *covered)) {
      reject("wrong_figure", msg::no_such_tiling(), figures.line);
    }
    if (!figures.piece_count) return;
    Number required = 0;
    for (const PieceKind& kind : rules_.kinds) required += kind.least;
    const Number rest = *covered - least_area(rules_);
    const Number fewest = required + (rest + rules_.largest - 1) / rules_.largest;
    const Number most = required + rest / rules_.smallest;
    if (fewest == most) {
      require_figure("piece_count", figures.piece_count, most, figures.line);
    } else if (*figures.piece_count < fewest || *figures.piece_count > most) {
      reject("wrong_figure", msg::no_such_tiling(), figures.line);
    } else {
      claims_.doubt("piece_count", msg::piece_count_unseen());
    }
  }

  void judge_bound(const CoverFigures& figures, std::optional<Number> covered, const Tally* tally) {
    const bool is_best = rules_.problem.pack && figures.says_done;
    const std::optional<Number> bound = figures.bound ? figures.bound
                                        : is_best     ? covered
                                                      : std::nullopt;
    if (bound && *bound < covered.value_or(least_area(rules_))) {
      reject("wrong_figure", msg::bound_too_low(*bound, covered.value_or(least_area(rules_))),
             figures.line);
    }
    if (is_best && covered && bound != covered) reject_status("solved", figures.line);
    if (figures.says_stopped && (!rules_.problem.pack || (bound && bound == covered))) {
      reject_status("stopped", figures.line);
    }
    if (!bound) {
      if (rules_.problem.pack && has_area_above(covered.value_or(0))) {
        claims_.doubt("bound", msg::optimum_unchecked());
      }
      return;
    }
    if (tally != nullptr && rules_.sees_all()) {
      const std::vector<Cell> room = tally->room_for_more_than(*bound - tally->covered(), budget_);
      if (!room.empty())
        reject("wrong_bound", msg::piece_still_fits(*bound, room), figures.line, room);
    }
    const Truth is_beaten = covers_more_than(*bound);
    if (is_beaten == true) reject("wrong_bound", msg::bound_is_beaten(*bound), figures.line);
    if (!is_beaten) claims_.doubt("bound", msg::bound_out_of_reach(*bound));
  }

  Truth covers_more_than(Number bound) {
    const auto [known, is_new] = beats_bound_.try_emplace(bound, false);
    if (is_new && has_area_above(bound)) {
      known->second =
          has_tiling(rules_, budget_, kSideSteps, {0, rules_.board.cell_count() - bound - 1});
    }
    return known->second;
  }

  Truth has_layout(const CoverFigures& figures, std::optional<Number> covered) {
    const bool knows_bare = figures.bare && rules_.sees_all();
    if (figures.bare && !knows_bare && rules_.gaps)
      claims_.doubt("bare", msg::beyond_window("bare"));
    if (!covered) return tiling_exists(rules_, budget_);
    const Number bare = rules_.board.cell_count() - *covered;
    if (bare > 0 && !knows_bare) return has_tiling(rules_, budget_, kSearchSteps, {bare, bare});
    TileProblem rest = rules_.problem;
    rest.distinct = false;
    for (const Cell cell : figures.bare.value_or(std::vector<Cell>{})) rest.board.remove(cell);
    TileRules exact(rest, budget_);
    exact.gaps = false;
    return tiling_exists(exact, budget_);
  }

  // Whether a choice of pieces has more than `area` cells, and fits the board's. The areas of the
  // choices are at most one piece apart.
  bool has_area_above(Number area) const {
    const Number last = std::min(rules_.board.cell_count(), area + rules_.largest);
    for (Number more = area + 1; more <= last; ++more) {
      if (pieces_make_area(rules_, more)) return true;
    }
    return false;
  }

  const TileRules& rules_;
  Claims& claims_;
  Budget& budget_;
  std::map<Number, Truth> beats_bound_;  // a listing gives one bound many times
};

}  // namespace qipan::check
