// The fields of every result, by name.

#include "answer.hpp"
#include "judge/figure.hpp"

namespace qipan::python {
namespace {

Slots with_outcome(Outcome& it, Slots own) {
  own.insert(own.end(), {{"status", it.status}, {"reason", it.reason}, {"hint", it.hint}});
  return own;
}

}  // namespace

// A struct comes before those that hold it.
// clang-format off
template <> Slots slots(Window& it) {
  return {{"top", it.top}, {"left", it.left}, {"height", it.height}, {"width", it.width}};
}
template <> Slots slots(Shard& it) { return {{"index", it.index}, {"count", it.count}}; }
template <> Slots slots(Piece& it) {
  return {{"name", it.name}, {"cells", it.cells}, {"least", it.least}, {"most", it.most}};
}
template <> Slots slots(TileProblem& it) {
  return {{"board", it.board}, {"window", it.window}, {"order", it.order}, {"pieces", it.pieces},
      {"turns", it.turns}, {"gaps", it.gaps}, {"pack", it.pack}, {"distinct", it.distinct},
      {"shard", it.shard}, {"method", it.method}, {"seed", it.seed}};
}
template <> Slots slots(Proof& it) {
  return {{"kind", it.kind}, {"cells", it.cells}, {"weights", it.weights}};
}
template <> Slots slots(TileResult& it) {
  return with_outcome(it, {{"problem", it.problem}, {"area", it.area},
      {"piece_count", it.piece_count}, {"covered", it.covered}, {"bound", it.bound},
      {"proof", it.proof}, {"method", it.method}, {"kind_names", it.kind_names},
      {"kinds", it.kinds}});
}
template <> Slots slots(CountResult& it) {
  return with_outcome(it, {{"count", it.count}, {"rows", it.rows}, {"cols", it.cols},
      {"shard", it.shard}, {"method", it.method}, {"fingerprint", it.fingerprint},
      {"work", it.work}});
}
template <> Slots slots(SeatProblem& it) {
  return {{"room", it.room}, {"rule", it.rule}, {"min_distance", it.min_distance},
      {"name", it.name}};
}
template <> Slots slots(SeatResult& it) {
  return with_outcome(it, {{"problem", it.problem}, {"seats", it.seats}, {"used", it.used},
      {"removed", it.removed}, {"bound", it.bound}, {"min_distance", it.min_distance},
      {"farthest_sum", it.farthest_sum}});
}
template <> Slots slots(Pitch& it) { return {{"x", it.x}, {"y", it.y}}; }
template <> Slots slots(RoomSeat& it) {
  return {{"label", it.label}, {"x", it.x}, {"y", it.y}, {"cell", it.cell},
      {"attributes", it.attributes}, {"line", it.line}, {"row", it.row}};
}
template <> Slots slots(RoomGrid& it) {
  return {{"rows", it.rows}, {"cols", it.cols}, {"pitch", it.pitch}};
}
template <> Slots slots(Room& it) {
  return {{"name", it.name}, {"seats", it.seats}, {"grid", it.grid}, {"attributes", it.attributes},
      {"source", it.source}, {"broken", it.broken}};
}
template <> Slots slots(Person& it) {
  return {{"values", it.values}, {"line", it.line}, {"sheet", it.sheet}, {"id", it.id},
      {"name", it.name}, {"family_name", it.family_name}, {"groups", it.groups},
      {"needs", it.needs}, {"room", it.room}, {"seat", it.seat}};
}
template <> Slots slots(RosterOptions& it) {
  return {{"id_column", it.id_column}, {"name_column", it.name_column}, {"apart", it.apart},
      {"show", it.show}, {"pin_column", it.pin_column}, {"no_header", it.no_header}};
}
template <> Slots slots(NeedColumn& it) {
  return {{"column", it.column}, {"need", it.need}, {"unclear", it.unclear}};
}
template <> Slots slots(Roster& it) {
  return {{"columns", it.columns}, {"people", it.people}, {"source", it.source},
      {"id_columns", it.id_columns}, {"name_columns", it.name_columns},
      {"group_columns", it.group_columns}, {"shown_columns", it.shown_columns},
      {"family_column", it.family_column}, {"room_column", it.room_column},
      {"seat_column", it.seat_column}, {"need_columns", it.need_columns}, {"options", it.options}};
}
template <> Slots slots(SavedSeat& it) {
  return {{"room", it.room}, {"label", it.label}, {"x", it.x}, {"y", it.y}, {"columns", it.columns},
      {"values", it.values}, {"line", it.line}};
}
template <> Slots slots(SavedPlan& it) {
  return {{"chosen", it.chosen}, {"spare", it.spare}, {"min_distance", it.min_distance},
      {"source", it.source}, {"problem", it.problem}};
}
template <> Slots slots(ExamProblem& it) {
  return {{"rooms", it.rooms}, {"rule", it.rule}, {"min_distance", it.min_distance},
      {"walkways", it.walkways}, {"people", it.people}, {"roster", it.roster}, {"fill", it.fill},
      {"spare", it.spare}, {"keep", it.keep}, {"seed", it.seed}};
}
template <> Slots slots(SeatIndex& it) { return {{"room", it.room}, {"seat", it.seat}}; }
template <> Slots slots(ChosenSeat& it) { return {{"at", it.at}, {"person", it.person}}; }
template <> Slots slots(ClosePair& it) {
  return {{"first", it.first}, {"second", it.second}, {"distance", it.distance},
      {"adjacency", it.adjacency}, {"groups", it.groups}};
}
template <> Slots slots(SeatChange& it) {
  return {{"person", it.person}, {"from", it.from}, {"to", it.to}};
}
template <> Slots slots(RoomFigures& it) {
  return {{"seats", it.seats}, {"used", it.used}, {"spare", it.spare},
      {"min_distance", it.min_distance}};
}
template <> Slots slots(ExamPlan& it) {
  return with_outcome(it, {{"problem", it.problem}, {"seats", it.seats}, {"used", it.used},
      {"removed", it.removed}, {"bound", it.bound}, {"min_distance", it.min_distance},
      {"chosen", it.chosen}, {"spare", it.spare}, {"rooms", it.rooms},
      {"every_other_seat", it.every_other_seat}, {"distance_bound", it.distance_bound},
      {"shortfall", it.shortfall}, {"fitting_distance", it.fitting_distance},
      {"close_pairs", it.close_pairs}, {"moved", it.moved}, {"added", it.added}, {"left", it.left},
      {"fewest_moves", it.fewest_moves}, {"notes", it.notes},
      {"farthest_sum", it.farthest_sum}});
}
template <> Slots slots(OctalGame& it) { return {{"digits", it.digits}, {"padding", it.padding}}; }
template <> Slots slots(GameRules& it) { return {{"game", it.game}, {"misere", it.misere}}; }
template <> Slots slots(GameProblem& it) {
  return {{"position", it.position}, {"max_moves", it.max_moves}, {"rules", it.rules}};
}
template <> Slots slots(Stones& it) {
  return {{"row", it.row}, {"first", it.first}, {"count", it.count}};
}
template <> Slots slots(Period& it) {
  return {{"period", it.period}, {"preperiod", it.preperiod}, {"checked_to", it.checked_to}};
}
template <> Slots slots(Analysis& it) {
  return with_outcome(it, {{"problem", it.problem}, {"winner", it.winner}, {"nimber", it.nimber},
      {"run_nimbers", it.run_nimbers}, {"winning_move_count", it.winning_move_count},
      {"winning_moves", it.winning_moves}, {"period", it.period}, {"decided", it.decided},
      {"method", it.method}, {"method_size", it.method_size}});
}
template <> Slots slots(PlacementGame& it) {
  return {{"board", it.board}, {"pieces", it.pieces}, {"turns", it.turns}, {"misere", it.misere},
      {"max_moves", it.max_moves}};
}
template <> Slots slots(PlacementMove& it) { return {{"cells", it.cells}, {"piece", it.piece}}; }
template <> Slots slots(PlacementAnalysis& it) {
  return with_outcome(it, {{"game", it.game}, {"winner", it.winner}, {"nimber", it.nimber},
      {"winning_move_count", it.winning_move_count}, {"winning_moves", it.winning_moves},
      {"why", it.why}, {"positions", it.positions}});
}
template <> Slots slots(Simulation& it) {
  return {{"stones", it.stones}, {"seed", it.seed}, {"games", it.games}};
}
template <> Slots slots(Simulated& it) {
  return with_outcome(it, {{"simulation", it.simulation}, {"first_wins", it.first_wins},
      {"second_wins", it.second_wins}, {"moves", it.moves}});
}
template <> Slots slots(ValuesResult& it) {
  return with_outcome(it, {{"game", it.game}, {"count", it.count}, {"low_bits", it.low_bits},
      {"high_bits", it.high_bits}, {"period", it.period}});
}
template <> Slots slots(PeriodResult& it) {
  return with_outcome(it, {{"game", it.game}, {"period", it.period}});
}
template <> Slots slots(QuotientResult& it) {
  return with_outcome(it, {{"game", it.game}, {"order", it.order}, {"generators", it.generators},
      {"relations", it.relations}, {"p_positions", it.p_positions}, {"rows", it.rows},
      {"period", it.period}});
}
template <> Slots slots(Fault& it) {
  return {{"kind", it.kind}, {"message", it.message}, {"cells", it.cells}, {"stones", it.stones},
      {"line", it.line}};
}
template <> Slots slots(Unverified& it) { return {{"claim", it.claim}, {"message", it.message}}; }
template <> Slots slots(Verdict& it) {
  return with_outcome(it, {{"fault", it.fault}, {"finding", it.finding}, {"used", it.used},
      {"winner", it.winner}, {"unverified", it.unverified}});
}
template <> Slots slots(draw::SceneCell& it) {
  return {{"label", it.label}, {"ink", it.ink}, {"negative", it.negative},
      {"shows_zero", it.shows_zero}};
}
template <> Slots slots(JudgeFigure& it) {
  return {{"area", it.area}, {"legend", it.legend}, {"cells", it.cells},
      {"label_length", it.label_length}};
}
template <> Slots slots(JudgeVerdict& it) {
  return with_outcome(it, {{"fault", it.fault}, {"finding", it.finding}, {"used", it.used},
      {"winner", it.winner}, {"score", it.score}, {"is_unreadable", it.is_unreadable},
      {"mistake", it.mistake}, {"explanation", it.explanation}, {"unverified", it.unverified}});
}
template <> Slots slots(JudgePreset& it) {
  return {{"name", it.name}, {"title", it.title}, {"format", it.format},
      {"unconfirmed", it.unconfirmed}, {"source", it.source}};
}
template <> Slots slots(JudgeTest& it) {
  return {{"name", it.name}, {"input", it.input}, {"answer", it.answer}};
}
template <> Slots slots(Goods& it) {
  return with_outcome(it, {{"text", it.text}, {"pieces", it.pieces}, {"presets", it.presets},
      {"tests", it.tests}});
}
// clang-format on

Slots slots_of(Held& held) {
  return std::visit([](auto& result) { return slots(result); }, held);
}

Slots slots_of(JudgeFigure& figure) { return slots(figure); }

}  // namespace qipan::python
