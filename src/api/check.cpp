// Joins the readers of answers to the referee, and writes the verdict.

#include "qipan/check.hpp"

#include "api/verdict.hpp"
#include "check/referees.hpp"
#include "io/answers/readers.hpp"
#include "io/words.hpp"
#include "messages/check.hpp"
#include "messages/common.hpp"
#include "messages/papers.hpp"
#include "write/report.hpp"

namespace qipan {
namespace {

Input& content_of(io::AnswerFile& file, Verdict& verdict) {
  verdict.hint = file.remark();
  return file.content();
}

Verdict check_covers(const TileProblem& problem, bool wants_all, Input& answer,
                     const Limits& limits) {
  return api::judge(answer, limits, [&](Verdict& verdict, Budget& budget) {
    LabelNames names;
    check::judge_covers(problem, wants_all, names, verdict, budget, [&](CoverClaims& claims) {
      io::AnswerFile file(answer, true);
      io::read_cover(content_of(file, verdict), names, claims, budget);
    });
  });
}

template <class Game>
Verdict check_play(const Game& game, Input& answer, const Limits& limits) {
  return api::judge(answer, limits, [&](Verdict& verdict, Budget& budget) {
    check::judge_play(game, verdict, budget, [&](GameClaims& claims) {
      io::AnswerFile file(answer);
      io::read_game(content_of(file, verdict), claims, budget);
    });
  });
}

}  // namespace

Verdict api::judge(const Input& answer, const Limits& limits,
                   const std::function<void(Verdict&, Budget&)>& examine) {
  Verdict verdict;
  Budget budget(limits);
  try {
    examine(verdict, budget);
  } catch (const Stopped& stopped) {
    verdict.status = Status::Stopped;
    verdict.reason = stopped.reason;
    verdict.cause = stopped.cause;
  } catch (const Rejection& rejection) {
    Fault& fault = verdict.fault.emplace(rejection.fault);
    fault.what = fault.message;
    if (fault.other_line != 0) fault.message = msg::also_on_line(fault.message, fault.other_line);
    fault.message = fault.line != 0 ? msg::at_line(answer.name(), fault.line, fault.message)
                                    : msg::about(answer.name(), fault.message);
    verdict.unverified.clear();
    verdict.status = Status::Impossible;
    verdict.reason = fault.message;
  }
  return verdict;
}

Verdict check_tile(const TileProblem& problem, Input& answer, const Limits& limits) {
  return check_covers(problem, false, answer, limits);
}

Verdict check_listing(const TileProblem& problem, Input& answer, const Limits& limits) {
  return check_covers(problem, true, answer, limits);
}

Verdict check_placement(const PlacementGame& game, Input& answer, const Limits& limits) {
  return check_play(game, answer, limits);
}

Verdict check_game(const GameProblem& problem, Input& answer, const Limits& limits) {
  return check_play(problem, answer, limits);
}

void write(const Verdict& verdict, Output& output, const WriteOptions& options) {
  writing::require_format(options, "check", {Format::Text, Format::Json});
  if (options.format == Format::Text) {
    if (verdict.status == Status::Stopped) return;
    const Message line =
        verdict.valid() ? msg::accepted(verdict.finding) : msg::rejected(verdict.reason);
    output.write(line.in(options.language) + '\n');
    for (const Unverified& doubt : verdict.unverified) {
      output.write(msg::not_verified(doubt.message).in(options.language) + '\n');
    }
    return;
  }
  writing::write_json(verdict, output, options);
}

}  // namespace qipan
