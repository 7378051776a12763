// Judges a grid of labels as a cover by L-trominoes, in reading order and four rows at a time.
//
// A piece is a connected group of equal labels. A number marks one piece only, while a letter may
// come again elsewhere. 0 and -1 mean "no piece", unless the missing cells are marked otherwise.
#pragma once

#include <array>
#include <utility>

#include "tromino.hpp"

namespace referee {

class GridReferee {
 public:
  // NOLINTNEXTLINE(performance-enum-size): static members would need definitions in C++14
  enum Mark : std::uint64_t {
    Zero = 0,
    Letter = std::uint64_t{1} << 61,  // a flag
    SmallCross = Letter,
    LargeCross = Letter | 1,
    MinusOne = std::uint64_t{1} << 62,
    Blank = MinusOne | 1,
  };

  explicit GridReferee(View view) : view_(std::move(view)) {}

  /// `labels` has one entry for each column in view, and `missing` lists the columns, counted from
  /// the first in view, that are no cells.
  Finding add_row(const std::uint64_t* labels, const std::vector<std::int64_t>& missing) {
    Row& row = rows_[held_++];
    row.labels.assign(1, Done);
    row.labels.insert(row.labels.end(), labels, labels + view_.width);
    row.labels.push_back(Done);
    row.intruded.clear();
    for (const std::int64_t col : missing) {
      std::uint64_t& label = row.labels[static_cast<std::size_t>(col) + 1];
      if (label == Zero || label == MinusOne || label == Blank || label == SmallCross ||
          label == LargeCross) {
        missing_marks_.insert(label);
        label = Done;
      } else {
        row.intruded.push_back(col);
      }
    }
    return held_ == rows_.size() ? judge_first_row() : Finding{};
  }

  /// After the last row.
  Finding finish() {
    while (held_ > 0) {
      if (Finding fault = judge_first_row()) return fault;
    }
    for (const Finding& piece : doubtful_) {
      const bool marks_missing = missing_marks_.contains(piece.subject);
      if (marks_missing || (piece.subject == Zero && missing_marks_.size() == 0)) return piece;
    }
    return {};
  }

  std::uint64_t pieces() const { return pieces_; }
  /// The sum of `scrambled(l_code(...))` over the pieces: the same however they are numbered.
  std::uint64_t digest() const { return digest_; }
  std::uint64_t bytes() const { return numbers_.bytes(); }

 private:
  enum : std::uint64_t { Done = ~std::uint64_t{0} };

  struct Row {
    std::vector<std::uint64_t> labels;   // with a `Done` at each end
    std::vector<std::int64_t> intruded;  // missing cells that carry a piece's label
  };

  struct Place {
    std::size_t row;
    std::size_t index;
  };

  Finding judge_first_row() {
    bool any_intruded = false;
    for (std::size_t row = 0; row < held_; ++row) any_intruded |= !rows_[row].intruded.empty();
    const std::vector<std::uint64_t>& labels = rows_[0].labels;
    for (std::size_t index = 1; index + 1 < labels.size(); ++index) {
      const std::uint64_t label = labels[index];
      if (label == Done) continue;
      gather({0, index}, label);
      const bool ordinary = label - 1 < MinusOne - 1;
      if (!ordinary || any_intruded || !is_whole_l()) {
        if (Finding fault = judge_closely(label)) return fault;
      }
      if ((label & Letter) == 0 && !numbers_.insert(label)) {
        return {ordinary ? Code::NumberReused : Code::Bare, spots(), label};
      }
      ++pieces_;
      digest_ += scrambled(l_code(spot_of(group_[0]), spot_of(group_[1]), spot_of(group_[2])));
    }
    std::rotate(rows_.begin(), rows_.begin() + 1, rows_.end());
    --held_;
    ++judged_;
    return {};
  }

  // Marks the cells done as it finds them. Any group of over three shows a fourth in the rows held.
  void gather(Place start, std::uint64_t label) {
    size_ = 0;
    const auto visit = [&](std::size_t row, std::size_t index) {
      if (rows_[row].labels[index] != label) return;
      rows_[row].labels[index] = Done;
      group_[size_++] = {row, index};
    };
    visit(start.row, start.index);
    for (std::size_t next = 0; next < size_ && size_ + 4 <= group_.size(); ++next) {
      const Place at = group_[next];
      visit(at.row, at.index + 1);
      if (at.row + 1 < held_) visit(at.row + 1, at.index);
      if (at.row == 0) continue;
      visit(at.row, at.index - 1);
      visit(at.row - 1, at.index);
    }
  }

  Spot spot_of(Place place) const {
    return {view_.corner.row + judged_ + static_cast<std::int64_t>(place.row),
            view_.corner.col + static_cast<std::int64_t>(place.index) - 1};
  }

  // Three connected cells make an L unless they are in line.
  bool is_whole_l() const { return size_ == 3 && std::max(group_[1].row, group_[2].row) == 1; }

  std::vector<Spot> spots() const {
    std::vector<Spot> cells;
    cells.reserve(size_);
    for (std::size_t i = 0; i < size_; ++i) cells.push_back(spot_of(group_[i]));
    std::sort(cells.begin(), cells.end());
    return cells;
  }

  Finding judge_closely(std::uint64_t label) {
    const std::vector<Spot> cells = spots();
    for (const Spot cell : cells) {
      if (!view_.on_board(cell)) return {Code::CoversMissing, {cell}, label};
    }
    const bool fits = is_whole_l() || (size_ < 3 && completes_out_of_view(cells, view_));
    if (label == Zero || label >= MinusOne) {
      Finding bare{Code::Bare, cells, label};
      if (!fits || label == Blank) return bare;
      doubtful_.push_back(std::move(bare));
    }
    if (fits) return {};
    if (size_ == 3) return {Code::NotAnL, cells, label};
    return {size_ < 3 ? Code::TooSmall : Code::TooLarge, cells, label};
  }

  View view_;
  std::array<Row, 4> rows_;
  std::size_t held_ = 0;
  std::int64_t judged_ = 0;
  std::array<Place, 12> group_{};
  std::size_t size_ = 0;
  NumberSet numbers_;
  NumberSet missing_marks_;
  std::vector<Finding> doubtful_;  // pieces labelled 0 or -1
  std::uint64_t pieces_ = 0;
  std::uint64_t digest_ = 0;
};

}  // namespace referee
