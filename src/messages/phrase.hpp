// The catalogue's entry type. Everything that qipan says to people is a `Phrase` in this folder.
//
//   {0}             an argument
//   {0|cell|cells}  the word that agrees with it
//   --turns=free    an option and its value, printed with a space between them
//   [[; try --x]]   advice: its options are the message's remedies, and the sentence is whole
//                   without it, for a front end that does not offer them
//
// A phrase that skips an argument in either language, or is called with too few, does not compile.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

#include "qipan/basics.hpp"
#include "qipan/board.hpp"

namespace qipan::msg {

/// Text is made printable, since it may be the user's.
Message argument(std::string_view text);
Message argument(Number number);
Message argument(double number);
Message argument(Cell cell);
Message argument(std::span<const Cell> cells);
inline Message argument(const Message& message) { return message; }
template <std::integral Integer>
Message argument(Integer number) {
  return argument(std::to_string(number));
}

/// A phrase of any arity.
class Sentence {
 public:
  /// With its placeholders, for loops too hot to build both languages.
  constexpr std::string_view pattern(Language language) const {
    return language == Language::Chinese ? chinese_ : english_;
  }
  bool made(const Message& message) const { return message.id == id_; }

 protected:
  // Keeps the code at each call down to two pointers an argument.
  struct Argument {
    const void* value;
    Message (*word)(const void*);
  };
  template <class Value>
  static Message word(const void* value) {
    return argument(*static_cast<const Value*>(value));
  }

  consteval Sentence(std::string_view english, std::string_view chinese, std::size_t arity)
      : english_(english), chinese_(chinese) {
    if (!uses_each(english, arity) || !uses_each(chinese, arity)) wrong_placeholders();
  }
  Message with(std::initializer_list<Argument> arguments) const;

 private:
  static void wrong_placeholders();  // not constexpr, so reaching it is a compile error

  // Every file runs this for each phrase that it includes, so it avoids calls.
  consteval bool uses_each(std::string_view pattern, std::size_t arity) {
    unsigned used = 0;
    for (const char* at = pattern.data(); *at != '\0'; ++at) {
      if (*at == '{') used |= 1U << (at[1] - '0');
      id_ = id_ * 1099511628211U + static_cast<unsigned char>(*at);
    }
    return used == (1U << arity) - 1;
  }

  std::string_view english_;
  std::string_view chinese_;
  std::uint64_t id_ = 1;
};

template <std::size_t Arity = 0>
class Phrase : public Sentence {
 public:
  consteval Phrase(std::string_view english, std::string_view chinese)
      : Sentence(english, chinese, Arity) {}

  template <class... Arguments>
  Message operator()(const Arguments&... arguments) const {
    static_assert(sizeof...(Arguments) == Arity);
    return with({Argument{static_cast<const void*>(&arguments), &word<Arguments>}...});
  }
};

}  // namespace qipan::msg
