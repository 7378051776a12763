// Judges the words that come with "impossible": the reason, and the hint.

#include <algorithm>

#include "check/tile/proofs/obstacles.hpp"
#include "messages/common.hpp"
#include "messages/find.hpp"
#include "messages/methods.hpp"
#include "messages/rectangle.hpp"
#include "messages/refute.hpp"
#include "messages/tile.hpp"

namespace qipan::check {
namespace {

class Reasons {
 public:
  Reasons(const TileRules& rules, const Evidence& evidence, Budget& budget)
      : rules_(rules), board_(rules.board), evidence_(evidence), budget_(budget) {}

  Truth judge_reason(Said& said) const {
    if (said.is(msg::searched_exhaustively)) return true;
    if (said.is(msg::required_pieces_do_not_fit)) return rules_.gaps ? true : Truth();
    for (const auto judge :
         {&Reasons::of_area, &Reasons::of_cells, &Reasons::of_colorings, &Reasons::of_rectangles}) {
      if (const Truth truth = (this->*judge)(said); said.is_known) return truth;
    }
    return std::nullopt;
  }

  Truth judge_hint(Said& said) const {
    if (said.is(msg::try_pack)) return true;
    if (said.is(msg::try_missing)) {
      const std::optional<Cell> cell = cell_in(said, 2, 0);
      if (!cell) return false;
      TileProblem eased = rules_.problem;
      eased.board.remove(*cell);
      return is_solved(eased);
    }
    if (said.is(msg::gaps_help)) return helps(rules_.problem.turns, true);
    for (const Turns turns : {Turns::OneSided, Turns::Free}) {
      const auto& turns_help = turns == Turns::Free ? msg::reflections_help : msg::rotations_help;
      if (said.is(turns_help)) return helps(turns, false);
      if (said.is(msg::with_advice(turns_help(), msg::gaps_help()))) {
        const Truth by_turns = helps(turns, false);
        return by_turns == true ? helps(rules_.problem.turns, true) : by_turns;
      }
    }
    return std::nullopt;
  }

 private:
  Truth helps(Turns turns, bool adds_gaps) const {
    TileProblem eased = rules_.problem;
    eased.turns = turns;
    eased.gaps = eased.gaps || adds_gaps;
    return is_solved(eased);
  }

  Truth is_solved(const TileProblem& problem) const {
    return tiling_exists(TileRules(problem, budget_), budget_, kSideSteps);
  }

  // The cell of the board that starts at `first` among `count` figures.
  std::optional<Cell> cell_in(const Said& said, std::size_t count, std::size_t first) const {
    if (said.figures.size() != count) return std::nullopt;
    const auto side = [&](std::size_t index) {
      return static_cast<std::int64_t>(std::clamp<Figure>(said.figures[index], -1, kMaxSide));
    };
    const Cell cell{side(first), side(first + 1)};
    return board_.contains(cell) ? std::optional(cell) : std::nullopt;
  }

  Truth of_area(Said& said) const {
    const Number cells = board_.cell_count();
    const Number least = least_area(rules_);
    const Number most = most_area(rules_);
    const std::size_t size = rules_.smallest == rules_.largest ? rules_.largest : 1;
    if (said.is(msg::areas_differ))
      return least == most && least != cells && said.has(least, cells);
    if (said.is(msg::pieces_too_many)) return least > cells && said.has(least, cells);
    if (said.is(msg::pieces_too_few)) return most < cells && said.has(most, cells);
    if (said.is(msg::area_no_multiple_of_size)) return cells % size != 0 && said.has(cells, size);
    if (said.is(msg::area_between_choices)) {
      if (cells < least || cells > most) return false;
      Number below = cells;
      Number above = cells;
      while (!pieces_make_area(rules_, below)) --below;
      while (!pieces_make_area(rules_, above)) ++above;
      return below != above && said.has(cells, below, above);
    }
    if (!said.is(msg::too_few_dominoes_fit)) return std::nullopt;
    const Figure fitting = said.figures.empty() ? 0 : said.figures.front();
    return said.has(fitting, least / 2) && fitting < said.figures.back() ? Truth() : false;
  }

  Truth of_cells(Said& said) const {
    std::optional<Cell> cell;
    const auto has_cell = [&](std::size_t count, std::size_t first) {
      return (cell = cell_in(said, count, first)).has_value();
    };
    const auto about_pocket = [&](std::size_t cell_at, std::size_t size_at) -> Truth {
      if (has_cell(3, cell_at) && evidence_.pocket.empty()) return std::nullopt;
      return cell && holds_cell(evidence_.pocket, *cell) &&
             said.figures[size_at] == std::ssize(evidence_.pocket);
    };
    if (said.is(msg::piece_fits_nowhere)) return fits_nowhere(said.texts.front());
    if (said.is(msg::cell_out_of_reach)) return has_cell(2, 0) && !is_reached(*cell, {});
    if (said.is(msg::cell_strands_another)) return has_cell(2, 0) && strands_another(*cell);
    if (said.is(msg::window_has_no_cover)) {
      if (!has_cell(2, 0)) return false;
      return evidence_.blocked.empty() ? Truth() : holds_cell(evidence_.blocked, *cell);
    }
    if (said.is(msg::pocket_of_wrong_size)) return about_pocket(1, 0);
    if (said.is(msg::part_has_wrong_area)) return about_pocket(0, 2);
    return std::nullopt;
  }

  Truth fits_nowhere(const std::string& name) const {
    if (board_.bounds().area() > kMostHeldPlaces) return std::nullopt;
    for (const PieceKind& kind : rules_.kinds) {
      if (std::ranges::count(kind.names, name) == 0) continue;
      bool fits = false;
      for_each_cell(board_, board_.bounds(), budget_, [&](Cell origin) {
        for (const Outline& outline : kind.outlines) fits = fits || rules_.fits(outline, origin);
      });
      return kind.least > 0 && !fits;
    }
    return std::nullopt;
  }

  // By a piece that keeps off `taken`.
  bool is_reached(Cell cell, const std::vector<Cell>& taken) const {
    return any_placement_on(rules_, cell, budget_, [&](std::size_t, const auto& cells) {
      return std::ranges::none_of(cells, [&](Cell at) { return holds_cell(taken, at); });
    });
  }

  bool strands_another(Cell cell) const {
    return !any_placement_on(rules_, cell, budget_, [&](std::size_t, const auto& laid) {
      for (const Cell at : laid) {
        for (const Cell step : kSides) {
          const Cell next = at + step;
          if (board_.contains(next) && !holds_cell(laid, next) && !is_reached(next, laid))
            return false;
        }
      }
      return true;
    });
  }

  Truth of_colorings(Said& said) const {
    if (said.is(msg::chessboard_uneven)) return is_uneven(said);
    const std::vector<Figure>& says = said.figures;
    const std::optional<Weighing>& it = evidence_.coloring;
    if (said.is(msg::board_outweighs_pieces)) {
      if (!it) return std::nullopt;
      return says.size() == 4 &&
             said.has(it->lightest_cell, it->heaviest_cell, it->board, says[3]) &&
             it->reach <= says[3] && says[3] < it->board;
    }
    if (said.is(msg::pieces_cost_too_much)) {
      if (!it) return std::nullopt;
      return says.size() == 3 && -says[0] == it->lightest_cell && -says[1] == it->board &&
             it->reach <= -says[2] && says[2] > says[1];
    }
    if (!said.is(msg::dominoes_lack_partners) || !it) return std::nullopt;
    return said.has(evidence_.marked, static_cast<Figure>(evidence_.marked) - it->board);
  }

  Truth is_uneven(const Said& said) const {
    if (board_.bounds().area() > kMostHeldPlaces) return std::nullopt;
    const auto color_of = [](Cell cell) { return (cell.row + cell.col) % 2 == 0 ? 1 : -1; };
    Figure surplus = 0;
    for_each_cell(board_, board_.bounds(), budget_, [&](Cell cell) { surplus += color_of(cell); });
    const int sign = surplus < 0 ? -1 : 1;
    const auto cells = static_cast<Figure>(board_.cell_count());
    return surplus != 0 && said.has((cells + sign * surplus) / 2, (cells - sign * surplus) / 2) &&
           !weigh(
                rules_, [&](Cell cell) { return sign * color_of(cell); }, budget_)
                .has_heavy_piece;
  }

  Truth of_rectangles(Said& said) const {
    const std::int64_t rows = board_.rows();
    const std::int64_t cols = board_.cols();
    const std::int64_t narrow = std::min(rows, cols);
    const Cell hole =
        board_.gaps().empty() ? Cell{-1, -1} : Cell{board_.gaps()[0].row, board_.gaps()[0].left};
    const bool holds = is_known_exception(rules_);
    if (said.is(msg::one_cell_wide)) return holds && narrow == 1 && said.has(rows, cols);
    if (said.is(msg::three_by_odd)) return holds && narrow == 3 && said.has(rows, cols);
    if (said.is(msg::two_rows)) return holds && rows == 2 && said.has(cols, hole.col);
    if (said.is(msg::two_columns)) return holds && cols == 2 && said.has(rows, hole.row);
    if (said.is(msg::five_by_five))
      return holds && rows == 5 && cols == 5 && said.has(hole.row, hole.col);
    if (!said.is(msg::five_wide)) return std::nullopt;
    return holds && narrow == 5 && said.has(rows, cols, hole.row, hole.col);
  }

  const TileRules& rules_;
  const Board& board_;
  const Evidence& evidence_;
  Budget& budget_;
};

}  // namespace

void check_reasons(const TileRules& rules, const ClaimedProof& proof, const Evidence& evidence,
                   Claims& claims, Budget& budget) {
  const Reasons reasons(rules, evidence, budget);
  const Judge judge_reason = [&](Said& said) { return reasons.judge_reason(said); };
  const Judge judge_hint = [&](Said& said) { return reasons.judge_hint(said); };
  if (proof.reason) judge_sentence(*proof.reason, "reason", judge_reason, claims);
  for (const Statement& hint : proof.hints) judge_sentence(hint, "hint", judge_hint, claims);
}

}  // namespace qipan::check
