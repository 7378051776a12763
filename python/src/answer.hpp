// Any result of the library, as Python holds it.
#pragma once

#include "call.hpp"
#include "request/answer.hpp"

namespace qipan::python {

/// Never changed once made, so any thread may read it.
struct Answer {
  request::Result held;
  Language language = Language::English;

  const Outcome& outcome() const { return request::outcome_of(held); }
  /// About how many entries its whole output has.
  Number size() const;
};

/// For the verbs that have a plain value and no result. Runs without the interpreter's lock.
Data value_of(request::Verbs asked, Call& call);

/// The named field, as it is shown or stored; None if this kind of result has none.
py::object attribute_of(Answer& answer, std::string_view name);
py::object stored_in(Answer& answer, std::string_view name);
/// A JSON object that holds this streamed field, if the result has it.
py::bytes streamed_from(Answer& answer, std::string_view name, Call& call);
py::object state_of(Answer& answer);
Answer restored(const py::dict& state);

/// The numbers of a tiling or of a game's rows, or the used seats of a grid, in a new NumPy array.
py::object array_of(const Answer& answer, Call& call);
/// Throws `NoRoom` unless so many bytes are within the call's memory limit.
void require_room(Number bytes, const Call& call);

/// In the call's format.
py::bytes bytes_of(const Answer& answer, Call& call);
/// To the call's `output`, which may be none of `inputs`, nor as a rule the plan that was `kept`.
void save(const Answer& answer, Call& call, const py::list& inputs, const py::list& kept);
void require_no_input(const Call& call, const std::vector<std::string>& inputs);

}  // namespace qipan::python
