// Feeds the kernel for L-trominoes, and words its faults.

#include <deque>

#include "check/kernel/grid_referee.hpp"
#include "check/spots.hpp"
#include "check/tile/grid_check.hpp"
#include "messages/check.hpp"

namespace qipan::check {
namespace {

using referee::Code;
using referee::GridReferee;

static_assert(GridReferee::Letter == LabelNames::kLetter &&
              GridReferee::SmallCross == LabelNames::kSmallCross &&
              GridReferee::LargeCross == LabelNames::kLargeCross &&
              GridReferee::MinusOne == LabelNames::kMinusOne &&
              GridReferee::Blank == LabelNames::kBlank);

constexpr std::size_t kRowsHeld = 5;  // the kernel's four, and the reader's

class TrominoCheck final : public GridCheck {
 public:
  using GridCheck::GridCheck;

  void row(std::span<const Label> labels, std::uint64_t line) override {
    budget_.require_memory(kRowsHeld * labels.size_bytes() + kernel_.bytes());
    missing_.clear();
    for_each_missing(next_row_++, [&](std::int64_t col) { missing_.push_back(col); });
    recent_lines_.push_back(line);
    if (recent_lines_.size() > kRowsHeld) recent_lines_.pop_front();
    report(kernel_.add_row(labels.data(), missing_));
  }

  void finish() override {
    report(kernel_.finish());
    tally_.lay_all(kernel_.pieces(), kernel_.digest());
  }

 private:
  void report(const referee::Finding& fault) const {
    if (!fault) return;
    const std::vector<Cell> cells = cells_of(fault);
    const std::string piece = names_.name_of(fault.subject);
    const std::int64_t age = next_row_ - cells.front().row;
    const std::uint64_t line = age <= std::ssize(recent_lines_) ? recent_lines_.end()[-age] : 0;
    switch (fault.code) {
      case Code::Bare:
        reject("uncovered", msg::cell_bare(cells.front()), line, cells);
      case Code::CoversMissing:
        reject("covers_missing", msg::covers_missing(cells.front(), piece), line, cells);
      case Code::NumberReused:
        reject("number_reused", msg::number_reused(piece, cells), line, cells);
      default:
        tally_.reject_shape(fault.subject, cells, line);
    }
  }

  GridReferee kernel_{
      {{view_.top, view_.left}, view_.height, view_.width, [this](referee::Spot spot) {
         return rules_.board.contains(cell_of(spot));
       }}};
  std::int64_t next_row_ = view_.top;
  std::deque<std::uint64_t> recent_lines_;
  std::vector<std::int64_t> missing_;
};

}  // namespace

std::unique_ptr<GridCheck> tromino_check(const TileRules& rules, const LabelNames& names,
                                         Tally& tally, Budget& budget) {
  return std::make_unique<TrominoCheck>(rules, names, tally, budget);
}

}  // namespace qipan::check
