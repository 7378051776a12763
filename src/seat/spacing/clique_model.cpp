#include "engines/integer_program.hpp"
#include "seat/spacing/cliques.hpp"

namespace qipan::seating {

std::optional<std::size_t> solve_clique_model(const Cliques& cliques, std::size_t seats,
                                              std::vector<Vertex>& best, double seconds,
                                              const Budget& budget) {
  IntegerProgram program;
  for (std::size_t seat = 0; seat < seats; ++seat) program.add_variable(1);
  for (std::size_t i = 0; i < cliques.size(); ++i) {
    const std::vector<int> row(cliques[i].begin(), cliques[i].end());
    program.add_row(row, -IntegerProgram::kUnbounded, 1);
  }
  IntegerProgram::Options options{std::vector<bool>(seats), std::nullopt, seconds};
  for (const Vertex seat : best) options.start[seat] = true;
  const IntegerProgram::Answer answer = program.solve(options, budget);
  std::vector<Vertex> chosen;
  for (Vertex seat = 0; answer.values && seat < seats; ++seat) {
    if ((*answer.values)[seat]) chosen.push_back(seat);
  }
  if (chosen.size() > best.size()) best = std::move(chosen);
  if (answer.bound >= static_cast<double>(seats)) return std::nullopt;
  constexpr double kRounding = 0.01;  // far more than CBC's tolerance, and far less than a person
  return std::max(best.size(), static_cast<std::size_t>(std::max(0.0, answer.bound + kRounding)));
}

}  // namespace qipan::seating
