// The parts of writing a seating plan.
#pragma once

#include <string>

#include "io/tables/table_writer.hpp"
#include "qipan/exam.hpp"
#include "write/report.hpp"

namespace qipan::writing {

/// False where the plan is impossible, or was stopped before anything was found.
bool has_layout(const ExamPlan& plan);

/// `room`, `label`, `x` and `y`, and then the roster's columns.
io::List list_of(const ExamPlan& plan);

/// The name and the id of whoever a change concerns, as far as they are known.
std::pair<std::string, std::string> person_of(const ExamPlan& plan, const SeatChange& change);

/// `ROOM:LABEL`, or the label alone where the plan has only that room.
std::string place_of(const ExamPlan& plan, const std::string& room, const std::string& label);
std::string place_of(const ExamPlan& plan, SeatIndex at);

void write_plan_text(const ExamPlan& plan, const WriteOptions& options, io::Printer& printer,
                     Budget& budget);
/// As SVG, PNG or PDF.
void write_plan_papers(const ExamPlan& plan, const WriteOptions& options, Output& output,
                       Budget& budget);

}  // namespace qipan::writing
