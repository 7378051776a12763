// The whole of a package's accepted solution, but for its `main` and its format's description.
// Like the checker it needs only C++14, so it cannot use qipan's solvers.
#pragma once

#include <cmath>
#include <iomanip>
#include <iostream>
#include <iterator>

#include "check/kernel/contest/cases.hpp"

namespace solution {

using referee::Case;
using referee::Format;
using referee::Spot;

/// Lays a piece at the centre, over the three quadrants without the hole, and goes on in each.
class Cover {
 public:
  Cover(const Format& format, const Case& board) : format_(format), side_(board.size) {
    marks_.resize(static_cast<std::size_t>(side_ * side_));
    cover({0, 0}, side_, board.hole);
    if (!format.is_list()) print_grid();
  }

 private:
  void cover(Spot corner, std::int64_t size, Spot hole) {
    if (size == 1) return;
    const std::int64_t half = size / 2;
    const std::size_t open =
        (hole.row >= corner.row + half ? 2U : 0U) + (hole.col >= corner.col + half ? 1U : 0U);
    const Spot middle{corner.row + half, corner.col + half};
    const std::array<Spot, 4> starts{
        {corner, {corner.row, middle.col}, {middle.row, corner.col}, middle}};
    const std::array<Spot, 4> centre{{{middle.row - 1, middle.col - 1},
                                      {middle.row - 1, middle.col},
                                      {middle.row, middle.col - 1},
                                      middle}};
    lay({{centre[open ^ 3], centre[open ^ 1], centre[open ^ 2]}}, open + 1);
    for (std::size_t quadrant = 0; quadrant < 4; ++quadrant)
      cover(starts[quadrant], half, quadrant == open ? hole : centre[quadrant]);
  }

  // The bend comes first.
  void lay(const std::array<Spot, 3>& cells, std::size_t shape) {
    const auto written = [&](Spot cell) { return format_.axes.written(cell, side_); };
    if (format_.answer == Format::Answer::Bends)
      std::cout << written(cells[0]) << ' ' << shape << '\n';
    if (format_.answer == Format::Answer::Triples)
      std::cout << written(cells[0]) << ' ' << written(cells[1]) << ' ' << written(cells[2])
                << '\n';
    const int mark = format_.answer == Format::Answer::Letters ? free_letter(cells) : ++laid_;
    for (const Spot cell : cells) marks_[index_of(cell)] = mark;
  }

  int free_letter(const std::array<Spot, 3>& cells) const {
    unsigned taken = 0;
    for (const Spot cell : cells) {
      for (const Spot near : {Spot{cell.row - 1, cell.col}, Spot{cell.row + 1, cell.col},
                              Spot{cell.row, cell.col - 1}, Spot{cell.row, cell.col + 1}}) {
        if (std::min(near.row, near.col) >= 0 && std::max(near.row, near.col) < side_)
          taken |= 1U << marks_[index_of(near)];
      }
    }
    int letter = 1;
    while ((taken >> letter & 1) != 0) ++letter;
    return letter;
  }

  void print_grid() const {
    const bool has_letters = format_.answer == Format::Answer::Letters;
    const bool is_by_rows = format_.numbering == Format::Numbering::Reading;
    std::vector<std::int64_t> numbers(marks_.size());
    numbers[0] = format_.hole;
    std::int64_t met = 0;
    std::int64_t printed = 0;
    for (const int mark : marks_) {
      std::int64_t& number = numbers[static_cast<std::size_t>(mark)];
      if (mark != 0 && number == 0) number = is_by_rows ? ++met : mark;
      if (has_letters) std::cout << (mark == 0 ? '*' : static_cast<char>('a' + mark - 1));
      if (!has_letters) std::cout << number;
      std::cout << (++printed % side_ == 0 ? "\n" : has_letters ? "" : " ");
    }
  }

  std::size_t index_of(Spot cell) const {
    return static_cast<std::size_t>(cell.row * side_ + cell.col);
  }

  const Format& format_;
  std::int64_t side_;
  std::vector<int> marks_;
  int laid_ = 0;
};

/// Desks stand on every other line from both walls, and each is farthest from the opposite corner.
inline void print_desks(std::int64_t rows, std::int64_t cols) {
  const auto weight = [](std::int64_t line, std::int64_t side) {
    return line == (side + 1) / 2 ? 1 : 2;
  };
  long double sum = 0;
  for (std::int64_t row = 1; row <= (rows + 1) / 2 && std::max(rows, cols) > 2; row += 2) {
    for (std::int64_t col = 1; col <= (cols + 1) / 2; col += 2) {
      const auto down = static_cast<double>(rows - row);
      const auto across = static_cast<double>(cols - col);
      sum += weight(row, rows) * weight(col, cols) * std::sqrt(down * down + across * across);
    }
  }
  std::cout << rows * cols - (rows + 1) / 2 * ((cols + 1) / 2) << ' ' << std::fixed
            << std::setprecision(9) << sum << '\n';
}

/// Kayles, Dawson's Kayles (0.07) or Treblecross, by the nim-values of their rows.
class Game {
 public:
  Game(const Format& format, referee::Description& keys)
      : format_(format), name_(keys.take("game")), is_ring_(keys.take("ring") == "yes") {}

  void print(const Case& position) {
    // A move in a ring leaves a row, and only the empty row of Kayles is lost.
    if (is_ring_) return print_winner(position.size <= 2);
    const auto length = static_cast<std::size_t>(position.size);
    const std::string row = format_.has_picture() ? position.picture : std::string(length, '.');
    const char live = format_.has_picture() ? format_.marks[0] : '.';
    if (name_ != "treblecross") return print_winner(value_of(row, live) != 0);
    const bool can_finish = is_open(row);
    std::string moves;
    for (std::size_t at = 0; at < length; ++at) {
      std::string next = row;
      next[at] = 'X';
      const bool wins = can_finish ? next.find("XXX") != std::string::npos
                                   : !is_open(next) && value_of(safe_cells(next), live) == 0;
      if (row[at] == live && wins) moves += (moves.empty() ? "" : " ") + std::to_string(at + 1);
    }
    print_winner(!moves.empty());
    if (format_.answer == Format::Answer::WinnerAndMoves) std::cout << moves << '\n';
  }

 private:
  void print_winner(bool wins) const { std::cout << (wins ? format_.win : format_.lose) << '\n'; }

  // In Treblecross: whether one more mark makes three.
  static bool is_open(const std::string& strip) {
    return strip.find("XX") != std::string::npos || strip.find("X.X") != std::string::npos;
  }
  // A mark within two cells of another would leave the strip open.
  static std::string safe_cells(const std::string& strip) {
    std::string safe = strip;
    for (std::size_t at = 0; at < strip.size(); ++at) {
      for (std::size_t near = at < 2 ? 0 : at - 2; near <= at + 2 && near < strip.size(); ++near) {
        if (strip[at] == 'X') safe[near] = 'X';
      }
    }
    return safe;
  }

  std::size_t value_of(const std::string& row, char live) {
    std::size_t sum = 0;
    for (std::size_t start = 0; start < row.size();) {
      const std::size_t end = std::min(row.find_first_not_of(live, start), row.size());
      while (values_.size() <= end - start) add_value();
      sum ^= values_[end - start];
      start = end + 1;
    }
    return sum;
  }

  void add_value() {
    const std::size_t length = values_.size();
    const bool is_kayles = name_ == "kayles";
    const std::size_t reach = name_ == "treblecross" ? 2 : 0;
    const auto part = [&](std::size_t cells) { return values_[cells - std::min(cells, reach)]; };
    std::string is_reached(2 * length + 2, 'n');
    for (std::size_t taken = is_kayles || reach > 0 ? 1 : 2; taken <= (reach > 0 ? 1 : 2);
         ++taken) {
      for (std::size_t left = 0; left + taken <= length; ++left)
        is_reached[part(left) ^ part(length - taken - left)] = 'y';
    }
    values_.push_back(is_reached.find('n'));
  }

  const Format& format_;
  std::string name_;
  bool is_ring_;
  std::vector<std::size_t> values_;
};

inline int run(referee::Description keys) {
  std::ios::sync_with_stdio(false);
  const Format format(keys);
  const std::string input{std::istreambuf_iterator<char>(std::cin), {}};
  std::vector<Case> cases;
  if (referee::CaseReader(format, input).read(cases)) return 1;
  Game game(format, keys);
  for (std::size_t index = 0; index < cases.size(); ++index) {
    if (!format.heading.empty()) std::cout << format.heading << index + 1 << '\n';
    if (format.is_cover()) {
      const Cover printed(format, cases[index]);
    } else if (format.answer == Format::Answer::Desks) {
      print_desks(cases[index].size, cases[index].cols);
    } else {
      game.print(cases[index]);
    }
  }
  return 0;
}

}  // namespace solution
