#include "judge/examiner.hpp"

#include "judge/answers.hpp"
#include "judge/figure.hpp"
#include "judge/mistakes.hpp"
#include "messages/judge.hpp"

namespace qipan::judge {

Examiner::Examiner(const Preset& preset, const std::string& input, const std::string& name,
                   const Budget& budget)
    : preset_(preset), cases_(read_cases(preset, input, name)) {
  if (preset.layout.needs_jury()) answer_ = answer_of(preset, cases_, budget);
}

void Examiner::require_right(const std::string& answer, const std::string& name,
                             const Budget& budget) const {
  if (!referee::Words(answer).next()) return;
  const JudgeVerdict verdict = judge(answer, name, false, budget);
  if (!verdict.valid()) throw Error(msg::jury_is_wrong(verdict.reason));
}

JudgeVerdict Examiner::judge(const std::string& output, const std::string& name, bool explains,
                             const Budget& budget) const {
  const referee::Decision decision =
      referee::Contest(preset_.layout, output, answer_).decide(cases_);
  const referee::Ruling& ruling = decision.ruling;
  JudgeVerdict verdict;
  verdict.score = ruling.score();
  if (!ruling) {
    verdict.finding = msg::full_marks();
    return verdict;
  }
  const bool has_case = ruling.flaw != referee::Flaw::Extra && cases_.size() > 1;
  verdict.status = Status::Impossible;
  verdict.reason = describe(ruling, name);
  if (has_case) verdict.reason = msg::in_case(verdict.reason, decision.case_index + 1);
  verdict.is_unreadable = ruling.is_unreadable();
  Fault& fault = verdict.fault.emplace(Fault{wording_of(ruling.flaw).kind, verdict.reason});
  fault.line = ruling.line;
  for (const referee::Spot spot : ruling.spots) fault.cells.push_back({spot.row, spot.col});
  if (!explains || cases_.empty()) return verdict;

  const Evidence evidence{preset_, cases_, output, decision, budget};
  const auto detect = preset_.layout.is_cover() ? cover_mistake
                      : preset_.game.empty()    ? desk_mistake
                                                : game_mistake;
  // The verdict stands even if a limit cuts its explanation short.
  within([&] {
    verdict.figure = figure_of(evidence);
    std::optional<Mistake> mistake = clutter_mistake(evidence, answer_);
    if (!mistake) mistake = detect(evidence);
    if (mistake) {
      verdict.mistake = std::move(mistake->name);
      verdict.explanation = std::move(mistake->explanation);
    }
  });
  return verdict;
}

std::optional<JudgeFigure> Examiner::overview(const std::string& output,
                                              const Budget& budget) const {
  if (cases_.empty()) return std::nullopt;
  const referee::Decision decision =
      referee::Contest(preset_.layout, output, answer_).decide(cases_);
  return overview_of({preset_, cases_, output, decision, budget});
}

}  // namespace qipan::judge
