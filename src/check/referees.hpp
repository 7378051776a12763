// The referees of tilings and of games. Each has `read` send it an answer's claims, and then
// accepts, or throws the `Rejection`, or `Stopped` if the whole answer is out of reach.
#pragma once

#include <functional>

#include "board/answers.hpp"
#include "core/budget.hpp"
#include "qipan/placement.hpp"

namespace qipan::check {

/// With `wants_all`, the tilings of the answer must be all that there are.
void judge_covers(const TileProblem& problem, bool wants_all, const LabelNames& names,
                  Verdict& verdict, Budget& budget, const std::function<void(CoverClaims&)>& read);

using GameReader = std::function<void(GameClaims&)>;
void judge_play(const GameProblem& problem, Verdict& verdict, Budget& budget,
                const GameReader& read);
void judge_play(const PlacementGame& game, Verdict& verdict, Budget& budget,
                const GameReader& read);

}  // namespace qipan::check
