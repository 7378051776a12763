#include "io/text/encoding_guess.hpp"

#include <algorithm>
#include <string>

#include "core/utf8.hpp"
#include "io/text/converter.hpp"

namespace qipan::io {
namespace {

bool is_past_ascii(char byte) { return (byte & 0x80) != 0; }

// The length of a full-width sign or an accented letter of GB18030 at the start of `bytes`, or 0.
// No Western text has such bytes.
std::size_t telltale_of_gb(std::string_view bytes) {
  if (bytes.size() >= 2 && (bytes[0] == '\xA3' || bytes[0] == '\xA8') && is_past_ascii(bytes[1]) &&
      bytes[1] != '\xA0') {
    return 2;
  }
  // The wide space, `、`, `。` and quotes, which stand right before letters.
  if (bytes.size() >= 2 && bytes[0] == '\xA1' && bytes[1] >= '\xA1' && bytes[1] <= '\xBE') return 2;
  return bytes.size() >= 4 && bytes[0] == '\x81' && is_digit(bytes[1]) ? 4 : 0;
}

// "Müller" in Windows-1252 is valid GB18030 too. But an accented letter stands among plain ones,
// while both bytes of a common Chinese character are past ASCII.
bool looks_like_chinese(std::string_view bytes) {
  int votes = 0;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    if (!is_past_ascii(bytes[at])) continue;
    if (const std::size_t size = telltale_of_gb(bytes.substr(at)); size > 0) {
      ++votes;
      at += size - 1;
      continue;
    }
    const std::size_t start = at;
    bool has_common = false;
    for (; at + 1 < bytes.size() && is_past_ascii(bytes[at]); at += 2) {
      has_common = has_common || is_past_ascii(bytes[at + 1]);
    }
    const bool is_inside_word = at - start == 2 && at < bytes.size() && is_letter(bytes[at]) &&
                                (start == 0 || is_letter(bytes[start - 1]));
    votes += has_common && !is_inside_word ? 1 : -1;
  }
  return votes > 0;
}

// The rows of each standard that hold its punctuation and its everyday characters.
bool is_common_in_gb(unsigned lead, unsigned trail) {
  return (lead == 0xA1 || lead == 0xA3 || (lead >= 0xB0 && lead <= 0xF7)) && trail >= 0xA1;
}

bool is_common_in_big5(unsigned lead, unsigned trail) {
  return lead >= 0xA1 && lead <= 0xC6 && (trail >= 0xA1 || (trail >= 0x40 && trail <= 0x7E));
}

bool is_common_in_shift_jis(unsigned lead, unsigned trail) {
  return ((lead >= 0x81 && lead <= 0x83) || (lead >= 0x88 && lead <= 0x98)) && trail >= 0x40;
}

// How many pairs of bytes are common characters, or 0 if that is too few to go by. A pair that
// stands alone tells nothing, since it may be an accented letter and the next.
std::size_t common_pairs(std::string_view bytes, bool (*is_common)(unsigned, unsigned)) {
  constexpr std::size_t kFewest = 4;
  std::size_t common = 0;
  std::size_t all = 0;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    std::size_t run = 0;
    std::size_t common_in_run = 0;
    for (; at + 1 < bytes.size() && is_past_ascii(bytes[at]); at += 2, ++run) {
      if (is_common(static_cast<unsigned char>(bytes[at]),
                    static_cast<unsigned char>(bytes[at + 1]))) {
        ++common_in_run;
      }
    }
    if (run == 1 && (at == bytes.size() || !is_letter(bytes[at]))) continue;
    all += run;
    common += run > 1 ? common_in_run : 0;
  }
  return common >= kFewest && 4 * common >= 3 * all ? common : 0;
}

bool is_valid_in(std::string_view encoding, std::string_view bytes) {
  std::string copy(bytes);
  std::string scratch;
  const Converter::Progress trial = Converter(std::string(encoding)).append(copy, scratch);
  return !trial.broken && trial.used > 0;
}

// Western words have few accents in a row, and words of other scripts have nothing else.
bool looks_western(std::string_view bytes) {
  constexpr std::size_t kLongRun = 4;
  std::size_t all = 0;
  std::size_t in_long_runs = 0;
  std::size_t run = 0;
  for (std::size_t at = 0; at < bytes.size(); ++at) {
    const bool is_padding = at > 0 && bytes[at] == bytes[at - 1];
    run = is_past_ascii(bytes[at]) && !is_padding ? run + 1 : 0;
    all += std::min<std::size_t>(run, 1);
    if (run >= kLongRun) in_long_runs += run == kLongRun ? kLongRun : 1;
  }
  return 2 * in_long_runs <= all;
}

}  // namespace

Utf8Tally tally_utf8(std::string_view bytes, bool is_whole) {
  constexpr std::size_t kLongestCharacter = 4;
  Utf8Tally tally;
  while (bytes.size() >= (is_whole ? 1 : kLongestCharacter)) {
    const bool is_high = is_past_ascii(bytes.front());
    const std::size_t size = is_high ? first_character(bytes).size() : 1;
    if (is_high) ++(size > 1 ? tally.valid : tally.broken);
    if (size > 2) ++tally.long_ones;
    bytes.remove_prefix(size);
  }
  return tally;
}

EncodingGuess guess_encoding(std::string_view bytes, bool is_whole) {
  // Other encodings are valid UTF-8 only by accident, so a few broken bytes are damage.
  const Utf8Tally utf8 = tally_utf8(bytes, is_whole);
  if (bytes.starts_with("\uFEFF") || utf8.valid >= 4 * utf8.broken) return {"UTF-8"};
  const std::size_t in_gb = common_pairs(bytes, is_common_in_gb);
  if (common_pairs(bytes, is_common_in_big5) > in_gb && is_valid_in("Big5", bytes)) return {"Big5"};
  // This is Shift JIS as Windows writes it.
  if (common_pairs(bytes, is_common_in_shift_jis) > in_gb && is_valid_in("Windows-31J", bytes)) {
    return {"Windows-31J"};
  }
  if (looks_like_chinese(bytes) && is_valid_in("GB18030", bytes)) return {"GB18030"};
  return {"CP1252", !looks_western(bytes)};
}

}  // namespace qipan::io
