// The three classic problems: a board of trominoes, a room of desks and a row of stones.

#include <cstdint>
#include <iomanip>
#include <iostream>
#include <qipan/qipan.hpp>

int main() {
  const qipan::TileResult cover = qipan::tile({qipan::Board(4, 4, {{0, 1}})});
  for (std::int64_t row = 0; row < 4; ++row) {
    for (std::int64_t col = 0; col < 4; ++col) {
      std::cout << std::setw(2) << qipan::to_string(cover.at({row, col}));
    }
    std::cout << '\n';
  }

  const qipan::SeatResult room = qipan::seat({qipan::Board(15, 57)});
  std::cout << "Remove " << qipan::to_string(room.removed) << " desks.\n";

  const qipan::Position stones({1885});
  const qipan::Analysis game = qipan::analyze({stones});
  std::cout << (game.winner == qipan::Player::First ? "The first" : "The second")
            << " player wins, by " << qipan::to_string(game.winning_move_count) << " moves.\n";
}
