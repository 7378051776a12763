// Layouts in text: titles, and then a drawing of the room or a list of the used seats.

#include "board/grid_board.hpp"
#include "board/seat_label.hpp"
#include "board/sheet_spelling.hpp"
#include "io/answers/clutter.hpp"
#include "io/seating/layouts/seat_drawing.hpp"
#include "io/text/numbers.hpp"
#include "messages/check.hpp"
#include "messages/saved_plans.hpp"

namespace qipan::io {
namespace {

constexpr std::string_view kBetweenLabels = " \t,;[]\"";
// A caption of these words alone, perhaps with a row's name, says that the used seats follow.
constexpr std::string_view kUsedWords =
    "my the seat seats desks used kept keep chosen occupied answer layout solution "
    "座位 座位号 答案 答 保留 使用 布局 安排 座位安排 保留的座位 保留的课桌 使用的座位";
// What follows one of these is not a used seat, even if it looks like one.
constexpr std::string_view kOtherWords =
    "room hall name id class group date size problem question spare removed empty unused broken "
    "教室 考场 姓名 学号 班级 日期 搬走 空出 空位";

// `Row A`, `B` or `第一排`.
bool names_a_row(const std::vector<std::string_view>& caption) {
  if (caption.empty() || caption.size() > 3) return false;
  return (caption.size() == 1 && caption[0].size() == 1) ||
         (caption.size() == 2 && (caption[0] == "row" || caption[1] == "row")) ||
         ((caption.back().ends_with("排") || caption.back().ends_with("行")) &&
          !caption.back().ends_with("安排"));
}

class LayoutText {
 public:
  explicit LayoutText(SeatDraft& answer) : venue_(answer.venue), answer_(answer) {}

  void add(std::string_view raw, std::uint64_t number) {
    std::string text = without_colors(raw);
    if (!is_ascii(text)) text = fold_width(text);
    if (!take_off_borders(text)) return;
    if (is_clutter(text)) {
      if (is_empty_row(text)) lines_.push_back({std::move(text), number});
      return;
    }
    if (answer_.has_legend && venue_.rooms.size() > 1 && text.ends_with(':')) {
      return start_room(text.substr(0, text.size() - 1), number);
    }
    take_off_bullet(text);
    const bool may_have_words = !has_seats_ || has_captions_ || contains(text, ':');
    if (may_have_words && !has_odd_label(text) && !take_off_words(text, number)) {
      if (!has_seats_) lines_.clear();
      return;
    }
    has_seats_ = true;
    lines_.push_back({std::move(text), number});
  }

  void finish() {
    if (!std::exchange(has_seats_, false)) return;
    const DrawnLine& first = *std::ranges::find_if_not(lines_, is_clutter, &DrawnLine::text);
    const std::vector<std::string_view> parts = words(first.text, kListSeparators);
    const Room* const room = venue_.rooms.empty() ? nullptr : &venue_.rooms[room_];
    const bool is_grid = room == nullptr || (room->grid && (venue_.rooms.size() == 1 || is_named_));
    const bool is_pair =
        is_grid && parts.size() == 2 && is_all_digits(parts[0]) && contains(first.text, ',');
    const bool has_labels = !answer_.has_legend && !column_first_ && !is_pair &&
                            (parts.empty() || is_place(parts.front()) || has_odd_label(first.text));
    if (has_labels || !is_grid) return read_list(true, first);
    const Board board =
        room == nullptr ? *venue_.board : board_of(room->grid.value_or(RoomGrid{}), room->seats);
    if (!answer_.has_legend && (column_first_ || holds_pairs(lines_, first, board))) {
      return read_list(false, first);
    }
    answer_.drawings.push_back({room_});
    read_seat_drawing(std::move(lines_), board, answer_);
  }

 private:
  void start_room(const std::string& name, std::uint64_t number) {
    finish();
    lines_.clear();
    LooseIndex names;
    for (std::size_t room = 0; room < venue_.rooms.size(); ++room) {
      names.add(fold_width(printable(venue_.rooms[room].name)), room);
    }
    const std::optional<std::size_t> room = names.find(name);
    if (!room) reject("no_such_room", msg::answer_room_unknown(excerpt(name)), number);
    room_ = *room;
    is_named_ = true;
  }

  // A row of a Markdown table becomes one of CSV. False for the table's rule.
  bool take_off_borders(std::string& text) {
    const std::string_view row = trim(text);
    if (row.size() < 3 || !row.starts_with('|') || !row.ends_with('|')) {
      return !is_table_rule(row, false);
    }
    if (is_table_rule(row, ++table_rows_ == 2)) return false;
    text = std::string(row.substr(1, row.size() - 2));
    std::ranges::replace(text, '|', ',');
    return true;
  }

  // As in `- A1`, `2. A3` or `2,A3`.
  void take_off_bullet(std::string& text) {
    const std::size_t end = text.find_first_not_of("0123456789-*.), \t");
    if (end == 0 || end == kAbsent || !is_letter(text[end])) return;
    const std::vector<std::string_view> bullet = words({text.data(), end}, ".), \t");
    const std::string_view rest = std::string_view(text).substr(end);
    if (bullet.size() == 1 && !is_digit(text[end - 1]) && !is_in_rooms(bullet[0]) &&
        is_place(rest.substr(0, rest.find_first_of(kListSeparators)))) {
      text.erase(0, end);
    }
  }

  bool is_in_rooms(std::string_view word) {
    if (venue_.board != nullptr) {
      const std::optional<Cell> cell = cell_of_label(word);
      return cell && venue_.board->contains(*cell);
    }
    if (labels_.empty()) {
      for (const Room& room : venue_.rooms) {
        for (const RoomSeat& seat : room.seats) labels_.insert(lower_case(seat.label));
      }
    }
    return labels_.contains(lower_case(word));
  }

  // A room's own labels may look like words, as `Desk 1` and `B2(new)` do.
  bool has_odd_label(std::string_view line) {
    if (venue_.board != nullptr || answer_.has_legend) return false;
    const std::string_view whole = trim(line);
    const std::string_view first = whole.substr(0, whole.find_first_of(kBetweenLabels));
    return (whole != first && is_in_rooms(whole)) || (has_any(first, "():'") && is_in_rooms(first));
  }

  bool is_label(std::string_view word) { return cell_of_label(word) || is_in_rooms(word); }

  // `ROOM:LABEL` too.
  bool is_place(std::string_view word) {
    return is_label(venue_.rooms.size() > 1 ? word.substr(word.rfind(':') + 1) : word);
  }

  // Words have two different letters between them, which a row of marks has not.
  bool has_words(std::string_view text) {
    std::string_view first;
    if (has_only(text, "O.#0123456789, ")) return false;
    for (const std::string_view word : words(text, kListSeparators)) {
      if (is_place(word)) continue;
      if (contains(word, ':')) return true;
      if (contains(word, "..") || read_integer(word)) continue;
      for (const std::string_view mark : characters(word)) {
        if (!(is_letter(mark[0]) || mark.size() > 1) || is_empty_place(mark)) continue;
        if (first.empty()) first = mark;
        if (mark != first) return true;
      }
    }
    return false;
  }

  // Leaves the seats of a line. False if it has none.
  bool take_off_words(std::string& text, std::uint64_t number) {
    if (answer_.has_legend && has_only(text, "O+.# ")) return true;
    if (read_plan_sentence(text, number, answer_)) return false;
    if (!has_seats_ && read_heading(text)) return false;
    if (column_first_ || !has_words(text)) return true;

    const std::size_t colon = text.find(':');
    std::size_t end = std::min(colon, text.size());
    for (const std::string_view word : words({text.data(), end}, kListSeparators)) {
      if (colon != kAbsent || !cell_of_label(word)) continue;
      end = std::min(end, static_cast<std::size_t>(word.data() - text.data()));
    }
    const std::string caption = lower_case(text.substr(0, end));
    const std::vector<std::string_view> said = words(caption, kListSeparators);
    const std::string value(trim(std::string_view(text).substr(end == colon ? end + 1 : end)));
    const std::vector<std::string_view> parts = words(value, kListSeparators);
    const bool is_row = names_a_row(said);
    const auto says_used = [](std::string_view word) { return is_one_of(word, kUsedWords); };
    const bool is_used = !said.empty() && std::ranges::all_of(said, says_used);
    const bool are_numbers = std::all_of(parts.begin(), parts.end(), read_integer);
    const bool are_seats = !parts.empty() && !has_words(value) &&
                           (are_numbers ? parts.size() > 1 : !is_digit(value.front()));
    // The legend of a whole result starts like a caption too.
    if (number == answer_.open_line && answer_.find("farthest_sum") != nullptr) {
      reject("cut_short", msg::plan_cut_short(), number);
    }
    const bool is_drawn_in_bits = has_only(value, "01 ");
    if ((is_used && are_seats) || (is_row && (is_drawn_in_bits || (are_seats && !are_numbers)))) {
      has_captions_ = true;
      text = value;
      if (value.empty() && has_seats_) lines_.push_back({"", number});
      return !value.empty();
    }
    // After `Room 1:` come its seats, if anything.
    const bool is_other = !said.empty() && is_one_of(said.front(), kOtherWords) &&
                          !(said.size() > 1 && is_digit(said[1].front()) && are_seats);
    const bool is_detail =
        text.starts_with("  ") && answer_.figures.size() > 1 && answer_.figures[1].key == "seats";
    if (has_seats_ || (!is_detail && !(is_other && !has_words(value)) &&
                       ((are_seats && !is_label(parts.front())) || names_a_seat(text)))) {
      reject("unreadable", msg::title_or_seats(excerpt(trim(text))), number);
    }
    if (is_used && are_numbers && parts.size() == 1 &&
        is_one_of(said.back(), "used kept occupied 保留 使用")) {
      answer_.figures.push_back({"used", value, number});
    } else if (!value.empty() || !(is_used || is_row || only_heads_answer(text))) {
      answer_.figures.push_back({"title", std::string(trim(text)), number});
    }
    return false;
  }

  bool names_a_seat(std::string_view text) {
    return std::ranges::any_of(words(text, " \t,;:()[]\"'"), [&](std::string_view word) {
      return !is_all_digits(word) && is_in_rooms(word);
    });
  }

  bool read_heading(std::string_view text) {
    std::string heading;
    for (const std::string_view word : words(text.substr(0, 64), kListSeparators)) {
      heading += lower_case(word) + '/';
    }
    const bool is_turned = is_one_of(heading, "x/y/ col/row/ column/row/ 列/行/");
    if (!is_turned && !is_one_of(heading, "y/x/ row/col/ row/column/ 行/列/")) return false;
    column_first_ = is_turned;
    return true;
  }

  void read_list(bool has_labels, const DrawnLine& first) {
    std::ptrdiff_t depth = 0;
    for (const auto& [text, number] : lines_) {
      for (const char c : text) depth += c == '[' || c == '(' ? 1 : c == ']' || c == ')' ? -1 : 0;
      const bool has_own_labels = venue_.board == nullptr && has_labels;
      const auto parts = has_own_labels && is_in_rooms(trim(text))
                             ? std::vector{trim(text)}
                             : words(text, has_own_labels ? kBetweenLabels : kListSeparators);
      for (std::size_t i = 0; i < parts.size(); ++i) {
        answer_.has_list = true;
        const std::string_view word = parts[i];
        const std::optional<std::int64_t> one = read_integer(word);
        if (has_own_labels || cell_of_label(word)) {
          answer_.add_seat({.room = {}, .label = std::string(word), .line = number});
          continue;
        }
        const auto other = ++i < parts.size() ? read_integer(parts[i]) : std::nullopt;
        if (!one || !other) reject("unreadable", msg::not_a_seat(excerpt(word)), number);
        answer_.add_cell({column_first_ == true ? Cell{*other, *one} : Cell{*one, *other}, number},
                         answer_.cells);
      }
    }
    if (depth != 0) reject("unreadable", msg::brackets_unmatched(), first.number);
  }

  const Venue& venue_;
  SeatDraft& answer_;
  std::vector<DrawnLine> lines_;  // since the last title
  std::set<std::string> labels_;
  std::optional<bool> column_first_;  // set by a heading over pairs
  std::size_t room_ = 0;
  std::uint64_t table_rows_ = 0;
  bool is_named_ = false;
  bool has_seats_ = false;
  bool has_captions_ = false;
};

}  // namespace

void read_layout_text(std::string_view text, SeatDraft& answer) {
  LayoutText layout(answer);
  for (std::uint64_t number = 1; !text.empty(); ++number) {
    if (number % 4096 == 0) answer.budget.poll();
    layout.add(take_line(text), number);
  }
  layout.finish();
}

}  // namespace qipan::io
