#include "check/tile/reason_check.hpp"

#include <algorithm>

#include "check/sentences.hpp"
#include "check/tile/area_sums.hpp"
#include "check/tile/plain_search.hpp"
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

  std::vector<Wording> all() const {
    std::vector<Wording> wordings{{msg::searched_exhaustively, [](const Said&) { return true; }},
                                  {msg::required_pieces_do_not_fit, [this](const Said&) {
                                     return rules_.gaps ? Truth(true) : std::nullopt;
                                   }}};
    for (const auto& more : {of_area(), of_cells(), of_colorings(), of_rectangles()}) {
      wordings.insert(wordings.end(), more.begin(), more.end());
    }
    return wordings;
  }

  std::vector<Wording> hints() const {
    const auto helps = [this](std::optional<Turns> turns, bool gaps) {
      return [this, turns, gaps](const Said&) {
        TileProblem eased = rules_.problem;
        eased.turns = turns.value_or(eased.turns);
        const Truth by_turns = turns ? is_solved(eased) : true;
        if (by_turns != true || !gaps) return by_turns;
        eased.turns = rules_.problem.turns;
        eased.gaps = true;
        return is_solved(eased);
      };
    };
    return {
        {msg::try_pack, [](const Said&) { return true; }},
        {msg::try_missing,
         [this](const Said& said) -> Truth {
           const std::optional<Cell> cell = cell_in(said, 2, 0);
           if (!cell) return false;
           TileProblem eased = rules_.problem;
           eased.board.remove(*cell);
           return is_solved(eased);
         }},
        {msg::gaps_help, helps({}, true)},
        {msg::rotations_help, helps(Turns::OneSided, false)},
        {msg::reflections_help, helps(Turns::Free, false)},
        {msg::with_advice(msg::rotations_help(), msg::gaps_help()), helps(Turns::OneSided, true)},
        {msg::with_advice(msg::reflections_help(), msg::gaps_help()), helps(Turns::Free, true)}};
  }

 private:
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

  std::vector<Wording> of_area() const {
    const Number cells = board_.cell_count();
    const Number least = least_area(rules_);
    const Number most = most_area(rules_);
    const auto is_between = [this, cells, least, most](const Said& said) {
      if (cells < least || cells > most) return false;
      Number below = cells;
      Number above = cells;
      while (!pieces_make_area(rules_, below)) --below;
      while (!pieces_make_area(rules_, above)) ++above;
      return below != above && said.is(cells, below, above);
    };
    const std::size_t size = rules_.smallest == rules_.largest ? rules_.largest : 1;
    return {{msg::areas_differ,
             [=](const Said& said) {
               return least == most && least != cells && said.is(least, cells);
             }},
            {msg::pieces_too_many,
             [=](const Said& said) { return least > cells && said.is(least, cells); }},
            {msg::pieces_too_few,
             [=](const Said& said) { return most < cells && said.is(most, cells); }},
            {msg::area_no_multiple_of_size,
             [=](const Said& said) { return cells % size != 0 && said.is(cells, size); }},
            {msg::area_between_choices, is_between},
            {msg::no_copies_have_area,
             [this, cells](const Said& said) {
               return said.is(cells) && !pieces_make_area(rules_, cells);
             }},
            {msg::too_few_dominoes_fit, [least](const Said& said) -> Truth {
               const Figure fitting = said.figures.empty() ? 0 : said.figures.front();
               if (said.is(fitting, least / 2) && fitting < said.figures.back())
                 return std::nullopt;
               return false;
             }}};
  }

  std::vector<Wording> of_cells() const {
    const auto about_cell = [this](auto holds) {
      return [this, holds](const Said& said) -> Truth {
        const std::optional<Cell> cell = cell_in(said, 2, 0);
        return cell ? holds(*cell) : Truth(false);
      };
    };
    const auto about_pocket = [this](std::size_t cell_at, std::size_t size_at) {
      return [this, cell_at, size_at](const Said& said) -> Truth {
        const std::optional<Cell> cell = cell_in(said, 3, cell_at);
        if (cell && evidence_.pocket.empty()) return std::nullopt;
        return cell && holds_cell(evidence_.pocket, *cell) &&
               said.figures[size_at] == std::ssize(evidence_.pocket);
      };
    };
    return {{msg::piece_fits_nowhere,
             [this](const Said& said) { return fits_nowhere(said.texts.front()); }},
            {msg::cell_out_of_reach,
             about_cell([this](Cell cell) -> Truth { return !is_reached(cell, {}); })},
            {msg::cell_strands_another,
             about_cell([this](Cell cell) -> Truth { return strands_another(cell); })},
            {msg::window_has_no_cover, about_cell([this](Cell cell) -> Truth {
               if (evidence_.blocked.empty()) return std::nullopt;
               return holds_cell(evidence_.blocked, cell);
             })},
            {msg::pocket_of_wrong_size, about_pocket(1, 0)},
            {msg::part_has_wrong_area, about_pocket(0, 2)}};
  }

  Truth fits_nowhere(const std::string& name) const {
    if (board_.bounds().area() > kMostHeldPlaces) return std::nullopt;
    for (const PieceKind& kind : rules_.kinds) {
      if (std::count(kind.names.begin(), kind.names.end(), name) == 0) continue;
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
    return any_placement_on(rules_, cell, budget_,
                            [&](std::size_t, const std::vector<Cell>& cells) {
                              return std::none_of(cells.begin(), cells.end(),
                                                  [&](Cell at) { return holds_cell(taken, at); });
                            });
  }

  bool strands_another(Cell cell) const {
    return !any_placement_on(
        rules_, cell, budget_, [&](std::size_t, const std::vector<Cell>& laid) {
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

  std::vector<Wording> of_colorings() const {
    const auto about_weights = [this](std::size_t count, auto holds) {
      return [this, count, holds](const Said& said) -> Truth {
        if (!evidence_.coloring) return std::nullopt;
        return said.figures.size() == count && holds(said.figures, *evidence_.coloring);
      };
    };
    using Figures = std::vector<Figure>;
    return {{msg::chessboard_uneven, [this](const Said& said) { return is_uneven(said); }},
            {msg::board_outweighs_pieces,
             about_weights(4,
                           [](const Figures& said, const Weighing& it) {
                             return said[0] == it.lightest_cell && said[1] == it.heaviest_cell &&
                                    it.board == said[2] && it.reach <= said[3] && said[3] < said[2];
                           })},
            {msg::pieces_cost_too_much, about_weights(3,
                                                      [](const Figures& said, const Weighing& it) {
                                                        return -said[0] == it.lightest_cell &&
                                                               it.board == -said[1] &&
                                                               it.reach <= -said[2] &&
                                                               said[2] > said[1];
                                                      })},
            {msg::dominoes_lack_partners,
             about_weights(2, [this](const Figures& said, const Weighing& it) {
               return said[0] == static_cast<Figure>(evidence_.marked) &&
                      it.board + said[1] == said[0];
             })}};
  }

  Truth is_uneven(const Said& said) const {
    if (board_.bounds().area() > kMostHeldPlaces) return std::nullopt;
    const auto color_of = [](Cell cell) { return (cell.row + cell.col) % 2 == 0 ? 1 : -1; };
    Figure surplus = 0;
    for_each_cell(board_, board_.bounds(), budget_, [&](Cell cell) { surplus += color_of(cell); });
    const int sign = surplus < 0 ? -1 : 1;
    const auto cells = static_cast<Figure>(board_.cell_count());
    return surplus != 0 && said.is((cells + sign * surplus) / 2, (cells - sign * surplus) / 2) &&
           !weigh(
                rules_, [&](Cell cell) { return sign * color_of(cell); }, budget_)
                .has_heavy_piece;
  }

  std::vector<Wording> of_rectangles() const {
    const std::int64_t rows = board_.rows();
    const std::int64_t cols = board_.cols();
    const std::int64_t narrow = std::min(rows, cols);
    const Cell hole =
        board_.gaps().empty() ? Cell{-1, -1} : Cell{board_.gaps()[0].row, board_.gaps()[0].left};
    const auto when = [this](bool applies, auto... figures) {
      return [this, applies, figures...](const Said& said) {
        return applies && is_known_exception(rules_) && said.is(figures...);
      };
    };
    return {{msg::one_cell_wide, when(narrow == 1, rows, cols)},
            {msg::three_by_odd, when(narrow == 3, rows, cols)},
            {msg::two_rows, when(rows == 2, cols, hole.col)},
            {msg::two_columns, when(cols == 2, rows, hole.row)},
            {msg::five_by_five, when(rows == 5 && cols == 5, hole.row, hole.col)},
            {msg::five_wide, when(narrow == 5, rows, cols, hole.row, hole.col)}};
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
  if (proof.reason) judge_sentence(*proof.reason, "reason", reasons.all(), claims);
  for (const Statement& hint : proof.hints) judge_sentence(hint, "hint", reasons.hints(), claims);
}

}  // namespace qipan::check
