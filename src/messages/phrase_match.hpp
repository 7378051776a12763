// Reads a sentence of the catalogue back, in either language, to get at what it states.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "messages/phrase.hpp"

namespace qipan::msg {

/// A phrase, or a message that was made with `blank` for some arguments.
struct Pattern {
  // NOLINTBEGIN(google-explicit-constructor): either stands for a pattern
  Pattern(Message message) : text(std::move(message)) {}
  Pattern(const Sentence& phrase);
  // NOLINTEND(google-explicit-constructor)

  Message text;
};

/// Keeps an argument open, as in `outer(inner(blank(0)), blank(1))`.
Message blank(int index);

/// What stands for `{0}`, `{1}` and so on, if all of `text` has this wording. Full-width characters
/// count as ASCII. An argument ends where the words after it first appear.
std::optional<std::vector<std::string>> arguments_in(std::string_view text, const Pattern& pattern);

/// Whether `text` starts this wording, with figures for its arguments, and ends too soon.
bool is_cut_from(std::string_view text, const Pattern& pattern);

}  // namespace qipan::msg
