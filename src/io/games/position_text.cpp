// Positions as people type and see them.

#include <fmt/format.h>

#include "board/game_rules.hpp"
#include "io/text/strings.hpp"
#include "messages/game.hpp"
#include "qipan/game.hpp"
#include "qipan/parse.hpp"

namespace qipan {
namespace {

Position parse_picture(std::string_view picture) {
  const std::vector<std::string_view> places = characters(picture);
  if (places.size() > 2 * kMaxRuns) throw Error(msg::too_many_runs(kMaxRuns));
  Position position({places.size()});
  for (std::size_t place = 1; place <= places.size(); ++place) {
    const std::string_view mark = places[place - 1];
    if (io::is_one_of(mark, ". _ ·")) {
      position.remove({1, place, 1});
    } else if (!io::is_one_of(mark, "o O ●")) {
      throw Error(msg::bad_picture(excerpt(picture), place, mark));
    }
  }
  return position;
}

Position parse_rows(std::string_view list) {
  const std::vector<std::string_view> rows = split(list, ",");
  std::vector<std::uint64_t> lengths;
  for (const std::string_view row : rows) {
    try {
      if (!lengths.empty() && row.size() == 3 && row.front() == '0')
        throw Error(msg::grouped_digits(row));
      lengths.push_back(parse_whole_number(row, 0, kMaxRowLength));
    } catch (const Error& error) {
      if (rows.size() == 1) throw;
      throw Error(msg::bad_row(lengths.size() + 1, error.message()));
    }
  }
  return Position(std::move(lengths));
}

// Each stone under its number, in as many bands as `columns` needs.
std::string draw_places(const Position& position, std::size_t row, std::size_t columns) {
  const std::uint64_t length = position.row_lengths()[row - 1];
  const std::size_t width = std::to_string(length).size() + 1;
  const std::uint64_t per_band = std::max<std::size_t>(columns / width, 1);
  std::string text;
  for (std::uint64_t first = 1; first <= length; first += per_band) {
    std::string stones;
    for (std::uint64_t place = first; place <= length && place < first + per_band; ++place) {
      text += fmt::format("{:>{}}", place, width);
      const bool is_there = position.holds({row, place, 1});
      const std::uint64_t before = place > 1 ? place - 1 : position.is_ring() ? length : 0;
      const bool is_split = is_there && before != place && position.holds({row, before, 1}) &&
                            !position.holds({row, before, 2});
      stones += fmt::format("{}{:>{}}", is_split ? '|' : ' ', is_there ? 'o' : '.', width - 1);
    }
    text += '\n' + stones + '\n';
  }
  return text;
}

std::string list_runs(const Position& position, std::span<const Stones> runs, Language language) {
  if (runs.empty()) return ' ' + msg::no_stones().in(language) + '\n';
  std::string text;
  for (const Stones& run : runs) {
    text += run.count == 1 ? fmt::format(" {}", run.first)
                           : fmt::format(" {}-{}", run.first, position.place(run, run.count - 1));
  }
  return text + '\n';
}

}  // namespace

Position parse_position(std::string_view text) {
  const std::string folded = fold_width(text);
  const std::string_view position = trim(folded);
  if (position.empty()) throw Error(msg::empty_position());
  const bool counts = is_digit(position.front()) || position.find_first_of("+-,") == 0;
  return counts ? parse_rows(position) : parse_picture(position);
}

Message describe(const GameRules& rules, const Position& position) {
  const OctalGame& game = rules.game;
  Message words = is_kayles(game)    ? msg::kayles_moves()
                  : game.padding > 0 ? msg::treblecross_moves(name_of(game))
                                     : describe(game);
  if (position.is_ring()) {
    words = msg::in_rings(words);
    const auto minds_ends = [](std::uint8_t digit) { return (digit >> 1 & 1) != digit >> 2; };
    if (std::ranges::any_of(game.digits, minds_ends)) words = msg::ring_opens_at_an_end(words);
  }
  return (is_kayles(game) ? msg::last_stone : msg::last_move).at(rules.misere ? 1 : 0)(words);
}

std::string to_text(const Position& position, Language language, std::size_t columns) {
  constexpr std::uint64_t kMostPlacesDrawn = 99;
  const std::vector<std::uint64_t>& lengths = position.row_lengths();
  std::string text;
  auto next_run = position.runs().begin();
  for (std::size_t row = 1; row <= lengths.size(); ++row) {
    const auto first_run = next_run;
    while (next_run != position.runs().end() && next_run->row == row) ++next_run;
    if (lengths.size() > 1) text += msg::row_heading(row).in(language) + '\n';
    const bool drawn = lengths[row - 1] >= 1 && lengths[row - 1] <= kMostPlacesDrawn;
    text += drawn ? draw_places(position, row, columns)
                  : list_runs(position, {first_run, next_run}, language);
  }
  return text;
}

}  // namespace qipan
