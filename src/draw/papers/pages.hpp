// The kinds of page that the papers have.
#pragma once

#include "draw/papers/chart.hpp"
#include "draw/pdf_canvas.hpp"

namespace qipan::draw {

struct Heading {
  std::string title;
  std::string subtitle;
  std::string remark{};
};

struct Press {
  PdfCanvas& canvas;
  Language language;
  const Budget& budget;

  std::string say(const Message& message) const { return message.in(language); }

  /// Starts page `index`, from 0, of a section of `count`. Returns the space left on it.
  Box begin_page(const Heading& heading, std::size_t index, std::size_t count,
                 bool is_landscape = false) const;
  static Box body(bool is_landscape);
};

struct PrintedList {
  struct Column {
    std::string heading;
    bool is_strong = false;  ///< What the reader has come for.
    bool is_quiet = false;
    double least_width = 0;  ///< In points, for a column that is filled in by hand.
  };
  struct Row {
    std::vector<std::string> cells;
    char initial = 0;  ///< Shown in the margin where it changes, if not 0.
  };

  std::vector<Column> columns{};
  std::vector<Row> rows{};
  /// Ruled for handwriting, with blanks for the invigilator at the foot.
  bool is_form = false;
};

/// In as many columns side by side as save paper and fit.
void print_list(const Press& press, const Heading& heading, const PrintedList& list);

/// One page if all can be read on it, and otherwise an overview followed by its parts.
void print_chart(const Press& press, const RoomPaper& paper);

/// To be cut out. Each room starts a page.
void print_desk_labels(const Press& press, const RoomPaper& paper,
                       const std::vector<std::string>& shown_headings);

/// The seats that are used or spare, in the order of their labels: 2 before 10, A before AA.
std::vector<std::size_t> taken_seats(const RoomPaper& paper);

}  // namespace qipan::draw
