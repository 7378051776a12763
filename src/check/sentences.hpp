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

/// A sentence of an answer, as a judge tries it against qipan's own wordings.
class Said {
 public:
  /// With no text it is in no wording, and only collects them.
  explicit Said(std::optional<std::string_view> text = {}) : text_(text) {}

  /// If so, `texts` are what it has in place of the wording's arguments.
  bool is(msg::Pattern wording);
  template <class... Numbers>
  bool has(Numbers... numbers) const {
    return figures == std::vector<Figure>{static_cast<Figure>(numbers)...};
  }

  std::vector<std::string> texts;
  std::vector<Figure> figures;  ///< Those of all the texts.
  std::vector<msg::Pattern> missed;
  bool is_known = false;

 private:
  std::optional<std::string_view> text_;
};

/// Empty where the referee cannot tell.
using Truth = std::optional<bool>;

/// Asks which wording a sentence `is`, and then whether that is true.
using Judge = std::function<Truth(Said&)>;

/// Rejects a sentence in one of the judge's wordings that is false or cut, and names any that it
/// cannot judge as `claim`. Returns whether the sentence was verified.
bool judge_sentence(const Statement& sentence, const char* claim, const Judge& judge,
                    Claims& claims);

}  // namespace qipan::check
