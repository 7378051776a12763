#include "judge/preset.hpp"

#include <algorithm>

#include "core/utf8.hpp"
#include "io/text/decoder.hpp"
#include "judge/embedded.hpp"
#include "messages/common.hpp"
#include "messages/judge.hpp"

namespace qipan::judge {
namespace {

Message take_message(referee::Description& keys, const std::string& key) {
  return {keys.take(key + ".en"), keys.take(key + ".zh")};
}

// Inputs are small beside their answers.
constexpr std::size_t kMaxJudgeInputBytes = std::size_t{1} << 26;

std::string read_at_most(std::size_t most_bytes, Input& file, const Budget& budget, bool cuts) {
  constexpr std::string_view kCut = " ...";
  io::Decoder decoder(file);
  std::string text;
  for (std::string_view chunk = decoder.next(); !chunk.empty(); chunk = decoder.next()) {
    if (text.size() + chunk.size() > most_bytes) {
      if (!cuts) throw Error(msg::about(file.name(), msg::judge_file_too_large(most_bytes)));
      text += kCut;
      break;
    }
    budget.poll();
    budget.require_memory(2 * text.size());
    // Growing later would hold the text twice.
    if (text.size() > most_bytes / 4 && text.capacity() < most_bytes + kCut.size()) {
      text.reserve(most_bytes + kCut.size());
    }
    text += chunk;
  }
  return text;
}

}  // namespace

Preset::Preset(std::string_view name, std::string_view description, referee::Description keys)
    : text(description),
      about{std::string(name), take_message(keys, "title"), take_message(keys, "format"),
            take_message(keys, "unconfirmed"), keys.take("source")},
      layout(keys),
      most_cases(keys.take_number("most_cases", 1)),
      is_one_line(keys.take_choice<bool>("one_line", {"no", "yes"})),
      is_quoted(keys.take_choice<bool>("quoted", {"no", "yes"})),
      has_tabs(keys.take_choice<bool>("separator", {"space", "tab"})),
      game(keys.take("game")),
      is_ring(keys.take_choice<bool>("ring", {"no", "yes"})) {
  keys.require_all_taken();
}

const std::vector<Preset>& presets() {
  static const std::vector<Preset> kPresets = [] {
    std::vector<Embedded> files = preset_files();
    std::sort(files.begin(), files.end(),
              [](const Embedded& a, const Embedded& b) { return a.name < b.name; });
    std::vector<Preset> all;
    all.reserve(files.size());
    for (const Embedded& file : files)
      all.emplace_back(file.name, file.text, referee::Description(std::string(file.text)));
    return all;
  }();
  return kPresets;
}

const Preset& preset_called(std::string_view name) {
  const std::string plain = lower_case(fold_width(name));
  for (const Preset& preset : presets()) {
    if (preset.about.name == plain) return preset;
  }
  throw Error(msg::unknown_preset(excerpt(name)));
}

std::string read_text(Input& file, const Budget& budget, bool cuts) {
  return read_at_most(kMaxJudgeBytes, file, budget, cuts);
}

std::string read_input(Input& file, const Budget& budget) {
  return read_at_most(kMaxJudgeInputBytes, file, budget, false);
}

std::vector<Case> read_cases(const Preset& preset, const std::string& input,
                             const std::string& name) {
  const std::string folded = fold_width(input);
  std::vector<Case> cases;
  if (const referee::Ruling broken = referee::CaseReader(preset.layout, folded).read(cases)) {
    throw Error(describe(broken, name));
  }
  return cases;
}

Message describe(const referee::Ruling& ruling, const std::string& name) {
  const auto quote = [](const std::string& word) { return printable(excerpt(word)); };
  return msg::at_line(name, ruling.line,
                      Message{say(ruling, false, quote), say(ruling, true, quote)});
}

}  // namespace qipan::judge
