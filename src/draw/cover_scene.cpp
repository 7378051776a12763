// Pieces are coloured in reading order, holding only the rows that one piece can span. A colour
// that is free at the corners too is preferred. An L has at most seven neighbours, so one of the
// eight usual colours is always free. The spare ones are for larger pieces; only a piece that
// touches all eleven repeats one, and its outline still sets it apart. O(1) for each cell.

#include <algorithm>
#include <bit>

#include "draw/scene.hpp"

namespace qipan::draw {
namespace {

unsigned color_bit(const SceneCell& cell) { return 1U << static_cast<unsigned>(cell.ink); }

Ink free_color(unsigned at_edges, unsigned at_corners, Number label) {
  static_assert(kUsualColors == 8);
  auto free = static_cast<std::uint8_t>(~(at_edges | at_corners));
  if (free == 0) free = static_cast<std::uint8_t>(~at_edges);
  if (free == 0)
    return static_cast<Ink>(std::min<int>(std::countr_one(at_edges), kPieceColors - 1));
  // Starting from the label spreads the colours evenly.
  const auto start = static_cast<int>(label % kUsualColors);
  return static_cast<Ink>((start + std::countr_zero(std::rotr(free, start))) % 8);
}

class CoverRows {
 public:
  CoverRows(const NumberGrid& numbers, const Board& board, const Window& area,
            std::size_t held_rows)
      : numbers_(numbers), board_(board), area_(area), held_rows_(held_rows) {}

  std::span<const SceneCell> operator()() {
    if (cells_.empty()) start();
    load_row(above(shown_));
    shown_ = below(shown_);
    const std::span row(&cells_[shown_ + 1], labels_.size());
    for (const SceneCell& cell : row) {
      if (cell.ink == Ink::Paper && cell.label != 0) color_piece(cell.label);
    }
    return row;
  }

 private:
  // Not before the first row, so that a painter can ask for the memory first.
  void start() {
    labels_.resize(stride_ - 2);
    cells_.resize(held_rows_ * stride_);
    links_.resize(cells_.size());
    chains_.resize(std::bit_floor(cells_.size()));
    for (std::size_t row = 1; row + 1 < held_rows_; ++row) load_row(row * stride_);
  }

  std::size_t below(std::size_t place) const {
    return place + stride_ < cells_.size() ? place + stride_ : place + stride_ - cells_.size();
  }

  std::size_t above(std::size_t place) const {
    return place >= stride_ ? place - stride_ : place + cells_.size() - stride_;
  }

  std::size_t& chain_of(Number label) {
    constexpr std::uint64_t kGoldenRatio = 0x9E3779B97F4A7C15;
    const auto folded = static_cast<std::uint64_t>(label) + static_cast<std::uint64_t>(label >> 62);
    return chains_[static_cast<std::size_t>(folded * kGoldenRatio >> 32) & (chains_.size() - 1)];
  }

  // A piece's cells are `Paper` until it gets its colour.
  void load_row(std::size_t row_start) {
    if (next_row_ == area_.bottom()) {
      std::fill_n(&cells_[row_start], stride_, SceneCell{});
      return;
    }
    Cell cell{next_row_++, area_.left};
    numbers_.read({cell.row, cell.col, 1, area_.width}, labels_);
    std::size_t place = row_start;
    for (const Number label : labels_) {
      cells_[++place] = {label, label != 0 ? Ink::Paper : empty_ink(board_, cell)};
      if (label != 0) links_[place] = std::exchange(chain_of(label), place);
      ++cell.col;
    }
  }

  void color_piece(Number label) {
    unsigned at_edges = 0;
    unsigned at_corners = 0;
    piece_.clear();
    for (std::size_t* link = &chain_of(label); *link != 0;) {
      const std::size_t place = *link;
      if (cells_[place].label != label) {
        link = &links_[place];
        continue;
      }
      *link = links_[place];
      piece_.push_back(place);
      at_edges |= color_bit(cells_[place - 1]) | color_bit(cells_[place + 1]);
      for (const std::size_t next : {above(place), below(place)}) {
        at_edges |= color_bit(cells_[next]);
        at_corners |= color_bit(cells_[next - 1]) | color_bit(cells_[next + 1]);
      }
    }
    const Ink ink = free_color(at_edges, at_corners, label);
    for (const std::size_t place : piece_) cells_[place].ink = ink;
  }

  const NumberGrid& numbers_;
  const Board& board_;
  Window area_;
  std::size_t held_rows_;
  std::int64_t next_row_ = area_.top;
  std::size_t stride_ = static_cast<std::size_t>(area_.width) + 2;
  std::vector<Number> labels_;
  // A ring of rows with paper at both ends: the one above that shown, that one, and those below.
  std::vector<SceneCell> cells_;
  std::size_t shown_ = 0;  // where that row starts
  // A window's edge can cut a piece in two, so its cells are found by label and not by walking:
  // those without a colour are chained by their label's hash. Place 0 is paper, and ends a chain.
  std::vector<std::size_t> chains_;
  std::vector<std::size_t> links_;
  std::vector<std::size_t> piece_;
};

}  // namespace

Scene cover_scene(const NumberGrid& numbers, const Board& board, const Window& area, int piece_span,
                  Message title) {
  const auto rows =
      static_cast<std::size_t>(std::clamp<std::int64_t>(piece_span, 1, area.height) + 2);
  return {area, std::move(title), to_string(numbers.largest(area)).size(),
          CoverRows(numbers, board, area, rows),
          rows * (sizeof(SceneCell) + 2 * sizeof(std::size_t))};
}

}  // namespace qipan::draw
