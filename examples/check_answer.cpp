// Has the referee judge two covers of a 2 x 2 board that lacks its first cell.

#include <iostream>
#include <qipan/qipan.hpp>

int main() {
  const qipan::TileProblem problem{qipan::Board(2, 2, {{0, 0}})};
  for (const char* text : {"0 1\n1 1\n", "0 1\n1 2\n"}) {
    qipan::StringInput answer(text, "answer.txt");
    const qipan::Verdict verdict = qipan::check_tile(problem, answer);
    if (verdict.fault) {
      std::cout << verdict.fault->kind << ": " << verdict.fault->message.english << '\n';
    } else {
      std::cout << verdict.finding.english << '\n';
    }
  }
}
