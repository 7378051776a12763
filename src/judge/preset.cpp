#include "judge/preset.hpp"

#include "core/utf8.hpp"
#include "judge/texts.hpp"
#include "messages/common.hpp"
#include "messages/judge.hpp"

namespace qipan::judge {
namespace {

Message take_message(referee::Description& keys, const std::string& key) {
  return {keys.take(key + ".en"), keys.take(key + ".zh")};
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
    std::vector<Preset> all;
    for (const auto& [name, text] : preset_files())
      all.emplace_back(name, text, referee::Description(std::string(text)));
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

std::vector<Case> read_cases(const Preset& preset, const std::string& input,
                             const std::string& name) {
  const std::string clean = clean_text(input);
  std::vector<Case> cases;
  if (const referee::Ruling broken = referee::CaseReader(preset.layout, clean).read(cases)) {
    throw Error(describe(broken, name));
  }
  return cases;
}

Message describe(const referee::Ruling& ruling, const std::string& name) {
  const auto quote = [](const std::string& word) { return legible(excerpt(word)); };
  return msg::at_line(name, ruling.line,
                      Message{say(ruling, false, quote), say(ruling, true, quote)});
}

}  // namespace qipan::judge
