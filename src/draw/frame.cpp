#include "draw/frame.hpp"

#include <algorithm>

#include "core/utf8.hpp"

namespace qipan::draw {
namespace {

constexpr int kPreferredSide = 1600;
constexpr int kLargestCell = 48;
constexpr int kSmallestCell = 4;  // leaves some colour inside the outline
constexpr int kSmallestDigits = 7;

int digits_of(Number number) { return static_cast<int>(to_string(number).size()); }

// The least of 1, 2, 5, 10, 20, ... cells that spans `pixels`.
int round_step(int pixels, int cell) {
  for (int power = 1;; power *= 10) {
    for (const int factor : {1, 2, 5}) {
      if (factor * power * cell >= pixels) return factor * power;
    }
  }
}

// The viewer picks an SVG's font, so widths are generous guesses.
int width_of(std::string_view character) {
  const bool is_broad = character.size() > 2 || character == "m" || character == "w" ||
                        (character >= "A" && character <= "Z");
  return is_broad ? Caption::kSize : Caption::kSize * 2 / 3;
}

// Chinese breaks before any Han character, which keeps its punctuation off the start of a line.
bool is_han(std::string_view character) { return character >= "\u4E00" && character <= "\u9FFF"; }

// Takes a line off `rest`, and sets `width` to its width. A word longer than `room` is cut.
std::string_view take_line(std::string_view& rest, int room, int& width) {
  std::size_t end = 0;
  std::size_t last_break = 0;
  for (width = 0; end < rest.size();) {
    const std::string_view character = first_character(rest.substr(end));
    if (character == " " || is_han(character)) last_break = end;
    if (width + width_of(character) > room) break;
    width += width_of(character);
    end += character.size();
  }
  if (end < rest.size() && last_break > 0) end = last_break;
  const std::string_view line = rest.substr(0, end);
  rest = trim(rest.substr(end));
  return line;
}

}  // namespace

Frame::Frame(const Scene& scene) : area(scene.area) {
  const auto rows = static_cast<int>(area.height);
  const auto cols = static_cast<int>(area.width);
  cell = std::clamp(kPreferredSide / std::max(rows, cols), kSmallestCell, kLargestCell);
  outline = cell >= 20 ? 2 : 1;
  if (scene.label_length > 0) {
    label_height = cell * 3 / 10;
    const auto digits = static_cast<int>(scene.label_length);
    while (digits * digit_advance(label_height) > cell * 5 / 6) --label_height;
    if (label_height < kSmallestDigits) label_height = 0;
  }

  const int advance = digit_advance(kRulerHeight);
  column_number_width = advance * digits_of(static_cast<Number>(area.right() - 1));
  const int overhang = std::max(0, (column_number_width - cell) / 2);
  const int row_number_width = advance * digits_of(static_cast<Number>(area.bottom() - 1));
  left = kMargin + std::max(row_number_width + kRulerGap, overhang);
  top = kMargin + kRulerHeight + kRulerGap;
  width = left + cols * cell + outline + std::max(0, overhang - (cols - 1) * cell) + kMargin;
  height = top + rows * cell + outline + kMargin;
  row_step = round_step(2 * kRulerHeight, cell);
  column_step = round_step(column_number_width + advance, cell);
}

std::vector<Frame::RulerNumber> Frame::ruler_numbers() const {
  std::vector<RulerNumber> numbers;
  for (int col = 0; col < area.width; ++col) {
    if (!numbers_column(col)) continue;
    numbers.push_back({centre_x(col), top - kRulerGap, area.left + col, true});
  }
  for (int row = 0; row < area.height; row += row_step) {
    numbers.push_back({left - kRulerGap, baseline(row, kRulerHeight), area.top + row, false});
  }
  return numbers;
}

Caption::Caption(const Frame& frame, std::string_view title) : picture_width(frame.width) {
  constexpr int kLeastRoom = 480;
  const int room = std::max(kLeastRoom, frame.width - frame.left - Frame::kMargin);
  for (int baseline = frame.height + kSize - Frame::kMargin / 3; lines.empty() || !title.empty();
       baseline += kLineHeight) {
    int width = 0;
    lines.emplace_back(take_line(title, room, width), baseline);
    picture_width = std::max(picture_width, frame.left + width + Frame::kMargin);
    picture_height = baseline + Frame::kMargin;
  }
}

}  // namespace qipan::draw
