// Checkpoints. An input is a stage's name, a form feed and its state. The envelope and its checksum
// are made here, so that changes reach the readers of the states; one reader takes whole files.

#include "core/checkpoint.hpp"
#include "core/utf8.hpp"
#include "harness.hpp"
#include "tile/bitboard/bitboard.hpp"
#include "tile/frontier/frontier.hpp"
#include "tile/task.hpp"

namespace qipan::fuzz {
namespace {

using LongRun = std::function<Outcome(const Limits&, const Checkpoint&)>;

LongRun counting(const TileProblem& problem) {
  return [problem](const Limits& limits, const Checkpoint& checkpoint) -> Outcome {
    CountResult result = count(problem, limits, checkpoint);
    require(
        !result.count.empty() && result.count.find_first_not_of("0123456789") == std::string::npos,
        "a count is a number", result.count);
    return result;
  };
}

LongRun valuing(std::string_view code, std::uint64_t upto) {
  return [game = parse_octal(code), upto](const Limits& limits,
                                          const Checkpoint& checkpoint) -> Outcome {
    ValuesResult result = values(game, upto, limits, checkpoint);
    if (result.count > 0) result[result.count - 1];
    return result;
  };
}

const std::vector<TileProblem>& counted_problems() {
  static const std::vector<TileProblem> kProblems{
      {.board = Board(4, 6), .method = Method::Bitboard},
      {.board = Board(4, 4),
       .pieces = parse_pieces("L4:0-2,T4,domino:2"),
       .distinct = true,
       .method = Method::Bitboard},
      {.board = Board(4, 6), .method = Method::Frontier},
      {.board = Board(4, 4),
       .pieces = parse_pieces("L3:2-3,domino"),
       .gaps = true,
       .distinct = true,
       .method = Method::Frontier}};
  return kProblems;
}

const std::vector<LongRun>& long_runs() {
  static const std::vector<LongRun> kRuns = [] {
    std::vector<LongRun> runs;
    for (const TileProblem& problem : counted_problems()) runs.push_back(counting(problem));
    runs.insert(runs.end(),
                {valuing("0.6", 100), valuing("0.77", 1000000), valuing("treblecross", 40)});
    return runs;
  }();
  return kRuns;
}

// A whole count would spend most of its time on choosing the method.
bool resume_method(const TileProblem& problem, std::string_view state) {
  const Puzzle puzzle = tiling::Task(problem).puzzle();
  const Budget budget(tight_limits());
  const tiling::Checkpoints saved{state, {}, [](const std::string&) {}};
  const tiling::Counted counted =
      problem.method == Method::Bitboard
          ? tiling::count_by_bitboard(puzzle, problem.distinct, {}, saved, budget)
          : tiling::count_by_frontier(puzzle, problem.distinct, {}, saved, budget).value();
  return counted.outcome.status == Status::Solved;
}

// All that a run saves on its way.
std::vector<std::string> saves_of(const LongRun& run) {
  std::vector<std::string> saves;
  run({.threads = 1}, {{}, [&](std::string_view bytes) { saves.emplace_back(bytes); }, 0});
  return saves;
}

// "FINGERPRINT STAGE CHECKSUM"
std::vector<std::string_view> heading_of(std::string_view saved) {
  return words(split(saved, "\n")[1], " ");
}

bool resume(const Sample& sample) {
  return sample.pick(long_runs())(tight_limits(), {sample.bytes, [](std::string_view) {}}).status ==
         Status::Solved;
}

bool resume_state(const Sample& sample) {
  static const std::vector<std::string> kFingerprints = [] {
    std::vector<std::string> all;
    for (const LongRun& run : long_runs()) all.emplace_back(heading_of(saves_of(run).back())[0]);
    return all;
  }();
  const std::vector<std::string> sections = sections_of(sample.bytes, 2);
  if (const std::size_t run = sample.variant % long_runs().size();
      run < counted_problems().size() && sections[0] != "finished") {
    return resume_method(counted_problems()[run], sections[1]);
  }
  Sample sealed{sample.variant, {}};
  const Checkpoint envelope{{}, [&](std::string_view bytes) { sealed.bytes = bytes; }};
  CheckpointKeeper(envelope, sample.pick(kFingerprints)).save(sections[0], sections[1]);
  return resume(sealed);
}

std::vector<Sample> whole_seeds() {
  std::vector<Sample> seeds;
  for (std::size_t variant = 0; variant < long_runs().size(); ++variant) {
    const LongRun& run = long_runs()[variant];
    for (const std::string& saved : saves_of(run)) seeds.push_back({variant, saved});
    const Checkpoint keep{{}, [&](std::string_view bytes) {
                            seeds.push_back({variant, std::string(bytes)});
                          }};
    for (int stop = 0; stop < 8; ++stop) {
      run({.threads = 1, .should_stop = [left = stop]() mutable { return left-- <= 0; }}, keep);
    }
  }
  return seeds;
}

std::vector<Sample> state_seeds() {
  std::vector<Sample> seeds = whole_seeds();
  for (Sample& seed : seeds) {
    const std::size_t state = seed.bytes.find('\n', seed.bytes.find('\n') + 1) + 1;
    seed.bytes = std::string(heading_of(seed.bytes)[1]) + '\f' + seed.bytes.substr(state);
  }
  return seeds;
}

}  // namespace

Target checkpoint_target() {
  return {"checkpoints", {{"state", resume_state, state_seeds}, {"envelope", resume, whole_seeds}}};
}

}  // namespace qipan::fuzz
