// Judges what an answer claims about a tiling problem: one tiling, many, their number, or none.

#include <algorithm>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>

#include "check/referees.hpp"
#include "check/tile/figure_check.hpp"
#include "check/tile/grid_check.hpp"
#include "check/tile/list_check.hpp"
#include "check/tile/proofs/proofs.hpp"
#include "messages/check.hpp"
#include "messages/common.hpp"

namespace qipan::check {
namespace {

// A row of labels then takes 32 MB, and the whole grid hours to read.
constexpr std::int64_t kMostColumns = std::int64_t{1} << 22;
constexpr Number kMostCells = Number{1} << 40;
constexpr std::uint64_t kBytesPerCover = 80;  // a node of `cover_by_print_`
// Past this, a grid's numbers are hashed only if numbered steps came before it. It is the size from
// which `TileRules::is_bulk` holds.
constexpr Number kMostHashedCells = Number{1} << 14;

// A hash of which number lies on which cell, in whatever order the cells come.
struct Numbering {
  void add(Cell cell, Label label) {
    using referee::scrambled;
    sum += scrambled(scrambled(scrambled(label) + static_cast<std::uint64_t>(cell.row)) +
                     static_cast<std::uint64_t>(cell.col));
    ++cells;
  }

  std::uint64_t sum = 0;
  std::uint64_t cells = 0;
};

class CoverCheck final : public CoverClaims {
 public:
  CoverCheck(const TileProblem& problem, bool wants_all, const LabelNames& names, Verdict& verdict,
             Budget& budget)
      : CoverClaims(verdict),
        wants_all_(wants_all),
        rules_(problem, budget),
        names_(names),
        budget_(budget),
        figure_check_(rules_, *this, budget) {}

  const Window& view() const override { return rules_.view; }

  bool is_count(std::string_view digits) const override {
    const Window& view = rules_.view;
    if (!rules_.sees_all()) return false;
    // One row of n cells has too few tilings for their number to have n digits, unless n is 1.
    if (view.area() > 1) return view.height > 1 || std::ssize(digits) != view.width;
    const bool has_cell = rules_.board.cell_count() > 0;
    if (digits == "0") return rules_.needs_pieces() || (has_cell && !rules_.gaps);
    return !has_cell || rules_.smallest > 1;
  }

  void expect_grid() const override {
    if (rules_.view.width > kMostColumns || rules_.view.area() > kMostCells) {
      throw Error(msg::too_large_to_check(kMostColumns, kMostCells));
    }
  }

  void expect_figures() override { expects_figures_ = true; }

  void state(CoverFigures figures) override {
    if (figures_.piece_count) reject("unreadable", msg::mixed_claims(), figures.line);
    figure_check_.judge_board(figures);
    expects_figures_ = true;
    figures_ = std::move(figures);
  }

  void row(std::span<const Label> labels, std::uint64_t line) override {
    const Window& view = rules_.view;
    if (!grid_) {
      start_cover(line);
      Tally& tally = grid_tally_.emplace(rules_, names_, expects_figures_);
      const bool is_fast = rules_.is_bulk || (is_classic_ && !rules_.sees_all());
      grid_ = (is_fast ? tromino_check : any_piece_check)(rules_, names_, tally, budget_);
    }
    if (rows_ == view.height) {
      grid_->finish();
      reject("wrong_size", msg::too_many_rows(view.height), line);
    }
    const std::int64_t row = view.top + rows_;
    if (const std::int64_t width = std::ssize(labels); width != view.width) {
      reject("wrong_size",
             width < view.width ? msg::wrong_row_length(row, width, view.width)
                                : msg::row_too_long(row, view.width),
             line, {{row, view.left + std::min(width, view.width)}});
    }
    ++rows_;
    last_line_ = line;
    grid_->row(labels, line);
    if (list_numbers_.cells == 0 && (!expects_figures_ || view.area() > kMostHashedCells)) return;
    for (Cell cell{row, view.left}; const Label label : labels) {
      if (rules_.board.contains(cell)) grid_numbers_.add(cell, label);
      ++cell.col;
    }
  }

  void piece(ClaimedPiece piece, std::uint64_t line) override {
    start_cover(line);
    if (!list_)
      list_.emplace(rules_, list_tally_.emplace(rules_, names_, expects_figures_), budget_);
    if (piece.step) check_step(rules_.board, *piece.step, piece.cells, line);
    for (const Cell cell : piece.cells) {
      if (piece.number && rules_.view.contains(cell)) list_numbers_.add(cell, *piece.number);
    }
    list_->piece(std::move(piece.cells), line);
  }

  void blank_line() override {
    if (rows_ == rules_.view.height) end_cover();
  }

  void end_cover() override {
    CoverFigures figures = std::exchange(figures_, {});
    if (!grid_ && !list_) {
      if (!figures.piece_count) reject("unreadable", msg::empty_answer(), 0);
      require_only_claim(figures.line);
      finding_ = figure_check_.judge_summary(figures);
      return;
    }
    if (list_ && list_tally_) {
      list_->finish(figures.bare || figures.bound || figures.says_done);
      list_tally_->require_least_copies(0);
    }
    if (grid_) end_grid();
    if (grid_ && list_) compare_list_with_grid();
    Tally& tally = grid_ ? *grid_tally_ : *list_tally_;
    tally.compare(figures, *this);
    figures.says_done = figures.says_done || wants_all_;
    figure_check_.judge(figures, tally);
    require_new(tally);
    if (covers_ == 1) finding_ = finding_of(tally);
    grid_.reset();
    list_.reset();
    grid_numbers_ = list_numbers_ = {};
    rows_ = 0;
  }

  void no_cover(ClaimedProof proof, std::uint64_t line) override {
    require_only_claim(line);
    finding_ = check_impossible(rules_, std::move(proof), line, *this, budget_);
  }

  void count(std::string_view digits, bool is_part, std::uint64_t line) override {
    require_only_claim(line);
    if (is_part || rules_.problem.shard.count > 1) give_up("count", msg::part_not_checked());
    finding_ = check_count(rules_, digits, line, *this, budget_);
  }

  void stopped() override { was_stopped_ = true; }

  void finish() {
    if (was_stopped_ && finding_.empty()) throw Stopped{msg::nothing_claimed()};
    if (was_stopped_ && covers_ == 0) reject_status("stopped", 0);
    if (grid_ || list_ || figures_.piece_count || finding_.empty()) end_cover();
    if (covers_ > 1 || (covers_ == 1 && (was_stopped_ || wants_all_))) judge_listing();
    if (was_stopped_ && wants_all_) give_up("count", msg::listing_was_stopped());
    verdict().finding = finding_;
  }

 private:
  void start_cover(std::uint64_t line) {
    if (grid_ || list_) return;
    if (covers_ == 0) require_only_claim(line);
    expect_grid();
    first_line_ = line;
  }

  void require_only_claim(std::uint64_t line) const {
    if (!finding_.empty() || grid_ || list_) reject("unreadable", msg::mixed_claims(), line);
  }

  void end_grid() {
    const Window& view = rules_.view;
    if (rows_ < view.height) {
      reject("wrong_size", msg::too_few_rows(rows_, view.height), last_line_,
             {{view.top + rows_, view.left}});
    }
    grid_->finish();
    grid_tally_.value().require_least_copies(first_line_);
  }

  void compare_list_with_grid() {
    const bool is_numbered = list_numbers_.cells > 0;
    const bool compares_numbers = is_numbered && list_numbers_.cells == grid_numbers_.cells;
    if ((compares_numbers && list_numbers_.sum != grid_numbers_.sum) ||
        (rules_.sees_all() && !grid_tally_.value().has_pieces_of(list_tally_.value()))) {
      reject("wrong_step", msg::list_differs_from_grid(), first_line_);
    }
    if (!compares_numbers && (is_numbered || !rules_.sees_all())) {
      doubt("steps", msg::list_not_compared());
    }
  }

  // Different tilings may look the same in a window, so those are not compared.
  void require_new(const Tally& tally) {
    ++covers_;
    if (!rules_.sees_all()) return;
    if (covers_ > 1 && rules_.problem.distinct && rules_.view.area() > kMostHeldPlaces) {
      throw Error(msg::too_large_to_compare(kMostHeldPlaces));
    }
    budget_.require_memory(covers_ * kBytesPerCover);
    const auto [earlier, is_new] = cover_by_print_.emplace(tally.fingerprint(), covers_);
    if (is_new) return;
    const auto& phrase = rules_.problem.distinct ? msg::tiling_symmetric : msg::tiling_repeated;
    reject("tiling_repeated", phrase(covers_, earlier->second), first_line_);
  }

  void judge_listing() {
    finding_ = rules_.sees_all() ? msg::listing_found(covers_) : msg::windows_found(covers_);
    if (was_stopped_) return;
    const std::optional<std::string> count = wants_all_ && rules_.problem.shard.count == 1
                                                 ? count_tilings(rules_, budget_)
                                                 : std::nullopt;
    if (!count) {
      doubt("count", wants_all_ ? msg::listing_out_of_reach() : msg::listing_not_counted());
    } else if (*count != std::to_string(covers_)) {
      reject("wrong_count", msg::listing_incomplete(covers_, *count), 0);
    } else if (rules_.sees_all()) {
      finding_ = msg::whole_listing_found(covers_);
    }
  }

  Message finding_of(const Tally& tally) const {
    const std::uint64_t pieces = tally.pieces();
    if (!rules_.sees_all()) {
      return is_classic_ ? msg::window_found(pieces) : msg::window_pieces_found(pieces);
    }
    if (rules_.gaps) return msg::packing_found(pieces, tally.covered(), rules_.board.cell_count());
    return rules_.has_only_ls() ? msg::cover_found(pieces) : msg::tiling_found(pieces);
  }

  bool wants_all_;
  TileRules rules_;
  const LabelNames& names_;
  Budget& budget_;
  FigureCheck figure_check_;
  bool is_classic_ = rules_.is_classic();
  bool expects_figures_ = false;
  bool was_stopped_ = false;

  // The tiling in hand. An answer with steps gives it both ways.
  CoverFigures figures_;
  std::optional<Tally> grid_tally_;
  std::unique_ptr<GridCheck> grid_;
  std::optional<Tally> list_tally_;
  std::optional<ListCheck> list_;
  Numbering grid_numbers_;
  Numbering list_numbers_;
  std::int64_t rows_ = 0;
  std::uint64_t first_line_ = 0;
  std::uint64_t last_line_ = 0;

  std::uint64_t covers_ = 0;
  std::map<Number, std::uint64_t> cover_by_print_;
  Message finding_;
};

}  // namespace

void judge_covers(const TileProblem& problem, bool wants_all, const LabelNames& names,
                  Verdict& verdict, Budget& budget, const std::function<void(CoverClaims&)>& read) {
  CoverCheck referee(problem, wants_all, names, verdict, budget);
  read(referee);
  referee.finish();
}

}  // namespace qipan::check
