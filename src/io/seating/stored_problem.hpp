// The rooms and rules that a JSON plan holds under `problem`. docs/seating.md describes the keys.
#pragma once

#include <string>
#include <vector>

#include "io/json_writer.hpp"
#include "qipan/exam.hpp"

namespace qipan::io {

void write_stored_problem(const ExamProblem& problem, JsonWriter& json);
/// Nothing for a room that is too large to be kept.
void write_stored_problem(const SeatProblem& problem, JsonWriter& json);

/// The keys in which `stored`, a `SavedPlan::problem`, says other than `problem` does.
std::vector<std::string> differences(const std::string& stored, const ExamProblem& problem);
std::vector<std::string> differences(const std::string& stored, const SeatProblem& problem);

}  // namespace qipan::io
