#include <fmt/core.h>

#include <algorithm>

#include "draw/painters.hpp"
#include "draw/palette.hpp"

namespace qipan::draw {
namespace {

using Shows = TerminalStyle::Shows;

// Paper is the terminal's own background, with anything on it faint.
std::string escape_for(Ink ink) {
  constexpr int kBlack = 16;  // of the 256, which themes do not change
  constexpr int kWhite = 231;
  if (ink == Ink::Paper) return "\x1B[0;2m";
  return fmt::format("\x1B[38;5;{};48;5;{}m", ink == Ink::Missing ? kWhite : kBlack,
                     paint_of(ink).terminal);
}

std::string text_of(const SceneCell& cell, const TerminalStyle& style) {
  const bool shows_label =
      style.shows == Shows::LabelsOrZero || (style.shows == Shows::Labels && cell.has_label());
  if (shows_label && cell.ink != Ink::Marked) return cell.text();
  return {style.color && cell.ink == Ink::Paper ? ' ' : paint_of(cell.ink).mark};
}

}  // namespace

void paint_terminal(Scene& scene, const TerminalStyle& style, Output& output,
                    const Budget& budget) {
  const std::size_t columns = style.shows == Shows::Marks ? 1 : scene.label_length;
  budget.require_memory(static_cast<std::uint64_t>(scene.area.width) * scene.bytes_per_column);
  std::string line;
  for (std::int64_t row = 0; row < scene.area.height; ++row) {
    budget.poll();
    line.clear();
    std::optional<Ink> current;
    for (const SceneCell& cell : scene.next_row()) {
      if (style.color && current != cell.ink) {
        if (current == Ink::Paper) line += "\x1B[0m";
        line += escape_for(cell.ink);
        current = cell.ink;
      }
      const std::string text = text_of(cell, style);
      line.append(columns - std::min(columns, text.size()), ' ') += text;
      if (style.spaced) line += ' ';
    }
    if (style.spaced && !style.color) line.pop_back();
    output.write(line += style.color ? "\x1B[0m\n" : "\n");
  }
}

}  // namespace qipan::draw
