// One judge's format, read from its description: lines of `key = value`, where an indented line
// goes on with the value above it. src/judge/presets/README.md lists the keys.
#pragma once

#include <map>
#include <sstream>
#include <stdexcept>
#include <string>

#include "../basics.hpp"

namespace referee {

class Description {
 public:
  explicit Description(const std::string& text) {
    std::istringstream lines(text);
    std::string key;
    for (std::string line; std::getline(lines, line);) {
      if (line.empty() || line[0] == '#') continue;
      const std::size_t equals = line.find(" = ");
      if (line[0] == ' ') {
        const bool is_spaced = key.find(".zh") == std::string::npos;
        values_[key] += (is_spaced ? " " : "") + line.substr(line.find_first_not_of(' '));
      } else if (equals != std::string::npos) {
        key = line.substr(0, equals);
        values_[key] = line.substr(equals + 3);
      } else {
        throw std::invalid_argument("a preset has the line '" + line + "'");
      }
    }
  }

  /// Each key is taken once, so that what is left over must be a mistake.
  std::string take(const std::string& key, const std::string& otherwise = "") {
    const auto entry = values_.find(key);
    if (entry == values_.end()) return otherwise;
    std::string value = entry->second;
    values_.erase(entry);
    return value;
  }
  std::int64_t take_number(const std::string& key, std::int64_t otherwise) {
    return std::stoll(take(key, std::to_string(otherwise)));
  }
  /// The value's place among `choices`, of which the first is the default.
  template <class Choice>
  Choice take_choice(const std::string& key, std::initializer_list<const char*> choices) {
    const std::string value = take(key, *choices.begin());
    const auto found = std::find(choices.begin(), choices.end(), value);
    if (found == choices.end()) throw std::invalid_argument("a preset has " + key + " = " + value);
    return static_cast<Choice>(found - choices.begin());
  }
  void require_all_taken() const {
    if (!values_.empty())
      throw std::invalid_argument("a preset has the key " + values_.begin()->first);
  }

 private:
  std::map<std::string, std::string> values_;
};

/// How a judge writes a cell as two numbers.
struct Axes {
  std::int64_t base = 1;
  bool column_first = false;
  bool from_bottom = false;

  Spot spot_of(std::int64_t first, std::int64_t second, std::int64_t side) const {
    const std::int64_t row = (column_first ? second : first) - base;
    return {from_bottom ? side - 1 - row : row, (column_first ? first : second) - base};
  }
  /// The two numbers, in the order written.
  std::pair<std::int64_t, std::int64_t> numbers_of(Spot spot, std::int64_t side) const {
    const std::int64_t row = (from_bottom ? side - 1 - spot.row : spot.row) + base;
    return column_first ? std::make_pair(spot.col + base, row)
                        : std::make_pair(row, spot.col + base);
  }
  std::string written(Spot spot, std::int64_t side) const {
    const auto numbers = numbers_of(spot, side);
    return std::to_string(numbers.first) + ' ' + std::to_string(numbers.second);
  }
};

struct Format {
  enum class Cases { One, Counted, ToEnd, ToZero };
  enum class Given { Exponent, Side, Room, Length, Picture, LengthAndPicture };
  enum class Answer { Grid, Letters, Bends, Triples, Desks, Winner, WinnerAndMoves };
  enum class Numbering { Any, Laid, Reading };

  explicit Format(Description& keys)
      : has_subtask(keys.take_choice<bool>("subtask", {"no", "yes"})),
        cases(keys.take_choice<Cases>("cases", {"one", "counted", "to-end", "to-zero"})),
        given(keys.take_choice<Given>(
            "given", {"exponent", "side", "room", "length", "picture", "length-and-picture"})),
        least(keys.take_number("least", 1)),
        most(keys.take_number("most", 1)),
        least_read(keys.take_number("least_read", least)),
        most_read(keys.take_number("most_read", most)),
        axes{keys.take_number("base", 1), keys.take_choice<bool>("first", {"row", "column"}),
             keys.take_choice<bool>("rows_from", {"top", "bottom"})},
        marks(keys.take("marks")),
        never(keys.take("never")),
        answer(keys.take_choice<Answer>("answer", {"grid", "letters", "bends", "triples", "desks",
                                                   "winner", "winner-and-moves"})),
        heading(keys.take("heading")),
        hole(keys.take_number("hole", 0)),
        largest(keys.take_number("largest", 0)),
        numbering(keys.take_choice<Numbering>("numbering", {"any", "laid", "reading"})),
        win(keys.take("win")),
        lose(keys.take("lose")) {}

  bool is_cover() const { return given == Given::Exponent || given == Given::Side; }
  bool has_picture() const { return given == Given::Picture || given == Given::LengthAndPicture; }
  bool is_list() const { return answer == Answer::Bends || answer == Answer::Triples; }
  /// Whether the jury's answer is needed to judge.
  bool needs_jury() const { return !is_cover() || numbering != Numbering::Any; }

  bool has_subtask;
  Cases cases;
  Given given;
  std::int64_t least;  ///< The judge's limits on what is given.
  std::int64_t most;
  std::int64_t least_read;  ///< What is read all the same.
  std::int64_t most_read;
  Axes axes;
  std::string marks;  ///< In a picture: a place that is still in play, then one that is not.
  std::string never;  ///< What no picture holds.
  Answer answer;
  std::string heading;  ///< Comes before each answer, joined to the case's number.
  std::int64_t hole;
  std::int64_t largest;  ///< Piece number; 0 stands for the number of pieces.
  Numbering numbering;
  std::string win;
  std::string lose;
};

}  // namespace referee
