// Each painter streams a scene in one format, holding a row or two.
#pragma once

#include "core/budget.hpp"
#include "draw/scene.hpp"
#include "qipan/stream.hpp"

namespace qipan::draw {

inline constexpr std::int64_t kMaxPictureSide = std::int64_t{1} << 15;
inline constexpr Number kMaxVectorCells = Number{1} << 22;
inline constexpr Number kMaxPdfCells = Number{1} << 18;
inline constexpr Number kMaxPngCells = Number{1} << 27;
/// What a painter and a few rows of cells take for each column, at most.
inline constexpr std::uint64_t kBytesPerColumn = 256;

struct TerminalStyle {
  /// An ink's own mark; or labels, with that mark or with 0 where there is none. A marked cell
  /// always shows its mark.
  enum class Shows { Marks, Labels, LabelsOrZero };

  Shows shows = Shows::Marks;
  bool spaced = true;  ///< A space follows each cell.
  bool color = true;
};

void paint_terminal(Scene& scene, const TerminalStyle& style, Output& output, const Budget& budget);
void paint_svg(Scene& scene, Language language, Output& output, const Budget& budget);
/// Holds the whole page. Returns a remark for the user, which is usually empty.
Message paint_pdf(Scene& scene, Language language, Output& output, const Budget& budget);
void paint_png(Scene& scene, Language language, Output& output, const Budget& budget);

}  // namespace qipan::draw
