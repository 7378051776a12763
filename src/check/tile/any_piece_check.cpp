// Judges a grid of any pieces by flooding each group of equal labels from its first cell.
//
// A group taller than every piece shows that within one extra row, so no more rows are held. Groups
// that may go on beyond a window wait until the end, since one piece can enter it several times.
// Time is linear in the cells.

#include <map>

#include "check/kernel/basics.hpp"
#include "check/tile/grid_check.hpp"
#include "messages/check.hpp"

namespace qipan::check {
namespace {

constexpr Label kDone = ~Label{0};
constexpr std::uint64_t kBytesPerCutCell = 160;  // at worst a group and a map node each

bool is_empty_mark(Label label) { return label == 0 || label >= LabelNames::kMinusOne; }
bool is_number(Label label) { return (label & LabelNames::kLetter) == 0; }

class AnyPieceCheck final : public GridCheck {
 public:
  using GridCheck::GridCheck;

  void row(std::span<const Label> labels, std::uint64_t line) override {
    budget_.require_memory((rows_.size() + 2) * labels.size_bytes() + numbers_.bytes() +
                           tally_.bytes() + cut_cells_ * kBytesPerCutCell);
    const std::int64_t row = top_ + std::ssize(rows_);
    rows_.push_back({{labels.begin(), labels.end()}, line});
    for_each_missing(row, [&](std::int64_t col) {
      const Cell cell{row, view_.left + col};
      const Label label = std::exchange(label_at(cell), kDone);
      if (!is_empty_mark(label) && label != LabelNames::kSmallCross &&
          label != LabelNames::kLargeCross) {
        reject("covers_missing", msg::covers_missing(cell, names_.name_of(label)), line, {cell});
      }
      missing_marks_.insert(label);
    });
    if (std::ssize(rows_) > rules_.tallest) judge_first_row();
  }

  void finish() override {
    while (!rows_.empty()) judge_first_row();
    for (const Group& group : doubtful_) {
      if (missing_marks_.contains(group.label) || (group.label == 0 && missing_marks_.size() == 0))
        reject_as_bare(group);
    }
    for (auto& entry : cut_by_label_) std::ranges::sort(entry.second);
    for (const Group& group : cut_) judge_cut(group);
  }

 private:
  struct Row {
    std::vector<Label> labels;
    std::uint64_t line;
  };

  struct Group {
    Label label = 0;
    std::vector<Cell> cells;
    std::uint64_t line = 0;
  };

  Label& label_at(Cell cell) {
    return rows_[static_cast<std::size_t>(cell.row - top_)]
        .labels[static_cast<std::size_t>(cell.col - view_.left)];
  }

  bool is_hidden(Cell cell) const { return !view_.contains(cell) && rules_.board.contains(cell); }

  [[noreturn]] static void reject_as_bare(const Group& group) {
    reject("uncovered", msg::cell_bare(group.cells.front()), group.line, group.cells);
  }

  void judge_first_row() {
    group_.line = rows_.front().line;
    for (Cell at{top_, view_.left}; at.col < view_.right(); ++at.col) {
      group_.label = label_at(at);
      if (group_.label == kDone) continue;
      budget_.tick();
      if (group_.label == LabelNames::kBlank || (rules_.gaps && is_empty_mark(group_.label))) {
        label_at(at) = kDone;
        tally_.leave_bare(at, group_.line);
      } else {
        gather(at);
        judge_group();
      }
    }
    rows_.erase(rows_.begin());
    ++top_;
  }

  // Stops soon after the group has outgrown every piece.
  void gather(Cell start) {
    const Window held{top_, view_.left, std::ssize(rows_), view_.width};
    std::vector<Cell>& cells = group_.cells;
    cells.assign(1, start);
    label_at(start) = kDone;
    for (std::size_t next = 0; next < cells.size() && cells.size() <= rules_.largest; ++next) {
      for (const Cell step : kSides) {
        const Cell near = cells[next] + step;
        if (!held.contains(near) || label_at(near) != group_.label) continue;
        label_at(near) = kDone;
        cells.push_back(near);
      }
    }
    std::ranges::sort(cells);
  }

  bool may_be_cut() const {
    if (rules_.sees_all() || group_.cells.size() >= rules_.largest) return false;
    // Its lower rows were not held, and no piece is this tall.
    if (group_.cells.back().row - top_ >= rules_.tallest) return false;
    return std::ranges::any_of(group_.cells, [&](Cell cell) {
      return std::ranges::any_of(kSides, [&](Cell step) { return is_hidden(cell + step); });
    });
  }

  void judge_group() {
    const Label label = group_.label;
    const bool cut = may_be_cut();
    const bool continues = cut && cut_by_label_.contains(label);
    const bool reused = is_number(label) && !continues && !numbers_.insert(label);
    if (is_empty_mark(label)) {
      // 0 and -1 may number a piece where the missing cells are marked otherwise.
      if (reused || (!cut && !rules_.kind_of(group_.cells))) reject_as_bare(group_);
      doubtful_.push_back(group_);
    }
    if (reused && (cut || rules_.kind_of(group_.cells))) reject_as_reused(group_);
    if (!cut) {
      tally_.lay(label, group_.cells, group_.line);
      return;
    }
    if (!continues || !is_number(label)) tally_.lay_cut(label);
    std::vector<Cell>& all = cut_by_label_[label];
    all.insert(all.end(), group_.cells.begin(), group_.cells.end());
    cut_cells_ += group_.cells.size();
    cut_.push_back(group_);
  }

  [[noreturn]] void reject_as_reused(const Group& group) const {
    reject("number_reused", msg::number_reused(names_.name_of(group.label), group.cells),
           group.line, group.cells);
  }

  // A number's groups are all one piece. A letter's group needs none of the others, but may use
  // them.
  void judge_cut(const Group& group) {
    const std::vector<Cell>& alike = cut_by_label_[group.label];
    const std::vector<Cell>& needed = is_number(group.label) ? alike : group.cells;
    if (completes(needed, alike)) return;
    if (needed.size() > group.cells.size() && completes(group.cells, alike)) {
      if (group.cells.front() != alike.front()) reject_as_reused(group);
      return;  // the fault is named at the number's next group
    }
    reject("wrong_shape", msg::not_part_of_piece(names_.name_of(group.label), group.cells),
           group.line, group.cells);
  }

  // Whether some piece has all of `needed`, and otherwise only hidden cells or those of `alike`.
  bool completes(const std::vector<Cell>& needed, const std::vector<Cell>& alike) {
    const auto fits = [&](const Outline& outline, Cell origin) {
      budget_.tick();
      std::size_t found = 0;
      for (const Cell offset : outline) {
        const Cell cell = origin + offset;
        if (found < needed.size() && needed[found] == cell) {
          ++found;
        } else if (!is_hidden(cell) && !holds_cell(alike, cell)) {
          return false;
        }
      }
      return found == needed.size();
    };
    for (const PieceKind& kind : rules_.kinds) {
      for (const Outline& outline : kind.outlines) {
        for (const Cell offset : outline) {
          if (fits(outline, needed.front() - offset)) return true;
        }
      }
    }
    return false;
  }

  std::int64_t top_ = view_.top;  // the first row held
  std::vector<Row> rows_;
  Group group_;
  referee::NumberSet numbers_;
  referee::NumberSet missing_marks_;
  std::vector<Group> doubtful_;  // those labelled 0 or -1
  std::vector<Group> cut_;
  std::map<Label, std::vector<Cell>> cut_by_label_;
  std::uint64_t cut_cells_ = 0;
};

}  // namespace

std::unique_ptr<GridCheck> any_piece_check(const TileRules& rules, const LabelNames& names,
                                           Tally& tally, Budget& budget) {
  return std::make_unique<AnyPieceCheck>(rules, names, tally, budget);
}

}  // namespace qipan::check
