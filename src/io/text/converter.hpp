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

  struct Progress {
    std::size_t used;
    bool broken;  ///< The bytes after those used are no character, as opposed to one cut short.
  };

  Progress append(std::span<char> bytes, std::string& text);
  /// At the end: some encodings hold a letter back in case an accent follows.
  void flush(std::string& text);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace qipan::io
