// Boards drawn in text.

#include <algorithm>
#include <array>

#include "io/drawings/drawing.hpp"
#include "io/text/text_reader.hpp"
#include "messages/common.hpp"
#include "messages/drawings.hpp"

namespace qipan {
namespace io {
namespace {

// Up to this many places a board can be searched, and so is worth any memory.
constexpr std::uint64_t kSearchablePlaces = std::uint64_t{1} << 24;
constexpr std::size_t kMostGapsBeyond = std::size_t{1} << 21;

// All lines are as long, and none has a space: so a row of gaps would not have been left blank.
bool is_solid(std::string_view text) {
  std::int64_t width = 0;
  std::int64_t marks = 0;
  for_each_mark(text, [&](Cell at, std::string_view mark) {
    width = std::max(width, at.col + 1);
    marks += mark == " " ? 0 : 1;
  });
  return marks == width * (std::count(text.begin(), text.end(), '\n') + 1);
}

class BoardDrawing {
 public:
  BoardDrawing(Input& input, const DrawingOptions& options)
      : name_(input.name()),
        options_(options),
        cells_(fold_width(options.cells)),
        text_(read_drawing_text(input, options)),
        body_(below_title(text_, cells_)),
        rows_(body_) {
    const std::string_view title = std::string_view(text_).substr(0, text_.size() - body_.size());
    first_line_ += std::count(title.begin(), title.end(), '\n');
    note_skipped(title);
    const std::string_view drawing = above_footer(body_, cells_);
    note_skipped(body_.substr(drawing.size()));
    rows_ = body_ = drawing;
    if (!cells_.empty()) note_words();
    drop_separators();
    if (cells_.empty()) cells_ = find_cell_character();
    drop_blank_top();
  }

  DrawnBoard board(const std::function<void(const Board&)>& check_size) const {
    std::int64_t width = 0;
    for_each_mark(rows_, [&](Cell at, std::string_view) { width = std::max(width, at.col + 1); });
    if (width == 0) throw Error(msg::about(name_, msg::empty_drawing()));
    Board board(std::count(rows_.begin(), rows_.end(), '\n') + 1, width);
    if (check_size) check_size(board);
    const bool is_huge = board.bounds().area() > kSearchablePlaces;
    for_each_gap(board, [&](const Gap& gap) {
      if (is_huge && board.gaps().size() == kMostGapsBeyond) {
        throw Error(msg::about(name_, msg::too_many_gaps(kSearchablePlaces, kMostGapsBeyond)));
      }
      board.remove_gap(gap);
    });
    if (board.cell_count() == 0) throw Error(msg::about(name_, msg::empty_drawing()));
    return {std::move(board), static_cast<std::uint64_t>(first_line_)};
  }

 private:
  void note(const Message& remark) const {
    if (options_.on_note) options_.on_note(remark);
  }

  void note_skipped(std::string_view lines) const {
    while (!lines.empty()) {
      const std::string_view line = trim(take_line(lines));
      if (line.find_first_not_of(",;") == std::string_view::npos || declared_separator(line))
        continue;
      note(msg::about(name_, msg::title_skipped(excerpt(line))));
      return;
    }
  }

  // Such as `door` among cells drawn as `o`.
  void note_words() const {
    const auto is_cell = [&](std::string_view mark) {
      return cells_.find(mark) != std::string::npos;
    };
    const auto has_words = [&](const std::vector<std::string_view>& marks) {
      return std::any_of(marks.begin(), marks.end(), is_cell) &&
             std::count_if(marks.begin(), marks.end(), [&](std::string_view mark) {
               return is_word_character(mark) && !is_digit(mark.front()) && !is_cell(mark);
             }) >= 2;
    };
    if (!options_.on_note || !has_words(marks_of(body_))) return;
    std::int64_t number = first_line_;
    for (std::string_view rest = body_; !rest.empty(); ++number) {
      const std::string_view line = take_line(rest);
      if (!has_words(marks_of(line))) continue;
      note(msg::at_line(name_, number, msg::words_are_cells(excerpt(trim(line)))));
      return;
    }
  }

  void drop_separators() {
    compact_ = without_separators(body_);
    std::optional<SpacedColumns> columns = compact_ ? std::nullopt : find_spaced_columns(body_);
    if (columns && options_.spaced) {
      compact_ = std::move(columns->compact);
    } else if (columns) {
      note(cells_.empty() ? msg::about(name_, msg::wide_spacing(columns->step))
                          : msg::separators_are_gaps(name_));
    }
    if (compact_ && !cells_.empty() && !options_.spaced) {
      if (cells_.find_first_of(" \t,;") == std::string::npos) note(msg::separators_are_gaps(name_));
      compact_.reset();
    } else if (compact_ && !options_.spaced) {
      note(msg::separator_columns(name_));
    } else if (!compact_ && options_.spaced) {
      // Such as the rows of a printed array.
      compact_ = body_;
      std::erase_if(*compact_, [](char c) {
        return std::string_view(" \t,;|[]'\"").find(c) != std::string_view::npos;
      });
      compact_ = std::string(trim(*compact_));
    }
    if (compact_) rows_ = *compact_;
  }

  void drop_blank_top() {
    const std::size_t blank = rows_.find_first_not_of('\n');
    if (blank == 0 || blank == std::string_view::npos || !is_solid(rows_.substr(blank))) return;
    rows_.remove_prefix(blank);
    first_line_ += static_cast<std::int64_t>(blank);
    note(msg::about(name_, msg::blank_top_skipped()));
  }

  // The one character that the drawing is made of, or else '.'.
  std::string find_cell_character() const {
    const std::vector<std::string_view> marks = marks_of(rows_);
    if (std::count(marks.begin(), marks.end(), "\t") > 0) fail_at("\t", msg::tab_in_drawing());
    if (marks.size() == 1) return std::string(marks.front());
    const auto is_unknown = [](std::string_view mark) { return mark != "." && mark != "#"; };
    const auto unknown = std::find_if(marks.begin(), marks.end(), is_unknown);
    if (unknown == marks.end()) return ".";
    if (marks.size() == 2 && std::all_of(marks.begin(), marks.end(), is_unknown)) {
      const std::string likely(marks[1] == "1" ? marks[1] : marks[0]);
      fail_at(marks[0], msg::either_mark(marks[0], marks[1],
                                         "--cells '" + likely + (compact_ ? "' --spaced" : "'")));
    }
    const Message cause = msg::unexpected_in_drawing(*unknown);
    fail_at(*unknown, compact_ ? msg::with_advice(cause, msg::add_spaced()) : cause);
  }

  [[noreturn]] void fail_at(std::string_view mark, const Message& cause) const {
    const Cell place = first_place_of(mark, body_);
    throw Error(msg::at_column(name_, first_line_ + place.row, place.col + 1, cause));
  }

  template <class Visit>
  void for_each_gap(const Board& board, Visit visit) const {
    std::array<bool, 256> starts_cell{};
    for (const char byte : cells_) starts_cell[static_cast<unsigned char>(byte)] = true;
    Cell next;  // the first place that is not yet known to be a cell or a gap
    const auto gaps_until = [&](Cell end) {
      for (; next.row < end.row; next = {next.row + 1, 0}) {
        if (next.col < board.cols()) visit(Gap{next.row, next.col, board.cols() - next.col});
      }
      if (next.col < end.col) visit(Gap{next.row, next.col, end.col - next.col});
      next.col = end.col + 1;
    };
    for_each_mark(rows_, [&](Cell at, std::string_view mark) {
      if (starts_cell[static_cast<unsigned char>(mark.front())] &&
          (mark.size() == 1 || cells_.find(mark) != std::string::npos)) {
        gaps_until(at);
      }
    });
    gaps_until({board.rows(), 0});
  }

  std::string name_;
  const DrawingOptions& options_;
  std::string cells_;
  std::string text_;
  std::string_view body_;  // `text_` without its titles
  std::optional<std::string> compact_;
  std::string_view rows_;  // of `body_` or `compact_`, one character a place
  std::int64_t first_line_ = 1;
};

}  // namespace

DrawnBoard read_drawn_board(Input& input, const DrawingOptions& options,
                            const std::function<void(const Board&)>& check_size) {
  return BoardDrawing(input, options).board(check_size);
}

}  // namespace io

Board read_board(Input& drawing, const DrawingOptions& options) {
  return io::read_drawn_board(drawing, options).board;
}

}  // namespace qipan
