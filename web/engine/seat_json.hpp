// Rooms and plans as web/src/rooms/seat/ holds them.
#pragma once

#include "json.hpp"
#include "qipan/exam.hpp"
#include "question.hpp"

namespace qipan::web {

/// A grid's seats are at their columns and rows. With `bare`, labels that a drawing would give are
/// left out.
Json room_json(const Room& room, bool bare);
/// `pitch` is for a grid, and `labels` for one whose seats have none.
Room room_from(const Json& json, Pitch pitch, Labels labels);

/// Its stored fields but the problem, which the page has; each seat with its room and label.
Json plan_json(const ExamPlan& plan);

}  // namespace qipan::web
