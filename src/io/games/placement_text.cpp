// The moves of placement games as text.

#include "io/games/move_text.hpp"
#include "io/text/numbers.hpp"
#include "messages/placement.hpp"
#include "qipan/placement.hpp"

namespace qipan {
namespace {

namespace say = msg::placement;

class CellScanner {
 public:
  explicit CellScanner(std::string_view text) : text_(text) {}

  ClaimedMove scan() {
    skip(kBetween);
    do {
      const Cell first = cell();
      skip(" )]");
      add(first, take("-~") ? (skip(" (["), cell()) : first);
      skip(kBetween);
    } while (next_ < text_.size() && !is_piece_name());
    const std::string_view name = text_.substr(next_);
    return {.cells = std::move(cells_), .piece = std::string(name.substr(0, name.size() - 1))};
  }

 private:
  static constexpr std::string_view kBetween = " \t,;()[]";

  bool take(std::string_view any_of) {
    const bool found = next_ < text_.size() && io::contains(any_of, text_[next_]);
    if (found) ++next_;
    return found;
  }
  void skip(std::string_view any_of) {
    next_ = std::min(text_.find_first_not_of(any_of, next_), text_.size());
  }
  std::size_t character() const { return characters(text_.substr(0, next_)).size(); }

  [[noreturn]] void fail() const {
    const std::size_t at = character();
    if (next_ == text_.size()) throw io::Mistyped{say::ends_early(excerpt(text_), at + 1), at};
    throw io::Mistyped{
        say::bad_character(excerpt(text_), at + 1, first_character(text_.substr(next_))), at};
  }

  // A name in brackets ends the move.
  bool is_piece_name() const {
    const std::string_view rest = text_.substr(next_);
    return text_[next_ - 1] == '(' && rest.ends_with(')') &&
           (!is_digit(rest.front()) || !io::contains(rest, ','));
  }

  std::int64_t number() {
    const std::size_t start = next_;
    skip(io::kDigits);
    const std::optional<Number> value = io::read_digits(text_.substr(start, next_ - start));
    if (value && *value <= kMaxSide) return static_cast<std::int64_t>(*value);
    next_ = start;
    fail();
  }

  Cell cell() {
    const std::int64_t row = number();
    skip(" ");
    if (!take(",")) fail();
    skip(" ");
    return {row, number()};
  }

  void add(Cell corner, Cell opposite) {
    const auto [top, bottom] = std::minmax(corner.row, opposite.row);
    const auto [left, right] = std::minmax(corner.col, opposite.col);
    for (std::int64_t row = top; row <= bottom; ++row) {
      for (std::int64_t col = left; col <= right; ++col) {
        if (cells_.size() == kMaxPieceCells) {
          throw io::Mistyped{say::too_many_cells(excerpt(text_), character(), kMaxPieceCells),
                             character() - 1};
        }
        cells_.push_back({row, col});
      }
    }
  }

  std::string_view text_;
  std::size_t next_ = 0;
  std::vector<Cell> cells_;
};

}  // namespace

ClaimedMove io::read_placement(std::string_view text) { return CellScanner(text).scan(); }

std::vector<Cell> parse_placement(std::string_view text) {
  constexpr std::size_t kLongestEcho = 72;
  const std::string plain = fold_width(text);
  try {
    return io::read_placement(plain).cells;
  } catch (const io::Mistyped& mistake) {
    if (plain.size() > kLongestEcho) throw Error(mistake.message);
    throw Error(say::pointed_at(mistake.message, plain, std::string(mistake.character, ' ') + '^'));
  }
}

}  // namespace qipan
