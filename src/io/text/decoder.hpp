// Bytes in any usual encoding become UTF-8, a chunk at a time.
//
// A byte-order mark, or a zero in the first character or line end, means UTF-16. Otherwise the
// first bytes past ASCII decide.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "io/text/encoding_guess.hpp"
#include "qipan/stream.hpp"

namespace qipan::io {

class Converter;

bool is_ascii(std::string_view bytes);

class Decoder {
 public:
  /// What becomes of bytes that do not decode: an `Error` with their line, or U+FFFD.
  enum class Broken { Refuse, Replace };

  explicit Decoder(Input& input, Broken broken = Broken::Refuse);
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;
  ~Decoder();

  /// Whole characters, valid until the next call; empty only at the end. Broken bytes become
  /// U+FFFD.
  std::string_view next();
  /// Whether nothing more will come. It ends the life of what `next` gave.
  bool is_at_end();

  /// It has no name while all is ASCII.
  EncodingGuess encoding() const { return encoding_; }

 private:
  void read_more();
  void look_for_utf16();
  void use(EncodingGuess encoding);

  Input& input_;
  std::string bytes_;
  std::size_t used_ = 0;  // of `bytes_`, by the last call
  std::string decoded_;
  std::unique_ptr<Converter> converter_;
  EncodingGuess encoding_;
  bool started_ = false;
  bool ended_ = false;
  bool is_wide_ = false;
};

}  // namespace qipan::io
