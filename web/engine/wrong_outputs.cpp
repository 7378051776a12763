#include "wrong_outputs.hpp"

#include <algorithm>
#include <utility>

#include "core/utf8.hpp"
#include "judge/answers.hpp"

namespace qipan::web {
namespace {

using judge::Case;
using judge::Layout;

// `change` gets each line without its end.
template <class Change>
std::string with_lines(const std::string& text, Change change) {
  std::string changed;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find('\n', start), text.size());
    changed.append(change(text.substr(start, end - start))) += '\n';
    start = end + 1;
  }
  return changed;
}

template <class Change>
std::vector<Case> with_cases(std::vector<Case> cases, Change change) {
  std::for_each(cases.begin(), cases.end(), change);
  return cases;
}

std::string without_last_line(const std::string& text) {
  return text.substr(0, text.rfind('\n', text.find_last_not_of('\n')) + 1);
}

// In a grid, the last line then repeats the one above it; in a list, a piece is laid twice.
std::string with_line_repeated(const std::string& text) {
  const std::string rest = without_last_line(text);
  return rest + rest.substr(without_last_line(rest).size());
}

std::vector<std::string> wrong_covers(const judge::Preset& preset, const std::vector<Case>& cases,
                                      const std::string& right, const Budget& budget) {
  const auto misread = [&](auto change) {
    return judge::answer_of(preset, with_cases(cases, change), budget);
  };
  std::vector<std::string> outputs{
      misread([](Case& board) { std::swap(board.hole.row, board.hole.col); }),
      preset.layout.is_list() ? without_last_line(right) : with_line_repeated(right),
      misread([](Case& board) { board.hole.row = board.size - 1 - board.hole.row; })};
  if (preset.layout.is_list()) outputs.push_back(with_line_repeated(right));
  return outputs;
}

std::vector<std::string> wrong_desks(const std::vector<Case>& cases, const std::string& right) {
  const auto with_two_decimals = [](const std::string& line) {
    return line.substr(0, std::min(line.find('.'), line.size()) + 3);
  };
  auto room = cases.begin();
  const auto with_three_quarters = [&](const std::string& line) {
    const Number desks = static_cast<Number>(room->size) * static_cast<Number>(room->cols);
    ++room;
    return to_string(3 * desks / 4) + line.substr(line.find(' '));
  };
  return {with_lines(right, with_two_decimals), with_lines(right, with_three_quarters)};
}

std::vector<std::string> wrong_winners(const Layout& layout, const std::string& right) {
  const auto swapped = [&](const std::string& line) {
    return line == layout.win ? layout.lose : line == layout.lose ? layout.win : line;
  };
  const auto first_move = [](const std::string& line) { return line.substr(0, line.find(' ')); };
  return {with_lines(right, first_move), with_lines(right, swapped), lower_case(right)};
}

}  // namespace

std::vector<std::string> mistaken_outputs(const judge::Preset& preset,
                                          const std::vector<Case>& cases, const Budget& budget) {
  const std::string right = judge::answer_of(preset, cases, budget);
  std::vector<std::string> outputs = preset.layout.is_cover()
                                         ? wrong_covers(preset, cases, right, budget)
                                     : preset.game.empty() ? wrong_desks(cases, right)
                                                           : wrong_winners(preset.layout, right);
  outputs.push_back("Please enter the input: " + right);
  return outputs;
}

}  // namespace qipan::web
