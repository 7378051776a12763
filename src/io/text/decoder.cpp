#include "io/text/decoder.hpp"

#include <array>
#include <cstring>

#include "messages/encoding.hpp"
#include "qipan/encoding.hpp"

namespace qipan::io {
namespace {

using namespace std::string_view_literals;
using NamePair = std::pair<std::string_view, std::string_view>;

constexpr std::size_t kChunkBytes = std::size_t{1} << 16;
constexpr std::size_t kLongestCharacter = 4;

// The mark of UTF-32LE starts with that of UTF-16LE.
constexpr std::array<NamePair, 6> kByteOrderMarks{{{"\xEF\xBB\xBF", "UTF-8"},
                                                   {"\xFF\xFE\0\0"sv, "UTF-32LE"},
                                                   {"\0\0\xFE\xFF"sv, "UTF-32BE"},
                                                   {"\xFF\xFE", "UTF-16LE"},
                                                   {"\xFE\xFF", "UTF-16BE"},
                                                   {"\x84\x31\x95\x33", "GB18030"}}};

// Windows saves the extension of each older encoding under its name, and Python has spellings of
// its own.
constexpr std::array<NamePair, 6> kUsualNames{{{"utf8 utf8sig utf8bom", "UTF-8"},
                                               {"utf16le", "UTF-16LE"},
                                               {"utf16be", "UTF-16BE"},
                                               {"gb gbk gb2312 cp936", "GB18030"},
                                               {"sjis shiftjis cp932", "Windows-31J"},
                                               {"latin1 iso88591", "CP1252"}}};

// Brackets and then a string. JSON that has no string is ASCII.
bool starts_json(std::string_view bytes) {
  const std::size_t string = bytes.find_first_not_of("{[ \t\r\n");
  return string < bytes.size() && bytes[string] == '"' && bytes.find_first_of("{[") < string;
}

// None for UTF-8. Throws `Error` for an encoding that is not known.
std::unique_ptr<Converter> converter_from(std::string_view encoding) {
  std::string key = lower_case(encoding);
  std::erase_if(key, [](char c) { return !is_alphanumeric(c); });
  // iconv would take nothing for the locale's encoding, and a slash for leave to drop bytes.
  if (key.empty() || contains(encoding, '/')) throw Error(msg::unknown_encoding(excerpt(encoding)));
  for (const auto& [spellings, name] : kUsualNames) {
    if (is_one_of(key, spellings)) encoding = name;
  }
  return encoding == "UTF-8" ? nullptr : std::make_unique<Converter>(std::string(encoding));
}

}  // namespace

void Decoder::read_more() {
  if (ended_) return;
  bytes_.resize(kChunkBytes);
  std::memmove(bytes_.data(), bytes_.data() + used_, filled_ - used_);
  filled_ -= std::exchange(used_, 0);
  const std::size_t count = input_.read(std::span(bytes_).subspan(filled_));
  filled_ += count;
  ended_ = count == 0;
}

void Decoder::settle_encoding() {
  // The same bytes decide, however they arrive.
  constexpr std::size_t kStartBytes = 256;
  while (filled_ < kStartBytes && !ended_) read_more();
  const std::string_view start = rest().substr(0, kStartBytes);
  const auto marked = std::ranges::find_if(
      kByteOrderMarks, [&](const NamePair& entry) { return start.starts_with(entry.first); });
  has_own_encoding_ = marked != kByteOrderMarks.end() || starts_json(start);
  encoding_ = has_own_encoding_ ? "" : input_.reading().encoding;
  if (marked != kByteOrderMarks.end()) {
    used_ = marked->first.size();
    encoding_ = marked->second;
  }
  if (encoding_.empty()) encoding_ = "UTF-8";
  converter_ = converter_from(encoding_);
}

// The length of the start of `text` that is whole characters of UTF-8. It counts their lines.
std::size_t Decoder::pass_text(std::string_view text) {
  // ASCII goes in blocks whose line feeds a byte can count, which compilers make vector code of.
  constexpr std::size_t kBlock = 224;
  std::size_t at = 0;
  gave_ascii_ = true;
  for (bool is_sound = true; is_sound && at < text.size();) {
    const std::size_t end = std::min(at + kBlock, text.size());
    if (end == at + kBlock) {
      std::uint8_t bits = 0;
      std::uint8_t feeds = 0;
      for (std::size_t i = 0; i < kBlock; ++i) {
        const auto byte = static_cast<std::uint8_t>(text[at + i]);
        bits |= static_cast<std::uint8_t>(byte | (byte - 1));  // a zero sets the high bit too
        feeds = static_cast<std::uint8_t>(feeds + (byte == '\n' ? 1 : 0));
      }
      if (bits < 0x80) {
        line_feeds_ += feeds;
        at = end;
      }
    }
    while (is_sound && at < end) {
      const bool is_high = (text[at] & 0x80) != 0;
      const std::size_t size = is_high ? first_character(text.substr(at)).size() : 1;
      is_sound = is_high ? size > 1 : text[at] != 0 || broken_ == Broken::Replace;
      line_feeds_ += text[at] == '\n' ? 1U : 0U;
      gave_ascii_ = gave_ascii_ && size == 1;
      at += is_sound ? size : 0;
    }
  }
  text = text.substr(0, at);
  if (line_feeds_ == 0 && contains(text, '\r')) {
    returns_ += static_cast<std::uint64_t>(std::ranges::count(text, '\r'));
  }
  return at;
}

std::string_view Decoder::take_characters() {
  if (!converter_) {
    const std::string_view text = rest().substr(0, pass_text(rest()));
    used_ += text.size();
    return text;
  }
  converted_.clear();
  used_ += converter_->append(std::span(bytes_).subspan(used_, filled_ - used_), converted_);
  if (ended_ && rest().empty()) converter_->flush(converted_);
  const std::size_t size = pass_text(converted_);
  has_met_zero_ = size < converted_.size() && broken_ == Broken::Refuse;
  return std::string_view(converted_).substr(0, size);
}

bool Decoder::is_at_end() {
  if (rest().empty()) read_more();
  return rest().empty() && !has_met_zero_;
}

std::string_view Decoder::next() {
  if (encoding_.empty()) settle_encoding();
  while (!has_met_zero_) {
    if (rest().size() < kLongestCharacter) read_more();
    if (const std::string_view text = take_characters(); !text.empty()) return text;
    if (has_met_zero_) break;
    if (rest().empty() && ended_) return {};
    if (rest().size() < kLongestCharacter && !ended_) continue;
    if (broken_ == Broken::Refuse) break;
    used_ += std::min<std::size_t>(rest().size(), encoding_.starts_with("UTF-16") ? 2 : 1);
    gave_ascii_ = false;
    return "\uFFFD";
  }
  fail(input_.name(), 1 + (line_feeds_ > 0 ? line_feeds_ : returns_),
       has_own_encoding_ ? msg::not_in_own_encoding(encoding_)
                         : msg::not_in_encoding(excerpt(encoding_)));
}

}  // namespace qipan::io

std::string qipan::parse_encoding(std::string_view name) {
  io::converter_from(name);
  return std::string(name);
}
