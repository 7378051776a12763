// Seating beside integer solvers, on a table of known answers. All have one thread.

#include <fmt/format.h>

#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <map>
#include <optional>
#include <sstream>

#include "targets.hpp"

namespace qipan::bench {
namespace {

namespace fs = std::filesystem;

struct Hall {
  fs::path room;
  std::string flag;
  std::string argument;
  double value = 0;
  double bound = 0;

  std::string line() const {
    return fmt::format("seat {} {} {} --summary --threads 1 --format json", room.string(), flag,
                       argument);
  }
};

std::vector<Hall> read_halls() {
  const char* const given = std::getenv("QIPAN_SEATING_TABLE");
  const fs::path table = given != nullptr ? given : QIPAN_DATA_DIR "/seating.tsv";
  const fs::path folder = table.parent_path();
  std::ifstream file(table);
  std::vector<Hall> halls;
  for (std::string line; std::getline(file, line);) {
    std::istringstream fields(line);
    std::string room;
    std::string key;
    Hall hall;
    if (!(fields >> room >> hall.flag >> hall.argument >> key >> hall.value >> hall.bound))
      continue;
    hall.room = fs::exists(folder / room) ? folder / room : folder / ".." / room;
    halls.push_back(hall);
  }
  if (halls.empty()) throw std::runtime_error("no rooms in " + table.string());
  return halls;
}

// For the widest spacing, a solver is only asked to refute one that is a little wider.
std::string model_line(const Hall& hall) {
  std::string rule = hall.argument;
  if (hall.flag == "--rule") rule = hall.argument == "king" ? "1.5" : "1.2";
  if (hall.flag == "--people") rule = fmt::format("{} {}", hall.value + 0.001, hall.argument);
  return fmt::format("clique_model {} {}", hall.room.string(), rule);
}

/// The seconds of its proof, if that comes within so many.
using Prover = std::function<std::optional<double>(double seconds)>;

std::optional<double> run_within(double seconds, const std::string& line,
                                 const std::string& output) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::duration<double>(seconds);
  try {
    return command(line, output)().seconds;
  } catch (const std::runtime_error&) {
    if (std::chrono::steady_clock::now() < deadline) throw;
    return {};
  }
}

std::map<std::string, Prover> provers_of(const std::string& model, const std::string& file) {
  std::map<std::string, Prover> provers;
  const auto add = [&](const char* name, const char* variable, const std::string& flags) {
    const char* const path = std::getenv(variable);
    if (path == nullptr) return;
    provers[name] = [=](double seconds) {
      return run_within(seconds, fmt::format("timeout {} {} {}", seconds, path, flags), file);
    };
  };
  add("CBC", "QIPAN_PEER_CBC", model + " solve");
  add("HiGHS", "QIPAN_PEER_HIGHS", fmt::format("--options_file {}.highs {}", file, model));
  // It is a script, so it tells its own time, without the start of its interpreter.
  if (const char* const path = std::getenv("QIPAN_PEER_CPSAT")) {
    provers["CP-SAT"] = [=](double seconds) -> std::optional<double> {
      if (!run_within(seconds / 2, fmt::format("{} {} {}", path, model, seconds), file)) return {};
      return std::stod(end_of_file(file));
    };
  }
  return provers;
}

// The time allowed grows until one has a proof, and the others then get no longer than that took.
std::pair<std::string, double> fastest_of(const std::map<std::string, Prover>& provers) {
  constexpr int kMostSeconds = 64;
  for (int allowed = 1; allowed <= kMostSeconds; allowed *= 4) {
    std::pair<std::string, double> best{"", allowed};
    for (const auto& [name, prover] : provers) {
      const std::optional<double> seconds = prover(best.second);
      if (seconds && *seconds < best.second) best = {name, *seconds};
    }
    if (!best.first.empty()) return best;
  }
  return {"none", kMostSeconds};
}

void proved_row(const std::vector<Hall>& halls, const std::string& file) {
  const std::string model = file + ".lp";
  std::ofstream(file + ".highs") << "threads = 1\nmip_rel_gap = 0\nlog_file = /dev/null\n";
  const std::map<std::string, Prover> provers = provers_of(model, file);
  Cost ours;
  Cost theirs;
  std::map<std::string, int> fastest;
  int rooms = 0;
  int lost = 0;
  for (const Hall& hall : halls) {
    if (hall.value != hall.bound) continue;
    ++rooms;
    const double seconds = measure(qipan_run(hall.line()), 0.1).seconds;  // throws without a proof
    ours.seconds += seconds;
    if (provers.empty()) continue;
    plain("", model_line(hall), model).work();
    const auto [name, best] = fastest_of(provers);
    theirs.seconds += best;
    ++fastest[name];
    if (best >= seconds) continue;
    ++lost;
    fmt::print(stderr, "{} wins {}: {} against {}\n", name, hall.line(), shown({best}),
               shown({seconds}));
  }
  std::string beside = "the fastest on each:";
  for (const auto& [name, wins] : fastest) beside += fmt::format(" {} {},", name, wins);
  beside += fmt::format(" ahead of qipan on {}", lost);
  print_row({"Seat: the proved rooms, in total", fmt::format("{} proofs", rooms), shown(ours),
             provers.empty() ? "integer solvers" : beside,
             provers.empty() ? "not given" : shown(theirs),
             provers.empty() ? "" : speed_up(ours, theirs), "5×"});
  fs::remove(model);
  fs::remove(file + ".highs");
}

void unproved_row(const Hall& hall, const std::string& name, const std::string& file) {
  const Cost cost = qipan_exit(kSolvedOrStopped, hall.line() + " --time-limit 10", file)();
  const std::string json = end_of_file(file);
  const std::string found = json_field(json, "used");
  const std::string result = json_field(json, "status") == "solved"
                                 ? found + ", proved"
                                 : found + ", at most " + json_field(json, "bound");
  print_row({name, result, shown(cost), "the best known",
             fmt::format("{}, at most {}", hall.value, hall.bound), "", "match in 10 s"});
}

}  // namespace

void hall_targets(const Targets& targets) {
  const std::vector<Hall> halls = read_halls();
  if (targets.wants("Seat: the proved rooms")) proved_row(halls, targets.file());
  for (const Hall& hall : halls) {
    const std::string name =
        fmt::format("Seat: {}, {} apart", hall.room.stem().string(), hall.argument);
    if (hall.value != hall.bound && targets.wants(name)) unproved_row(hall, name, targets.file());
  }
}

}  // namespace qipan::bench
