// The right output for a judge's cases, from the shared solvers.
#pragma once

#include "game/octal/nim_table.hpp"
#include "judge/preset.hpp"
#include "qipan/tile.hpp"

namespace qipan::judge {

std::string answer_of(const Preset& preset, const std::vector<Case>& cases, const Budget& budget);

/// The recursive cover, row by row, numbered in the order laid.
std::vector<std::uint32_t> recursive_cover(const Case& problem,
                                           const QuadrantOrder& order = kTextbookOrder);
void append_cover(const Preset& preset, const Case& problem, std::string& text);

struct Stretch {
  std::int64_t start;
  std::int64_t length;
};

/// The position's unbroken rows, less the places within `reach` of a mark.
std::vector<Stretch> stretches_of(const Layout& layout, const Case& position,
                                  std::int64_t reach = 0);
/// In Treblecross: the cells that make three in a row at once, from 1.
std::vector<std::int64_t> finishing_cells(const Layout& layout, const Case& position);

/// Who wins a preset's game, from the nim-values of its rows.
class GameTable {
 public:
  GameTable(const Preset& preset, const Budget& budget) : preset_(preset), budget_(budget) {}

  bool wins(const Case& position);
  /// In Treblecross: the cells that win, from 1.
  std::vector<std::int64_t> winning_cells(const Case& position);

 private:
  Nimber value_of(std::int64_t row);
  Nimber value_of(const std::vector<Stretch>& stretches);

  const Preset& preset_;
  const Budget& budget_;
  OctalGame rules_ = parse_octal(preset_.game);
  game::NimTable table_{rules_};
};

}  // namespace qipan::judge
