// CaDiCaL, CBC and libpng do not reach a browser. Every method that would use a solver has another
// way, and the page paints its own pictures.

#include <stdexcept>

#include "draw/png_encoder.hpp"
#include "engines/integer_program.hpp"
#include "engines/sat.hpp"

namespace qipan {

bool IntegerProgram::is_available() { return false; }

IntegerProgram::Answer IntegerProgram::solve(const Options& options,
                                             const Budget& /*budget*/) const {
  return allows(options.start) ? Answer{options.start} : Answer{};
}

struct SatSolver::Native {};

bool SatSolver::is_available() { return false; }

SatSolver::SatSolver(std::uint64_t /*seed*/, const Budget& /*budget*/) {
  throw std::logic_error("no SAT solver");
}

SatSolver::~SatSolver() = default;
void SatSolver::add(std::span<const int> /*literals*/) {}
SatSolver::Answer SatSolver::solve(std::uint64_t /*conflicts*/) { return Answer::Unknown; }
bool SatSolver::is_true(int /*variable*/) const { return false; }

struct draw::PngEncoder::State {};

// NOLINTBEGIN(performance-unnecessary-value-param): the real one keeps the title
draw::PngEncoder::PngEncoder(Output& /*output*/, int /*width*/, int /*height*/,
                             std::span<const Rgb> /*palette*/, std::string /*title*/) {
  throw std::logic_error("no PNG encoder");
}
// NOLINTEND(performance-unnecessary-value-param)

draw::PngEncoder::~PngEncoder() = default;
void draw::PngEncoder::write_line(const std::uint8_t* /*pixels*/) {}
void draw::PngEncoder::finish() {}

}  // namespace qipan
