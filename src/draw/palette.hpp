// The colours of each ink. Pieces are pale so that dark numbers and outlines read on all of them,
// and the outlines tell pieces apart for those who cannot tell the colours.
#pragma once

#include <array>

#include "draw/scene.hpp"

namespace qipan::draw {

using Rgb = std::uint32_t;  // 0xRRGGBB

inline constexpr Rgb kOutline = 0x26303B;

struct Paint {
  Rgb fill;
  Rgb text = kOutline;
  int terminal = 0;  ///< The nearest of xterm's 256 colours.
  char mark = ' ';   ///< For a terminal's cell that has no label.
};

inline constexpr std::array<Paint, kInkCount> kPaints{{
    {0x86B4E6, kOutline, 111, ' '},
    {0xF4A582, kOutline, 216, ' '},
    {0xF3DF8D, kOutline, 222, ' '},
    {0x6CC5A8, kOutline, 79, ' '},
    {0xF6B8CE, kOutline, 218, ' '},
    {0xB5E3F5, kOutline, 159, ' '},
    {0xC3D775, kOutline, 149, ' '},
    {0xBFA8E0, kOutline, 141, ' '},
    {0xD9BFA3, kOutline, 180, ' '},
    {0xB8C2CC, kOutline, 250, ' '},
    {0xC9F0CF, kOutline, 157, ' '},
    {kOutline, 0xFFFFFF, 236, '#'},  // Missing
    {0x4C8FD1, 0xFFFFFF, 75, 'O'},   // Desk
    {0xEAE7DD, kOutline, 255, '.'},  // Floor
    {0xE4572E, 0xFFFFFF, 202, 'X'},  // Marked
    {0xFFFFFF, kOutline, 231, '#'},  // Paper
}};

inline const Paint& paint_of(Ink ink) { return kPaints.at(static_cast<std::size_t>(ink)); }

}  // namespace qipan::draw
