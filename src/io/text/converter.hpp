// The adapter for iconv: bytes of a named encoding become UTF-8.
#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>

namespace qipan::io {

class Converter {
 public:
  /// Throws `Error` for an encoding that is not known.
  explicit Converter(const std::string& encoding);
  Converter(const Converter&) = delete;
  Converter& operator=(const Converter&) = delete;
  ~Converter();

  /// Converts up to the first character that is broken or cut short, and returns the bytes used.
  std::size_t append(std::span<char> bytes, std::string& text);
  /// At the end: some encodings hold a letter back in case an accent follows.
  void flush(std::string& text);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace qipan::io
