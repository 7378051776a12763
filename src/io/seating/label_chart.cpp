#include "io/seating/label_chart.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/utf8.hpp"
#include "io/seating/chart_rulers.hpp"
#include "io/seating/chart_words.hpp"
#include "io/seating/headings.hpp"
#include "io/tables/columns.hpp"
#include "messages/common.hpp"
#include "messages/rooms.hpp"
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

bool is_bare_number(const ChartEntry& entry) { return is_all_digits(entry.text); }

class ChartSorter {
 public:
  ChartSorter(const Sheet& sheet, std::string_view room_name) : chart_{entries_of(sheet)} {
    std::erase_if(seats_, [](const ChartEntry& entry) { return is_blank_mark(entry.text); });
    take_remarks();
    drop_titles(sheet, room_name);
    drop_totals(sheet);
    drop_values();
    drop_room_names();
    drop_frame_of_words();
    const auto numbered = std::count_if(seats_.begin(), seats_.end(), [](const ChartEntry& entry) {
      return has_digit(entry.text);
    });
    const bool labels_have_digits = 3 * numbered >= std::ssize(seats_);
    drop_if([&](const ChartEntry& entry) {
      return is_chart_heading(entry.text) || (labels_have_digits && !has_digit(entry.text));
    });
    drop_rare_phrases();
    judge_lone_rows();
    drop_rulers();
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

  // The numbers of a closing row such as `Total,8,8,7`.
  void drop_totals(const Sheet& sheet) {
    if (sheet.rows.size() < 2 || !is_total(sheet.rows.back())) return;
    drop_if([&](const ChartEntry& entry) {
      return entry.cell.row == sheet.rows.back().index &&
             (is_bare_number(entry) || !has_digit(entry.text));
    });
  }

  // The cell after `Room` or `Capacity`, unless more labels follow it.
  void drop_values() {
    std::set<Cell> captions;
    bool follows_seats = false;
    for (std::size_t at = 0; at + 1 < seats_.size(); ++at) {
      const ChartEntry& key = seats_[at];
      const ChartEntry& value = seats_[at + 1];
      if (at > 0 && seats_[at - 1].cell.row != key.cell.row) follows_seats = false;
      const bool ends = at + 2 == seats_.size() || seats_[at + 2].cell.row != key.cell.row ||
                        asks_for_value(seats_[at + 2].text) || !has_digit(seats_[at + 2].text);
      // A `Hall` between seats is a way to walk.
      if (value.cell.row == key.cell.row && ends && asks_for_value(key.text) &&
          (!follows_seats || is_counting_word(word_of(key.text)))) {
        captions.insert({key.cell, value.cell});
      } else if (!captions.contains(key.cell)) {
        follows_seats = follows_seats || has_digit(key.text);
      }
    }
    drop_if([&](const ChartEntry& entry) { return captions.contains(entry.cell); });
  }

  void drop_room_names() {
    const auto names_room = [](const ChartEntry& entry) {
      return room_named(entry.text).has_value();
    };
    const auto count = std::count_if(seats_.begin(), seats_.end(), names_room);
    if (count > 0 && 2 * count <= std::ssize(seats_)) drop_if(names_room);
  }

  // Two rulers round labels that have no digits must not pass for the seats.
  void drop_frame_of_words() {
    const auto is_word = [](const ChartEntry& entry) { return !has_digit(entry.text); };
    if (3 * std::count_if(seats_.begin(), seats_.end(), is_word) < std::ssize(seats_)) return;
    const std::vector<ChartLine> lines = find_rulers(seats_).sure;
    if (lines.empty() || lines.front().is_row == lines.back().is_row) return;
    drop_if([&](const ChartEntry& entry) { return is_on(lines, entry); });
  }

  // A cell alone in the first or last row, and unlike all the others. `A101` on top is a title, but
  // `W1` may well be a seat.
  void judge_lone_rows() {
    constexpr std::int64_t kLeastRoomNumber = 100;
    constexpr std::int64_t kMostSkipped = 10;
    for (const bool is_top : {true, false}) {
      if (seats_.size() < 3) return;
      const ChartEntry lone = is_top ? seats_.front() : seats_.back();
      if (seats_[is_top ? 1 : seats_.size() - 2].cell.row == lone.cell.row) continue;
      const std::string shape = shape_of(lone.text);
      bool is_unlike = has_digit(lone.text);
      bool is_wide = false;
      std::int64_t most = 0;
      for (const ChartEntry& entry : seats_) {
        if (entry.cell == lone.cell) continue;
        is_unlike = is_unlike && shape_of(entry.text) != shape;
        is_wide = is_wide || entry.cell.col != seats_[1].cell.col;
        most = std::max(most, largest_number(entry.text));
      }
      const std::int64_t number = largest_number(lone.text);
      const bool is_room_number = number >= kLeastRoomNumber;
      const bool is_far = is_room_number && most < kLeastRoomNumber && number > most + kMostSkipped;
      if (is_top && is_wide && is_room_number && (is_unlike || is_far)) {
        drop_if([&](const ChartEntry& entry) { return entry.cell == lone.cell; });
      } else if (is_unlike || is_far) {
        chart_.odd.push_back(lone);
      }
    }
  }

  void drop_rulers() {
    const Rulers rulers = find_rulers(seats_);
    drop_lines(rulers.sure);
    // Twice, for both ends may have one.
    for (const bool is_row : {true, false, true, false})
      drop_lines(find_repeating_ruler(seats_, is_row));
    // A few bare numbers among other labels may count rows of uneven length.
    const bool are_few =
        3 * std::count_if(seats_.begin(), seats_.end(), is_bare_number) <= std::ssize(seats_);
    std::copy_if(seats_.begin(), seats_.end(), std::back_inserter(chart_.odd),
                 [&](const ChartEntry& entry) {
                   return is_on(rulers.doubtful, entry) || (are_few && is_bare_number(entry));
                 });
  }

  void drop_lines(const std::vector<ChartLine>& lines) {
    const auto is_dropped = [&](const ChartEntry& entry) { return is_on(lines, entry); };
    drop_if(is_dropped);
    std::erase_if(chart_.odd, is_dropped);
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
