// Cells as a text file or a workbook has them, before anything is known of their meaning.
#pragma once

#include "io/mentions.hpp"
#include "io/text/delimited.hpp"
#include "io/text/sampled_input.hpp"

namespace qipan::io {

inline constexpr std::size_t kMaxTableBytes = std::size_t{1} << 26;
/// Blank cells count where a filled one follows in their row.
inline constexpr std::size_t kMaxTableCells = std::size_t{1} << 22;
/// A header and a million records, in all the sheets of a file. Blank rows do not count.
inline constexpr std::size_t kMaxTableRows = 1'000'001;

using Notes = std::function<void(const Message&)>;

/// Why a cell's text may not be what its author meant.
enum class CellFlaw : std::uint8_t { None, ErrorValue, UnsavedFormula, UnknownFormat };

struct TableCell {
  std::string text;        ///< As it is shown: trimmed, with '\n' for line breaks.
  std::uint32_t line = 0;  ///< Where it starts, from 1. In a workbook this is the row's number.
  CellFlaw flaw = CellFlaw::None;
  bool is_number = false;  ///< A workbook holds it as `number`, which keeps only 15 digits.
  double number = 0;
};

inline bool has_text(const TableCell& cell) { return !cell.text.empty(); }

struct TableRow {
  std::vector<TableCell> cells;  ///< The last is filled.
  std::uint32_t index = 0;       ///< From 0, counting the blank rows too.
  std::uint32_t width = 0;       ///< In text, the cells with the trailing blank ones; else 0.
  bool is_hidden = false;        ///< Never set once `Reading::hidden_rows` has settled it.

  std::uint32_t line() const { return cells.front().line; }
  /// Empty past the last cell.
  std::string_view text(std::size_t column) const {
    return column < cells.size() ? std::string_view(cells[column].text) : std::string_view();
  }
  std::uint32_t line(std::size_t column) const {
    return column < cells.size() ? cells[column].line : cells.back().line;
  }
  /// Nothing unless a workbook holds the cell as a number.
  std::optional<double> number(std::size_t column) const {
    if (column >= cells.size() || !cells[column].is_number) return std::nullopt;
    return cells[column].number;
  }
  std::size_t filled() const {
    return static_cast<std::size_t>(std::ranges::count_if(cells, has_text));
  }
  std::string_view first_text() const { return std::ranges::find_if(cells, has_text)->text; }
};

/// Cells that a workbook shows as one. Rows are as in `TableRow::index`, and the ends are included.
struct Merge {
  std::uint32_t top = 0;
  std::uint32_t left = 0;
  std::uint32_t bottom = 0;
  std::uint32_t right = 0;
};

struct Sheet {
  std::string name{};            ///< Empty for text.
  std::string source{};          ///< What messages call it: `file`, or `file[sheet]` among several.
  std::vector<TableRow> rows{};  ///< Without the blank ones.
  std::vector<Merge> merges{};
  std::string separator{};  ///< Empty for a workbook, and for text of one column.
  std::vector<bool> hidden_columns{};
  HiddenRows hidden_rows = HiddenRows::Refuse;

  /// `message` after the source and the line.
  Message at(std::uint64_t line, const Message& message) const {
    return msg::at_line(source, line, message);
  }
  [[noreturn]] void fail(const TableRow& row, const Message& cause) const {
    io::fail(source, row.line(), cause);
  }

  /// For a row that gives a person or a seat. Refuses one that is hidden.
  void require_shown(const TableRow& row) const;
  /// For a cell of a chart that gives a seat, whose column can hide it too. False if it is skipped.
  bool takes_seat(const TableRow& row, std::size_t column) const;
  /// The text of a cell that is used. Refuses an error value, and a formula with no saved value.
  std::string_view value(const TableRow& row, std::size_t column) const;
  /// The same for an id or a label. Also refuses a number whose format is not understood.
  std::string_view label(const TableRow& row, std::size_t column) const;
};

/// Refuses more than `kMaxTableBytes`.
std::string read_whole(Input& input);
void require_table_bytes(std::string_view source, std::size_t bytes);
/// Refuses more than `kMaxTableCells`.
void require_table_cells(std::string_view source, std::size_t cells);

/// A cell whose value cannot be read.
struct CellError : Error {
  CellError(const Sheet& sheet, std::uint64_t line, const Message& why)
      : Error(sheet.at(line, why)), cause(why) {}

  Message cause;  ///< The message without its place.
};

/// A whole file, held so that it can be tried in more than one way.
class TableFile {
 public:
  /// Refuses a file that is too large, or neither text nor a workbook.
  explicit TableFile(Input& input);

  const std::string& name() const { return name_; }
  bool is_workbook() const { return is_workbook_; }
  /// UTF-8 with '\n'; empty for a workbook.
  std::string_view text() const { return is_workbook_ ? std::string_view() : bytes_; }

  /// The one that text is, or a workbook's visible sheets that are not blank, or only `wanted`.
  /// There is at least one, and each has a row. `hidden` is told of those that are not visible.
  std::vector<Sheet> sheets(std::string_view wanted = {}, Mentions* hidden = nullptr) const;

 private:
  std::string name_;
  HiddenRows hidden_rows_;
  std::string bytes_;
  bool is_workbook_ = false;
};

/// What a spreadsheet calls a cell, such as `B3`. `column` is from 0, and `row` from 1.
std::string cell_name(std::size_t column, std::uint32_t row);

/// Gathers a file's rows within the limits.
class RowBuilder {
 public:
  /// One that `only_counts` keeps nothing, and so finds a passed limit in no memory.
  explicit RowBuilder(std::string source, bool only_counts = false)
      : source_(std::move(source)), only_counts_(only_counts) {}

  /// The cell, until the next call; null if it is blank or not kept.
  TableCell* put(std::size_t column, std::string_view text, std::uint32_t line);
  /// Adds the cells put so far to `sheet`, unless all were blank.
  void end_row(Sheet& sheet, std::uint32_t index, std::uint32_t width = 0);

 private:
  std::string source_;
  bool only_counts_;
  std::vector<TableCell> cells_;
  std::size_t width_ = 0;  // of the row so far
  std::size_t row_count_ = 0;
  std::size_t cell_count_ = 0;
  std::size_t byte_count_ = 0;
};

/// The separator is the one that a `sep=` line names, or else the one that parts the most rows.
Sheet read_csv(std::string_view text, const std::string& source);

/// Text in columns, whose cells lie at least `least_spaces` apart. Nothing is quoted.
/// `first_index` is the number of lines that the file has before `text`.
Sheet read_aligned(std::string_view text, const std::string& source, std::size_t least_spaces,
                   std::uint32_t first_index = 0);

/// The visible sheets, or only the one called `wanted`.
std::vector<Sheet> read_xlsx(std::string_view bytes, const std::string& source,
                             std::string_view wanted, HiddenRows hidden_rows,
                             Mentions& hidden_sheets);

}  // namespace qipan::io
