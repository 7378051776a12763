// Judges what an answer says in words, such as why there is no tiling.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "board/answers.hpp"
#include "messages/phrase_match.hpp"

namespace qipan::check {

__extension__ using Figure = __int128;

/// The integers in a text, in order.
std::vector<Figure> figures_in(std::string_view text);

/// What a sentence has in place of its wording's arguments.
struct Said {
  std::vector<std::string> texts;
  std::vector<Figure> figures;  ///< Those of all the texts.

  template <class... Numbers>
  bool is(Numbers... numbers) const {
    return figures == std::vector<Figure>{static_cast<Figure>(numbers)...};
  }
};

/// Empty where the referee cannot tell.
using Truth = std::optional<bool>;

/// One of qipan's own sentences, and how to tell whether it is true.
struct Wording {
  msg::Pattern pattern;
  std::function<Truth(const Said&)> holds;
};

/// Rejects a sentence in one of `wordings` that is false or cut, and names any that it cannot judge
/// as `claim`. Returns whether the sentence was verified.
bool judge_sentence(const Statement& sentence, const char* claim,
                    const std::vector<Wording>& wordings, Claims& claims);

}  // namespace qipan::check
