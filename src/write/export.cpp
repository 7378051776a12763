// Tiling problems for other solvers.

#include "qipan/export.hpp"

#include <fmt/format.h>

#include "core/utf8.hpp"
#include "tile/find/find.hpp"
#include "tile/task.hpp"
#include "write/report.hpp"

namespace qipan {
namespace {

// Knuth's programs keep eight characters of a name, so large boards number their places instead.
std::string cell_item(const Puzzle& puzzle, Place place) {
  const Square at = puzzle.square_at(place);
  constexpr int kLongestSide = 1000;
  if (puzzle.rows <= kLongestSide && puzzle.cols <= kLongestSide) {
    return fmt::format("r{}c{}", at.row, at.col);
  }
  return fmt::format("c{:x}", puzzle.reading_index(at));
}

std::string piece_item(std::size_t kind) { return fmt::format("P{}", kind + 1); }

// A bare cell is an option of its own, so that solutions and tilings correspond one to one.
void write_dlx(const Puzzle& puzzle, io::Printer& printer, Budget& budget) {
  const std::uint64_t cells = puzzle.cell_count();
  std::vector<bool> is_item;
  std::string primary;
  std::string secondary;
  printer.line(fmt::format("| qipan: {} cells in {}x{}", cells, puzzle.rows, puzzle.cols));
  for (const Kind& kind : puzzle.kinds) {
    const std::uint64_t room = kind.room_in(cells);
    const std::string item = piece_item(is_item.size());
    is_item.push_back(kind.least > 0 || kind.most < room);
    if (!is_item.back()) continue;
    printer.line(fmt::format("| {} is {}", item, printable(kind.name)));
    if (kind.most == 1) {
      (kind.least == 1 ? primary : secondary) += ' ' + item;
    } else {
      primary += fmt::format(" {}:{}|{}", kind.least,
                             std::max(kind.least, std::min(kind.most, room)), item);
    }
  }
  const char* space = "";
  puzzle.for_each_cell(
      [&](Place at) { printer.write(std::exchange(space, " ") + cell_item(puzzle, at)); });
  printer.line(secondary.empty() ? primary : primary + " |" + secondary);

  puzzle.for_each_placement([&](const Placement& placement) {
    budget.tick();
    std::string option;
    puzzle.for_each_cell(placement, [&](Place at) { option += cell_item(puzzle, at) + ' '; });
    if (is_item[placement.kind]) option += piece_item(placement.kind);
    printer.line(trim(option));
  });
  if (puzzle.gaps) puzzle.for_each_cell([&](Place at) { printer.line(cell_item(puzzle, at)); });
}

void write_cnf(const Puzzle& puzzle, io::Printer& printer, Budget& budget) {
  const tiling::Formula formula = tiling::formula_of(puzzle, budget);
  printer.line(
      fmt::format("c qipan: {} cells in {}x{}", puzzle.cell_count(), puzzle.rows, puzzle.cols));
  int variable = 0;
  for (const Placement& placement : formula.placements) {
    budget.tick();
    printer.write(
        fmt::format("c {} lays {} on", ++variable, printable(puzzle.kinds[placement.kind].name)));
    puzzle.for_each_square(
        placement, [&](Square at) { printer.write(fmt::format(" {},{}", at.row, at.col)); });
    printer.line();
  }
  printer.line(fmt::format("p cnf {} {}", formula.variables,
                           std::count(formula.literals.begin(), formula.literals.end(), 0)));
  for (const int literal : formula.literals) {
    budget.tick();
    printer.write(std::to_string(literal) + (literal == 0 ? '\n' : ' '));
  }
}

}  // namespace

Outcome export_problem(const TileProblem& problem, ExportFormat format, Output& output,
                       const Limits& limits) {
  const Puzzle puzzle = tiling::Task(problem).puzzle();
  Budget budget(limits);
  return writing::write_text(output, {}, [&](io::Printer& printer) {
    (format == ExportFormat::Dlx ? write_dlx : write_cnf)(puzzle, printer, budget);
  });
}

}  // namespace qipan
