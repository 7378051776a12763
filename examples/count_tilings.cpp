// Counts tilings within a time limit:  count_tilings 6x10 pentominoes

#include <iostream>
#include <qipan/qipan.hpp>

int main(int argc, char** argv) try {
  if (argc != 3) {
    std::cerr << "usage: count_tilings SIZE PIECES\n";
    return 2;
  }
  const qipan::TileProblem problem{.board = qipan::parse_board(argv[1]),
                                   .pieces = qipan::parse_pieces(argv[2])};
  const qipan::CountResult result = qipan::count(problem, {.seconds = 600});
  if (result.status == qipan::Status::Stopped) {
    std::cerr << result.reason.english << '\n';
    return 3;
  }
  std::cout << result.count << '\n';
} catch (const qipan::Error& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
