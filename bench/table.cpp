#include "table.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <sstream>

namespace qipan::bench {
namespace {

std::vector<std::string> words_of(std::vector<std::string> words, const std::string& line) {
  std::istringstream stream(line);
  for (std::string word; stream >> word;) {
    words.push_back(word.starts_with("data/") ? QIPAN_DATA_DIR + word.substr(4) : word);
  }
  return words;
}

}  // namespace

std::string shown(const Cost& cost) {
  std::string text = cost.seconds < 1 ? fmt::format("{:.3g} ms", 1000 * cost.seconds)
                                      : fmt::format("{:.3g} s", cost.seconds);
  return cost.megabytes > 0 ? fmt::format("{}, {:.0f} MB", text, cost.megabytes) : text;
}

std::string speed_up(const Cost& ours, const Cost& theirs) {
  const double ratio = theirs.seconds / ours.seconds;
  return ratio < 100 ? fmt::format("{:.3g}×", ratio) : fmt::format("{:.0f}×", ratio);
}

void print_row(const std::vector<std::string>& cells) {
  fmt::print("| {} |\n", fmt::join(cells, " | "));
  std::fflush(stdout);
}

Work command(const std::string& line, const std::string& output) {
  return process(words_of({}, line), output);
}

Work qipan_run(const std::string& line, const std::string& output) {
  return process(words_of({QIPAN_PROGRAM, "--quiet"}, line), output);
}

Work qipan_exit(int code, const std::string& line, const std::string& output) {
  return process(words_of({QIPAN_PROGRAM, "--quiet"}, line), output, code);
}

Baseline plain(const std::string& name, const std::string& line, const std::string& output) {
  std::vector<std::string> words = words_of({}, line);
  words.front().insert(0, QIPAN_PLAIN_PREFIX);
  return {name, process(words, output)};
}

Baseline peer(const std::string& name, const char* variable, const std::string& line) {
  const char* const path = std::getenv(variable);
  if (path == nullptr) return {name, {}};
  return {name, process(words_of({path}, line))};
}

Table::Table(std::string filter) : filter_(std::move(filter)) {
  fmt::print("\n| Work | qipan | Baseline | Its cost | Speed-up |\n|---|--:|---|--:|--:|\n");
}

void Table::row(const std::string& name, const Work& work, const Baseline& baseline,
                const Work& prepare) {
  const bool lacks_peer = !baseline.name.empty() && !baseline.work;
  if (lacks_peer || name.find(filter_) == std::string::npos) return;
  if (prepare) prepare();
  if (!baseline.work) {
    print_row({name, shown(measure(work)), "", "", ""});
    return;
  }
  if (!baselines_.contains(baseline.name)) baselines_[baseline.name] = measure(baseline.work);
  const Cost theirs = baselines_[baseline.name];
  const Cost ours = measure(work);
  print_row({name, shown(ours), baseline.name, shown(theirs), speed_up(ours, theirs)});
}

}  // namespace qipan::bench
