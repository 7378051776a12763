// Octal and placement games. qipan has one thread unless the row says otherwise.

#include "table.hpp"

namespace qipan::bench {

void game_rows(Table& table, const std::string& file) {
  const std::string values = "game values --upto 1048575 --octal 0.6 ";
  const Baseline officers{"qipan's values on one thread",
                          qipan_run(values + "--summary --threads 1")};
  table.row("Game: 2^20 nim-values of 0.6, two threads",
            qipan_run(values + "--summary --threads 2"), officers);
  table.row("Game: the same as a plot", qipan_run(values + "--threads 1 --format png -o " + file),
            officers);
  table.row("Game: prove the period of 0.56", qipan_run("game period --threads 1 --octal 0.56"),
            plain("plain rare-value loop, 0.56, no proof", "rare_values 0.56 653570"));
  table.row("Game: misère quotient of Kayles", qipan_run("game quotient --octal 0.77"));
  const Work dawson = qipan_run("game quotient --octal 0.07 --upto 33");
  table.row("Game: misère quotient of 0.07 up to 33", dawson);
  table.row("Game: misère quotient of 0.07 up to 33", dawson,
            peer("MisereSolver", "QIPAN_PEER_MISERE_SOLVER", "0.07 33"));
  table.row("Game: Cram, 5 × 5",
            qipan_run("game analyze 5x5 --pieces domino --max-moves 0 --threads 1"),
            plain("plain mex of components", "cram 5 5"));
}  // NOLINT(clang-analyzer-cplusplus.NewDeleteLeaks): it loses track of std::function

}  // namespace qipan::bench
