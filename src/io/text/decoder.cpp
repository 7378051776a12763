#include "io/text/decoder.hpp"

#include <algorithm>
#include <utility>

#include "io/text/converter.hpp"

namespace qipan::io {
namespace {

constexpr std::size_t kChunkBytes = std::size_t{1} << 16;
constexpr std::size_t kEvidenceBytes = 256;

bool is_high(char byte) { return (byte & 0x80) != 0; }

}  // namespace

bool is_ascii(std::string_view bytes) {
  unsigned char all = 0;
  for (const char byte : bytes) all |= static_cast<unsigned char>(byte);
  return all < 0x80;
}

Decoder::Decoder(Input& input, Broken /*broken*/) : input_(input) {}
Decoder::~Decoder() = default;

void Decoder::read_more() {
  if (ended_) return;
  const std::size_t start = bytes_.size();
  bytes_.resize(start + kChunkBytes);
  const std::size_t count = input_.read(std::span(bytes_).subspan(start));
  bytes_.resize(start + count);
  ended_ = count == 0;
}

void Decoder::look_for_utf16() {
  while (bytes_.size() < kEvidenceBytes && !ended_) read_more();
  if (bytes_.size() < 2) return;
  bool little = bytes_.starts_with("\xFF\xFE");
  bool big = bytes_.starts_with("\xFE\xFF");
  const std::size_t end = std::min(bytes_.size(), kEvidenceBytes);
  for (std::size_t at = 0; at + 1 < end && !little && !big; at += 2) {
    little = bytes_[at] == '\n' && bytes_[at + 1] == 0;
    big = bytes_[at] == 0 && bytes_[at + 1] == '\n';
  }
  if (!little && !big) {
    little = bytes_[0] != 0 && bytes_[1] == 0;
    big = bytes_[0] == 0 && bytes_[1] != 0;
  }
  is_wide_ = little || big;
  if (is_wide_) use({little ? "UTF-16LE" : "UTF-16BE"});
}

void Decoder::use(EncodingGuess encoding) {
  converter_ = std::make_unique<Converter>(std::string(encoding.name));
  encoding_ = encoding;
}

bool Decoder::is_at_end() {
  if (used_ == bytes_.size()) read_more();
  return used_ == bytes_.size();
}

std::string_view Decoder::next() {
  decoded_.clear();
  while (decoded_.empty()) {
    bytes_.erase(0, std::exchange(used_, 0));
    if (bytes_.size() < 4) read_more();
    if (!std::exchange(started_, true)) look_for_utf16();
    if (bytes_.empty()) break;

    if (!is_wide_ && is_ascii(bytes_)) {
      used_ = bytes_.size();
      return bytes_;
    }
    if (!converter_) {
      const auto high = std::find_if(bytes_.begin(), bytes_.end(), is_high);
      used_ = static_cast<std::size_t>(high - bytes_.begin());
      if (used_ > 0) return std::string_view(bytes_).substr(0, used_);
      // The same evidence, however the bytes arrive.
      while (bytes_.size() <= kChunkBytes && !ended_) read_more();
      use(guess_encoding(std::string_view(bytes_).substr(0, kChunkBytes),
                         bytes_.size() <= kChunkBytes));
    }
    while (used_ < bytes_.size()) {
      // In slices, so that a run of broken bytes does not pay for a whole chunk's buffer each.
      const std::span<char> slice =
          std::span(bytes_).subspan(used_, std::min(kEvidenceBytes, bytes_.size() - used_));
      const Converter::Progress progress = converter_->append(slice, decoded_);
      used_ += progress.used;
      if (progress.used > 0) continue;
      if (!progress.broken && !ended_) break;
      decoded_ += "\uFFFD";
      used_ = std::min(bytes_.size(), used_ + (is_wide_ ? 2 : 1));
    }
  }
  return decoded_;
}

}  // namespace qipan::io
