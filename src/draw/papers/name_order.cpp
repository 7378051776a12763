#include "draw/papers/name_order.hpp"

#include <array>

#include "board/lists.hpp"
#include "core/text_width.hpp"
#include "core/utf8.hpp"

namespace qipan::draw {
namespace {

constexpr std::string_view kLatinInitials = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::string_view kPinyinInitials = "ABCDEFGHJKLMNOPQRSTWXYZ";

// Characters that are read otherwise as family names, each before one that sounds that way.
constexpr std::array<std::pair<std::string_view, std::string_view>, 20> kFamilyReadings{{
    {"曾", "增"}, {"单", "善"}, {"單", "善"},     {"解", "谢"},     {"仇", "求"},
    {"区", "欧"}, {"區", "欧"}, {"查", "渣"},     {"朴", "瓢"},     {"乐", "月"},
    {"翟", "宅"}, {"盖", "舸"}, {"缪", "妙"},     {"覃", "秦"},     {"沈", "审"},
    {"秘", "必"}, {"种", "崇"}, {"尉迟", "玉迟"}, {"万俟", "墨其"}, {"长孙", "掌孙"},
}};

// "'t Hooft" is looked for under T.
std::string as_looked_for(std::string_view name) {
  std::string plain = fold_width(name);
  const auto counts = [](char c) { return is_letter(c) || is_digit(c) || (c & 0x80) != 0; };
  plain.erase(plain.begin(), std::ranges::find_if(plain, counts));
  for (const auto& [written, sound] : kFamilyReadings) {
    if (plain.starts_with(written)) return plain.replace(0, written.size(), sound);
  }
  return plain;
}

// `starts` has the key at which each Latin initial starts, and then each of pinyin.
char initial_of(std::string_view text, const std::string& key,
                std::span<const std::string> starts) {
  const std::string_view first = first_character(text);
  const bool is_han = is_wide(first) && first >= "\u3400" && first < "\uA000";
  const bool is_latin = first < "\u0250" || (first >= "\u1E00" && first < "\u1F00");
  char initial = NameKey::kOther;
  if (!is_han && !is_latin) return initial;
  const std::string_view letters = is_han ? kPinyinInitials : kLatinInitials;
  for (std::size_t at = 0; at < letters.size(); ++at) {
    if (starts[(is_han ? kLatinInitials.size() : 0) + at] <= key) initial = letters[at];
  }
  return initial;
}

}  // namespace

std::vector<NameKey> name_keys(std::span<const std::string> names) {
  std::vector<std::string> texts = mapped(names, as_looked_for);
  for (const char letter : kLatinInitials) texts.push_back(lower_case({&letter, 1}));
  // CLDR puts U+FDD0 and a letter before the first character whose pinyin starts with it.
  for (const char letter : kPinyinInitials) texts.push_back(std::string("\xEF\xB7\x90") + letter);
  const std::vector<std::string> sorting = sort_keys(texts);

  std::vector<NameKey> keys;
  const std::span starts = std::span(sorting).subspan(names.size());
  keys.reserve(names.size());
  for (std::size_t at = 0; at < names.size(); ++at) {
    keys.push_back(texts[at].empty()
                       ? NameKey{NameKey::kOther, names[at]}
                       : NameKey{initial_of(texts[at], sorting[at], starts), sorting[at]});
  }
  return keys;
}

}  // namespace qipan::draw
