#include "targets.hpp"

#include <fmt/format.h>

#include <stdexcept>

namespace qipan::bench {
namespace {

// The analyser misses that a list in braces destroys its functions.
// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks)

void cover_targets(const Targets& targets) {
  targets.row("Cover 8192², text, two threads", "tile 8192 --missing 3,3 --threads 2", "2^26 cells",
              {{plain("plain recursion, iostream", "classics cover 8192"), "50×"}});
  targets.row(
      "Cover 32768², NPY", "tile 32768 --missing 3,3 --format npy --threads 1", "4 GiB",
      {{{"`dd` from /dev/zero", command("dd if=/dev/zero bs=1M count=4096 status=none")}, "0.5×"}});
}

void tiling_targets(const Targets& targets) {
  const auto sugyan = [](const std::string& size) {
    return Targets::Rival{peer("sugyan/pentomino", "QIPAN_PEER_PENTOMINO", size + " small"), "2×"};
  };
  const std::string count = " --pieces pentominoes --count --threads 1";
  const std::string centre = " --missing 3,3 --missing 3,4 --missing 4,3 --missing 4,4";
  targets.row("Pentominoes, 6 × 10", "tile 6x10" + count, "{work} nodes",
              {sugyan("6 10"), {plain("plain dancing links", "links 6x10 pentominoes"), "160×"}});
  targets.row("Pentominoes, 5 × 12", "tile 5x12" + count, "{work} nodes", {sugyan("5 12")});
  targets.row("Pentominoes, 8 × 8 less its centre", "tile 8" + centre + count, "{work} nodes",
              {sugyan("8 8")});

  const auto tdzdd = [](const std::string& line) {
    return Targets::Rival{peer("TdZdd", "QIPAN_PEER_TDZDD", line), "5×, ¼ of the memory"};
  };
  const auto streamed = [](const std::string& line) {
    return Targets::Rival{peer("TdZdd, keeping no diagram", "QIPAN_PEER_TDZDD_COUNTER", line), ""};
  };
  targets.row("Count L3, 18 × 18", "tile 18 --count --threads 1", "{work} states",
              {tdzdd("18 18 L3"),
               streamed("18 18 L3"),
               {plain("plain hash-map sweep", "sweep 18 L3"), "15×"}});
  targets.row("Count Y5, 15 × 15", "tile 15 --pieces Y5 --count --threads 1", "{work} states",
              {tdzdd("15 15 Y5"), streamed("15 15 Y5")});
}

void game_targets(const Targets& targets) {
  for (const std::string code : {"0.6", "0.161", "0.376"}) {
    targets.row("Nim-values of " + code,
                "game values --upto 1048575 --summary --threads 1 --octal " + code, "2^20 heaps",
                {{plain("plain rare-value loop", "rare_values " + code + " 1048576"), "4×"}});
  }
  for (const auto& [rows, cols] : {std::pair{5, 7}, {5, 8}, {4, 11}}) {
    // igsolve gets a table of 1 GB, since its default of 8 GB may not fit in memory.
    const std::string theirs = fmt::format("--tt_size 1 cram {} {}", rows, cols);
    targets.row(
        fmt::format("Cram, {} × {}", rows, cols),
        fmt::format("game analyze {}x{} --pieces domino --max-moves 0 --threads 1", rows, cols),
        "{positions} positions", {{peer("igsolve", "QIPAN_PEER_IGSOLVE", theirs), "3×"}});
  }
}

void thread_targets(const Targets& targets) {
  const auto row = [&](const std::string& name, const std::string& line, const std::string& size) {
    targets.row("Two threads: " + name, line + " --threads 2", size,
                {{{"one thread", qipan_run(line + " --threads 1")}, "1.8×"}});
  };
  row("list pentominoes and an L3 on 7 × 9", "tile 7x9 --pieces pentominoes,L3:1 --all",
      "386632 tilings");
  row("list L3 on 9 × 9", "tile 9 --all", "1193600 tilings");
  row("list L3 on 6 × 15", "tile 6x15 --all", "3403624 tilings");
  row("count pentominoes and an L3 on 7 × 9", "tile 7x9 --pieces pentominoes,L3:1 --count",
      "{work} nodes");
  row("count one-sided pentominoes on 5 × 18",
      "tile 5x18 --pieces pentominoes --turns one-sided --count", "{work} nodes");
  row("count L3 on 21 × 21", "tile 21 --count", "{work} states");
}

// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)

}  // namespace

std::string json_field(const std::string& json, const std::string& key) {
  const std::size_t found = json.rfind('"' + key + "\":");
  if (found == std::string::npos) throw std::runtime_error("no " + key + " in " + json);
  const std::size_t start = json.find_first_not_of(" \"", found + key.size() + 3);
  return json.substr(start, json.find_first_of("\",}\n", start) - start);
}

Targets::Targets(std::string filter, std::string file)
    : filter_(std::move(filter)), file_(std::move(file)) {}

void Targets::row(const std::string& name, const std::string& line, const std::string& size,
                  const std::vector<Rival>& rivals) const {
  if (!wants(name)) return;
  std::string work = size;
  if (size.starts_with('{')) {
    const std::size_t close = size.find('}');
    qipan_run(line + " --format json", file_)();
    work.replace(0, close + 1, json_field(end_of_file(file_), size.substr(1, close - 1)));
  }
  for (const Rival& rival : rivals) {
    if (!rival.baseline.work) {
      print_row({name, work, shown(measure(qipan_run(line))), rival.baseline.name, "not given", "",
                 rival.target});
      continue;
    }
    const auto [ours, theirs] = measure_in_turns(qipan_run(line), rival.baseline.work);
    print_row({name, work, shown(ours), rival.baseline.name, shown(theirs), speed_up(ours, theirs),
               rival.target});
  }
}

void target_table(const std::string& filter, const std::string& file) {
  print_row({"Work", "Its size", "qipan", "Beside", "Its cost", "Speed-up", "Target"});
  fmt::print("|---|---|--:|---|--:|--:|---|\n");
  const Targets targets(filter, file);
  cover_targets(targets);
  tiling_targets(targets);
  game_targets(targets);
  hall_targets(targets);
  thread_targets(targets);
}

}  // namespace qipan::bench
