// Bytes become UTF-8, a chunk at a time.
//
// Their encoding is what a byte-order mark says, or UTF-8 for JSON, or the one that the input's
// `Reading` names, or else UTF-8.
#pragma once

#include "io/text/converter.hpp"
#include "io/text/strings.hpp"
#include "qipan/stream.hpp"

namespace qipan::io {

class Decoder {
 public:
  /// What becomes of bytes that do not decode: an `Error` with their line, which a zero is too, or
  /// U+FFFD.
  enum class Broken { Refuse, Replace };

  explicit Decoder(Input& input, Broken broken = Broken::Refuse) : input_(input), broken_(broken) {}

  /// Whole characters, without the mark, valid until the next call; empty only at the end. All the
  /// text before broken bytes is given first.
  std::string_view next();
  /// Whether what `next` gave is all ASCII.
  bool gave_ascii() const { return gave_ascii_; }
  /// Whether nothing more will come. It ends the life of what `next` gave.
  bool is_at_end();

 private:
  std::string_view rest() const { return {bytes_.data() + used_, filled_ - used_}; }
  void read_more();
  void settle_encoding();
  std::string_view take_characters();
  std::size_t pass_text(std::string_view text);

  Input& input_;
  Broken broken_;
  std::string encoding_;  // empty until the first bytes are read
  std::unique_ptr<Converter> converter_;
  std::string bytes_;
  std::size_t used_ = 0;
  std::size_t filled_ = 0;
  std::string converted_;
  std::uint64_t line_feeds_ = 0;
  std::uint64_t returns_ = 0;  // which end the lines of a text that has no line feeds
  bool has_own_encoding_ = false;
  bool gave_ascii_ = true;
  bool has_met_zero_ = false;
  bool ended_ = false;
};

}  // namespace qipan::io
