#include "match.hpp"

#include "answer.hpp"
#include "request/game_request.hpp"

namespace qipan::python {
namespace {

std::variant<Match, PlacementMatch> match_of(Call& call) {
  std::variant<Match, PlacementMatch> match = Match(Position({1}));
  call.run([&] {
    const std::uint64_t seed = call[opt::seed];
    if (request::is_placement_game(call)) {
      match = PlacementMatch(placement_game(call), seed);
    } else {
      const GameProblem problem = request::game_problem(call);
      match = Match(problem.position, seed, problem.rules);
    }
  });
  return match;
}

py::object plain_move(const Move& move, const Position& position) {
  py::list stones;
  for (std::uint64_t step = 0; step < move.count; ++step) stones.append(position.place(move, step));
  return py::make_tuple(move.row, py::tuple(stones),
                        move.count == 0 ? dump(move.first) : py::none());
}

py::object plain_move(const PlacementMove& move) {
  return py::make_tuple(py::tuple(dump(move.cells)), dump(move.piece));
}

}  // namespace

AnyMatch::AnyMatch(Call& call) : match_(match_of(call)), language_(call.language()) {}

py::object AnyMatch::winner() const {
  return dump(std::visit([](const auto& match) { return match.winner(); }, match_));
}

py::object AnyMatch::play(const py::str& typed) {
  const auto text = taken<std::string>(typed);
  if (auto* rows = std::get_if<Match>(&match_)) {
    speaking(language_, [&] { rows->play(parse_move(text, rows->position(), rows->rules())); });
    return plain_move(rows->history().back(), rows->position());
  }
  auto& board = std::get<PlacementMatch>(match_);
  speaking(language_, [&] { board.play(parse_placement(text)); });
  return plain_move(board.history().back());
}

void AnyMatch::undo() {
  std::visit([](auto& match) { match.undo(); }, match_);
}

py::tuple AnyMatch::advise(Call& call) const {
  if (const auto* rows = std::get_if<Match>(&match_)) {
    Advice advice;
    call.set_default_time_limit(request::kDefaultMoveSeconds);
    call.run([&] { advice = rows->advise(call.limits()); });
    return py::make_tuple(plain_move(advice.move, rows->position()),
                          advice.status == Status::Stopped ? py::none() : dump(advice.wins));
  }
  PlacementAdvice advice;
  call.set_default_time_limit(request::kDefaultPlacementSeconds);
  call.run([&] { advice = std::get<PlacementMatch>(match_).advise(call.limits()); });
  return py::make_tuple(plain_move(advice.move), dump(advice.wins));
}

py::str AnyMatch::picture() const {
  const auto* rows = std::get_if<Match>(&match_);
  return dump(rows != nullptr ? to_text(rows->position(), language_)
                              : to_text(std::get<PlacementMatch>(match_), language_));
}

py::bytes AnyMatch::record(Call& call, const py::list& inputs) const {
  StringOutput output;
  call.run([&, read = taken<std::vector<std::string>>(inputs)] {
    std::visit([&](const auto& match) { write(match, output, call.write_options()); }, match_);
    if (!call.has(opt::output)) return;
    require_no_input(call, read);
    FileOutput file(call[opt::output], call.give_up());
    file.write(output.text());
    file.commit();
  });
  return output.text();
}

}  // namespace qipan::python
