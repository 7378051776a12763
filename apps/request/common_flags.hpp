// The flags that many commands share: language, limits and checkpoints.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "request/arguments.hpp"

namespace qipan::request {

/// From `en`, `zh`, or a locale that starts with one of them.
std::optional<Language> language_named(std::string_view name);
/// The same, but throws `Error` for any other.
Language parse_language(std::string_view name);
Language language_of_locale();

/// From `--threads`, `--time-limit` and `--memory-limit`.
Limits limits_from(const Arguments& arguments);

/// Reads the file if there is one, and saves to it.
Checkpoint checkpoint_at(const std::string& path);

}  // namespace qipan::request
