#include "io/seating/label_chart.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/utf8.hpp"
#include "io/numbers.hpp"
#include "io/seating/chart_words.hpp"
#include "io/seating/headings.hpp"
#include "messages/common.hpp"
#include "messages/tables.hpp"

namespace qipan::io {
namespace {

bool is_blank_mark(std::string_view text) {
  return text.find_first_not_of("#.-_/|*") == std::string_view::npos;
}

// Unlike `B2`, `142A` and `3-5`.
bool is_phrase(std::string_view text) {
  return std::any_of(text.begin(), text.end(),
                     [](char c) { return c == ' ' || c == '(' || c == '\n' || (c & 0x80) != 0; });
}

class ChartSorter {
 public:
  ChartSorter(const Sheet& sheet, std::string_view room_name) : chart_{entries_of(sheet)} {
    std::erase_if(seats_, [](const ChartEntry& entry) { return is_blank_mark(entry.text); });
    take_remarks();
    drop_titles(sheet, room_name);
    const auto numbered = std::count_if(seats_.begin(), seats_.end(), [](const ChartEntry& entry) {
      return has_digit(entry.text);
    });
    const bool labels_have_digits = 3 * numbered >= std::ssize(seats_);
    drop_if([&](const ChartEntry& entry) {
      return is_chart_heading(entry.text) || (labels_have_digits && !has_digit(entry.text));
    });
    drop_rare_phrases();
    drop_ruler(&Cell::row);
    drop_ruler(&Cell::col);
  }

  LabelChart take() && { return std::move(chart_); }

 private:
  template <class Test>
  void move_if(std::vector<ChartEntry>& others, Test test) {
    std::copy_if(seats_.begin(), seats_.end(), std::back_inserter(others), test);
    std::erase_if(seats_, test);
  }

  template <class Test>
  void drop_if(Test test) {
    move_if(chart_.captions, test);
  }

  // `B2 (broken)` is a gap, and `B2 (lefty)` is the seat `B2`.
  void take_remarks() {
    move_if(chart_.broken, [](const ChartEntry& entry) {
      const Remarked parts = split_remark(entry.text);
      return has_digit(parts.label) && !parts.remark.empty() && says_broken(parts.remark);
    });
    const std::vector<std::string_view> needs = words(kNeedHeadings, " ");
    for (ChartEntry& entry : seats_) {
      const Remarked parts = split_remark(entry.text);
      if (!parts.is_bracketed || !has_digit(parts.label)) continue;
      const auto need = std::find(needs.begin(), needs.end(), heading_key(parts.remark));
      if (need == needs.end()) continue;
      entry.need = *need;
      entry.text = std::string(parts.label);
    }
  }

  // A phrase whose words few other cells have is a caption if it counts something, or if it lies
  // outside the other seats and does not start with a label.
  void drop_rare_phrases() {
    std::map<std::string, std::size_t> uses;
    for (const ChartEntry& entry : seats_) {
      if (is_phrase(entry.text)) ++uses[word_of(entry.text)];
    }
    const auto is_rare = [&](const ChartEntry& entry) {
      return is_phrase(entry.text) && 3 * uses[word_of(entry.text)] <= seats_.size();
    };
    Cell least{kMaxSide, kMaxSide};
    Cell most;
    std::size_t usual = 0;
    for (const ChartEntry& entry : seats_) {
      if (is_rare(entry)) continue;
      ++usual;
      least = {std::min(least.row, entry.cell.row), std::min(least.col, entry.cell.col)};
      most = {std::max(most.row, entry.cell.row), std::max(most.col, entry.cell.col)};
    }
    const bool has_usual_form = 2 * usual > seats_.size();
    std::set<Cell> captions;
    for (const ChartEntry& entry : seats_) {
      if (!is_rare(entry)) continue;
      const std::string word = word_of(entry.text);
      const Remarked parts = split_remark(entry.text);
      const bool starts_with_label =
          has_digit(parts.label) && (parts.is_bracketed || is_letter(parts.label.front()));
      const bool is_inside = entry.cell.row >= least.row && entry.cell.row <= most.row &&
                             entry.cell.col >= least.col && entry.cell.col <= most.col;
      const bool is_lone = has_usual_form && uses[word] == 1;
      if (is_counting_word(word) || (is_lone && !is_inside && !starts_with_label)) {
        captions.insert(entry.cell);
      } else if (has_usual_form && (is_lone || starts_with_label)) {
        chart_.odd.push_back(entry);
      }
    }
    drop_if([&](const ChartEntry& entry) { return captions.contains(entry.cell); });
  }

  // Lines of words above the first row of seats.
  void drop_titles(const Sheet& sheet, std::string_view room_name) {
    constexpr std::uint32_t kMostTitleRows = 50;
    std::int64_t first_of_seats = 0;
    for (const TableRow& row : sheet.rows) {
      const std::string start = fold_width(row.text(0));
      const std::string last = fold_width(row.cells.back().text);
      const auto wordy =
          std::count_if(last.begin(), last.end(), [](char c) { return !is_digit(c); });
      const bool is_wide = row.index < kMostTitleRows &&
                           std::any_of(sheet.merges.begin(), sheet.merges.end(), [&](Merge merge) {
                             return merge.top == row.index && merge.right >= merge.left + 2;
                           });
      const bool is_name =
          lower_case(last) == lower_case(room_name) && sheet.rows.back().filled() > 1;
      const bool is_title = row.filled() == 1 && (wordy > 6 || is_wide || is_name);
      if (!is_title && !(start.ends_with(':') && row.filled() == 2)) break;
      first_of_seats = row.index + 1;
    }
    drop_if([&](const ChartEntry& entry) { return entry.cell.row < first_of_seats; });
  }

  // The first row or column, if it counts 1, 2, 3 beside labels that are no plain numbers, or that
  // use its numbers again.
  void drop_ruler(std::int64_t Cell::*axis) {
    std::int64_t first = kMaxSide;
    for (const ChartEntry& entry : seats_) first = std::min(first, entry.cell.*axis);
    std::set<std::int64_t> ruler;
    std::set<std::int64_t> others;
    std::size_t on_ruler = 0;
    std::size_t unnumbered = 0;
    for (const ChartEntry& entry : seats_) {
      const std::optional<std::int64_t> number = read_integer(entry.text);
      const bool is_on_ruler = entry.cell.*axis == first;
      on_ruler += is_on_ruler ? 1 : 0;
      unnumbered += number ? 0U : 1U;
      if (number) (is_on_ruler ? ruler : others).insert(*number);
    }
    const bool counts = on_ruler > 1 && ruler.size() == on_ruler && *ruler.begin() == 1 &&
                        *ruler.rbegin() == std::ssize(ruler);
    const bool stands_apart =
        2 * unnumbered > seats_.size() - on_ruler ||
        (others.size() > ruler.size() &&
         std::includes(others.begin(), others.end(), ruler.begin(), ruler.end()));
    if (counts && stands_apart)
      drop_if([&](const ChartEntry& entry) { return entry.cell.*axis == first; });
  }

  LabelChart chart_;
  std::vector<ChartEntry>& seats_ = chart_.seats;
};

}  // namespace

std::vector<ChartEntry> entries_of(const Sheet& sheet) {
  std::size_t count = 0;
  for (const TableRow& row : sheet.rows) count += row.filled();
  if (count > kMaxSeats) throw Error(msg::about(sheet.source, msg::chart_too_large(kMaxSeats)));
  std::vector<ChartEntry> entries;
  entries.reserve(count);
  for (const TableRow& row : sheet.rows) {
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      std::string text = fold_width(row.text(column));
      if (text.empty()) continue;
      entries.push_back(
          {{row.index, static_cast<std::int64_t>(column)}, std::move(text), row.line(column)});
    }
  }
  return entries;
}

LabelChart sort_chart(const Sheet& sheet, std::string_view room_name) {
  return ChartSorter(sheet, room_name).take();
}

}  // namespace qipan::io
