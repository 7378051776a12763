// Tells a layout's titles from lines such as `Row A: A1 A3`, which hold seats after their words.
#pragma once

#include <string_view>

#include "qipan/board.hpp"

namespace qipan::io {

inline constexpr std::string_view kListSeparators = " \t,;()[]\"'";

/// Whether a drawing shows an unused place so.
bool is_empty_place(std::string_view mark);

struct LayoutLine {
  enum class Kind {
    Plain,      ///< It has no caption.
    Title,      ///< It has no seats.
    Captioned,  ///< `seats` are labels, pairs or a drawn row.
    Unclear,    ///< It has seats, but its words do not say that they are the used ones.
  };
  Kind kind = Kind::Plain;
  std::string_view seats{};
};

LayoutLine read_layout_line(std::string_view line, const Board& room);

}  // namespace qipan::io
