// Attributes and pickles.

#include "answer.hpp"

#include "board/number_grid.hpp"
#include "call.hpp"
#include "judge/figure.hpp"
#include "tile/held_cover.hpp"

namespace qipan::python {
namespace {

template <class Result>
Result blank() {
  if constexpr (std::is_same_v<Result, Analysis>) {
    return {{}, {Position({1})}};
  } else if constexpr (std::is_default_constructible_v<Result>) {
    return {};
  } else {
    return {{}, {Board(1, 1)}};
  }
}

template <std::size_t Index = 0>
Held blank_of_kind(std::size_t kind) {
  if constexpr (Index == std::variant_size_v<Held>) {
    throw std::out_of_range("no such kind of result");
  } else {
    if (kind != Index) return blank_of_kind<Index + 1>(kind);
    return Held(std::in_place_index<Index>, blank<std::variant_alternative_t<Index, Held>>());
  }
}

// What the public headers keep opaque. A constructed grid is made again at once, whatever its size,
// so only the fact that there was one is stored.
py::object dump_opaque(const Held& held) {
  if (const auto* tiling = std::get_if<TileResult>(&held); tiling != nullptr && tiling->numbers) {
    if (tiling->method == Method::Construct) return py::bool_(true);
    const Window whole = tiling->problem.board.bounds();
    std::vector<std::uint32_t> numbers(static_cast<std::size_t>(whole.area()));
    tiling->numbers->read(whole, std::span(numbers));
    return dump_words(numbers);
  }
  if (const auto* room = std::get_if<SeatResult>(&held); room != nullptr && room->layout) {
    return py::bool_(true);
  }
  if (const auto* verdict = std::get_if<JudgeVerdict>(&held);
      verdict != nullptr && verdict->figure) {
    JudgeFigure figure = *verdict->figure;
    return dump_slots(slots_of(figure));
  }
  return py::none();
}

void load_opaque(py::handle data, Held& held) {
  if (auto* tiling = std::get_if<TileResult>(&held)) {
    if (tiling->method == Method::Construct) {
      tiling->numbers = tile(tiling->problem).numbers;
      return;
    }
    std::vector<std::uint32_t> numbers;
    load_words(data, numbers);
    const Board& board = tiling->problem.board;
    if (numbers.size() != board.bounds().area()) throw std::length_error("the grid is cut short");
    tiling->numbers = tiling::held_numbers(std::move(numbers), board.cols());
  } else if (auto* room = std::get_if<SeatResult>(&held)) {
    room->layout = seat(room->problem).layout;
  } else {
    auto figure = std::make_shared<JudgeFigure>();
    load_slots(data, slots_of(*figure));
    std::get<JudgeVerdict>(held).figure = std::move(figure);
  }
}

// A pickle of version 1 has a roster's cells, and says only which columns had a use.
void settle_first_roster(const py::dict& stored, ExamPlan& plan) {
  if (!plan.problem.roster || !stored["roster"].contains("id_column")) return;
  Roster& roster = *plan.problem.roster;
  RosterOptions options{roster.columns.at(loaded<std::size_t>(stored["roster"]["id_column"]))};
  const auto name = loaded<std::optional<std::size_t>>(stored["roster"]["name_column"]);
  options.pin_column = "none";
  if (const auto apart = loaded<std::string>(stored["apart"]); !apart.empty()) {
    options.apart = {apart};
  }
  // A name that its heading explains is made whole, as it was when it was printed.
  const std::vector<std::size_t> usual = make_roster({roster.columns}, options).name_columns;
  if (name && (usual.empty() || usual.front() != *name))
    options.name_column = roster.columns[*name];
  roster = make_roster(std::move(roster), options);
  for (ClosePair& pair : plan.close_pairs) pair.groups = {0};
}

Number size_of(const TileResult& result) {
  if (result.numbers) return result.area.area();
  return result.proof && result.proof->has_figure() ? result.problem.board.bounds().area() : 0;
}
Number size_of(const SeatResult& result) { return result.seats; }
Number size_of(const ExamPlan& plan) {
  Number places = 0;
  for (const Room& room : plan.problem.rooms) {
    places += room.grid ? Window{0, 0, room.grid->rows, room.grid->cols}.area() : room.seats.size();
  }
  return places;
}
Number size_of(const Analysis& analysis) { return analysis.winning_moves.size(); }
Number size_of(const PlacementAnalysis& analysis) { return analysis.winning_moves.size(); }
Number size_of(const Simulated& played) { return played.simulation.games == 1 ? played.moves : 0; }
Number size_of(const ValuesResult& result) { return result.count; }
Number size_of(const QuotientResult& result) { return result.rows.size(); }
Number size_of(const Outcome& /*any other*/) { return 0; }

}  // namespace

const Outcome& Answer::outcome() const {
  return std::visit([](const Outcome& result) -> const Outcome& { return result; }, held);
}

Number Answer::size() const {
  return std::visit([](const auto& result) { return size_of(result); }, held);
}

py::object field_of(Answer& answer, std::string_view name) {
  for (const Slot& slot : slots_of(answer.held)) {
    if (slot.name == name) return slot.read(slot.place);
  }
  return py::none();
}

py::dict state_of(Answer& answer) {
  py::dict state = dump_slots(slots_of(answer.held));
  state["kind"] = answer.held.index();
  state["language"] = dump(answer.language);
  state["opaque"] = dump_opaque(answer.held);
  return state;
}

Answer restored(const py::dict& state) {
  Answer answer{blank_of_kind(state["kind"].cast<std::size_t>()),
                loaded<Language>(state["language"])};
  speaking(answer.language, [&] {
    load_slots(state, slots_of(answer.held));
    if (auto* plan = std::get_if<ExamPlan>(&answer.held)) {
      settle_first_roster(state["problem"], *plan);
    }
    if (!state["opaque"].is_none()) load_opaque(state["opaque"], answer.held);
  });
  return answer;
}

}  // namespace qipan::python
