// The fields of verdicts, and of the judges' presets and tests.

#include "fields/results.hpp"
#include "judge/figure.hpp"

// clang-format off

namespace qipan {
namespace draw {

static Fields fields_of(SceneCell& it) {
  return {{"label", it.label}, {"ink", it.ink}, {"negative", it.negative},
          {"shows_zero", it.shows_zero}};
}

}  // namespace draw

static Fields fields_of(Fault& it) {
  return {{"kind", it.kind}, {"message", it.message}, {"cells", it.cells},
          Field("stones", it.stones).in_json(!it.stones.empty()),
          Field("line", it.line).in_json(it.line != 0)};
}

static Fields fields_of(Unverified& it) { return {{"claim", it.claim}, {"message", it.message}}; }

static Fields verdict_fields(Verdict& it, bool is_judges) {
  const auto valid = [&] {
    return it.status == Status::Stopped ? std::nullopt : std::optional(it.valid());
  };
  return with_outcome(it, {
      shown("valid", valid, "None if the referee could neither confirm nor refute the answer.").or_null(),
      Field("fault", it.fault).or_null(),
      Field("used", it.used, "The seats that a plan uses.").in_json(!is_judges),
      Field("winner", it.winner, "Who won a game.").in_json(!is_judges),
      Field("unverified", it.unverified).in_json(!is_judges && !it.fault),
      kept("finding", it.finding, "What an accepted answer holds.")});
}

Fields fields_of(Verdict& it) { return verdict_fields(it, false); }

Fields fields_of(JudgeVerdict& it) {
  const auto mistake = [&]() -> Data {
    return Data::Record{{"kind", it.mistake}, {"message", it.explanation}};
  };
  return joined(verdict_fields(it, true), Fields{
      Field("score", it.score, "From 0 to 1; None after a stop.").when(it.status != Status::Stopped),
      shown("mistake", mistake).when(!it.mistake.empty()),
      kept("mistake", it.mistake, "A fixed word for a usual mistake, if this is one."),
      kept("explanation", it.explanation, "Of that mistake."),
      kept("is_unreadable", it.is_unreadable)});
}

Fields fields_of(JudgeFigure& it) {
  return {{"area", it.area}, {"legend", it.legend}, {"cells", it.cells},
          {"label_length", it.label_length}};
}

Fields fields_of(JudgePreset& it) {
  return {{"name", it.name}, {"title", it.title}, {"format", it.format},
          Field("unconfirmed", it.unconfirmed).in_json(!it.unconfirmed.empty()),
          Field("source", it.source).in_json(!it.source.empty())};
}

Fields fields_of(JudgeTest& it) {
  return {{"name", it.name}, {"input", it.input}, {"answer", it.answer}};
}

}  // namespace qipan

// clang-format on
