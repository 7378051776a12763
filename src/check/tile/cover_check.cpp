#include "check/tile/cover_check.hpp"

#include <algorithm>

#include "check/tile/proof_check.hpp"
#include "messages/check.hpp"
#include "messages/common.hpp"

namespace qipan::check {
namespace {

constexpr std::int64_t kMostColumns = std::int64_t{1} << 22;
constexpr Number kMostCells = Number{1} << 40;
constexpr std::uint64_t kBytesPerCover = 80;

}  // namespace

CoverCheck::CoverCheck(const TileProblem& problem, const LabelNames& names, Budget& budget)
    : problem_(problem),
      rules_(problem, budget),
      names_(names),
      budget_(budget),
      is_classic_(rules_.is_classic()) {}

bool CoverCheck::is_count(std::string_view digits) const {
  const Window& view = rules_.view;
  if (!rules_.sees_all()) return false;
  // One row of n cells has too few tilings for their number to have n digits, unless n is 1.
  if (view.area() > 1) return view.height > 1 || std::ssize(digits) != view.width;
  const bool has_cell = rules_.board.cell_count() > 0;
  if (digits == "0") return rules_.needs_pieces() || (has_cell && !rules_.gaps);
  return !has_cell || rules_.smallest > 1;
}

void CoverCheck::expect_grid() const {
  if (rules_.view.width > kMostColumns || rules_.view.area() > kMostCells) {
    throw Error(msg::too_large_to_check(kMostColumns, kMostCells));
  }
}

void CoverCheck::start_cover(std::uint64_t line) {
  if (grid_ || list_) return;
  if (covers_ == 0) require_only_claim(line);
  expect_grid();
  first_line_ = line;
}

void CoverCheck::require_only_claim(std::uint64_t line) const {
  if (!finding_.empty() || grid_ || list_) reject("unreadable", msg::mixed_claims(), line);
}

void CoverCheck::row(std::span<const Label> labels, std::uint64_t line) {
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
}

void CoverCheck::piece(std::vector<Cell> cells, std::uint64_t line) {
  start_cover(line);
  ListCheck& list =
      list_ ? *list_
            : list_.emplace(rules_, list_tally_.emplace(rules_, names_, expects_figures_), budget_);
  list.piece(std::move(cells), line);
}

void CoverCheck::blank_line() {
  if (rows_ == rules_.view.height) end_cover({}, 0);
}

void CoverCheck::end_cover(const CoverFigures& figures, std::uint64_t line) {
  const Window& view = rules_.view;
  if (!grid_ && !list_) reject("unreadable", msg::empty_answer(), 0);
  if (list_ && list_tally_) {
    list_->finish(figures.bare.has_value());
    list_tally_->require_least_copies(0);
  }
  if (grid_ && grid_tally_) {
    if (rows_ < view.height) {
      reject("wrong_size", msg::too_few_rows(rows_, view.height), last_line_,
             {{view.top + rows_, view.left}});
    }
    grid_->finish();
    grid_tally_->require_least_copies(first_line_);
  }
  const Board& board = rules_.board;
  if (figures.rows.value_or(board.rows()) != static_cast<Number>(board.rows()) ||
      figures.cols.value_or(board.cols()) != static_cast<Number>(board.cols())) {
    reject("wrong_size", msg::other_board(board.rows(), board.cols()), line);
  }
  if (figures.window.value_or(view) != view) reject("wrong_size", msg::other_window(), line);
  Tally& tally = grid_ ? *grid_tally_ : *list_tally_;
  tally.compare(figures, line);
  require_new(tally);
  if (covers_ == 1) finding_ = finding_of(tally);
  grid_.reset();
  list_.reset();
  rows_ = 0;
}

// Different tilings may look the same in a window, so those are not compared.
void CoverCheck::require_new(const Tally& tally) {
  ++covers_;
  if (!rules_.sees_all()) return;
  if (covers_ > 1 && problem_.distinct && rules_.view.area() > kMostHeldPlaces) {
    throw Error(msg::too_large_to_compare(kMostHeldPlaces));
  }
  budget_.require_memory(covers_ * kBytesPerCover);
  const auto [earlier, is_new] = cover_by_print_.emplace(tally.fingerprint(), covers_);
  if (is_new) return;
  const auto& phrase = problem_.distinct ? msg::tiling_symmetric : msg::tiling_repeated;
  reject("tiling_repeated", phrase(covers_, earlier->second), first_line_);
}

Message CoverCheck::finding_of(const Tally& tally) const {
  const std::uint64_t pieces = tally.pieces();
  if (!rules_.sees_all()) {
    return is_classic_ ? msg::window_found(pieces) : msg::window_pieces_found(pieces);
  }
  if (rules_.gaps) return msg::packing_found(pieces, tally.covered(), rules_.board.cell_count());
  return rules_.has_only_ls() ? msg::cover_found(pieces) : msg::tiling_found(pieces);
}

void CoverCheck::no_cover(const ClaimedProof& proof, std::uint64_t line) {
  require_only_claim(line);
  finding_ = check_impossible(rules_, proof, line, budget_);
}

void CoverCheck::count(std::string_view digits, bool is_part, std::uint64_t line) {
  require_only_claim(line);
  if (is_part || problem_.shard.count > 1) throw Stopped{msg::part_not_checked()};
  if (problem_.pack) throw Stopped{msg::packings_not_counted()};
  finding_ = check_count(rules_, digits, line, budget_);
}

void CoverCheck::finish(Verdict& verdict) {
  if (was_stopped_ && finding_.empty()) throw Stopped{msg::nothing_claimed()};
  if (grid_ || list_ || finding_.empty()) end_cover({}, 0);
  if (covers_ > 1 || (covers_ == 1 && was_stopped_)) {
    finding_ = rules_.sees_all() ? msg::listing_found(covers_) : msg::windows_found(covers_);
  }
  verdict.finding = problem_.pack && covers_ > 0
                        ? msg::with_advice(finding_, msg::optimum_unchecked())
                        : finding_;
}

}  // namespace qipan::check
