// A browser has ICU too, but gives no sort keys, so a text's key is its rank.

#include "draw/papers/name_order.hpp"

#include "browser/host.hpp"

namespace qipan::draw {

std::vector<std::string> sort_keys(std::span<const std::string> texts) {
  constexpr std::size_t kRankBytes = 4;
  std::string lines;
  for (const std::string& text : texts) {
    for (const char c : text) lines += c == '\n' ? ' ' : c;
    lines += '\n';
  }
  const std::string ranks = browser::ask_host("collate", kCollation, lines).value();
  std::vector<std::string> keys(texts.size());
  for (std::size_t at = 0; at < keys.size(); ++at)
    keys[at] = ranks.substr(at * kRankBytes, kRankBytes);
  return keys;
}

}  // namespace qipan::draw
