#include "request/common_flags.hpp"

#include <array>
#include <cstdlib>
#include <filesystem>

#include "messages/checkpoint.hpp"
#include "qipan/parse.hpp"
#include "qipan/stream.hpp"

namespace qipan::request {
namespace {

std::string_view first_set(std::initializer_list<const char*> variables) {
  for (const char* const name : variables) {
    const char* const value = std::getenv(name);
    if (value != nullptr && *value != '\0') return value;
  }
  return {};
}

}  // namespace

std::optional<Language> language_named(std::string_view name) {
  const std::string_view code = name.substr(0, name.find_first_of("_-.:"));
  if (code == "zh" || code == "ZH") return Language::Chinese;
  if (code == "en" || code == "EN") return Language::English;
  return std::nullopt;
}

Language parse_language(std::string_view name) {
  if (const std::optional<Language> language = language_named(name)) return *language;
  throw Error(msg::not_a_choice(name, "en, zh"));
}

// In gettext's order: LANGUAGE counts only where a locale is set.
Language language_of_locale() {
  const std::string_view locale = first_set({"LC_ALL", "LC_MESSAGES", "LANG"});
  const bool is_plain =
      locale.empty() || locale == "C" || locale.starts_with("C.") || locale == "POSIX";
  const std::string_view preferred = is_plain ? "" : first_set({"LANGUAGE"});
  return language_named(preferred.empty() ? locale : preferred).value_or(Language::English);
}

Limits limits_from(const Arguments& arguments) {
  constexpr std::uint64_t kMostThreads = 4096;
  return {static_cast<unsigned>(arguments.number("--threads", 1, kMostThreads).value_or(0)),
          arguments.get("--time-limit", parse_positive_number),
          arguments.get("--memory-limit", parse_byte_size)};
}

Checkpoint checkpoint_at(const std::string& path) {
  Checkpoint checkpoint;
  checkpoint.name = path;
  // Opening it now finds a folder that cannot be written before any work is done.
  if (!FileOutput(path).is_replacing()) throw Error(msg::about(path, msg::not_a_checkpoint()));
  std::error_code unknown;
  if (std::filesystem::exists(path, unknown)) {
    FileInput file(path);
    std::array<char, std::size_t{1} << 16> buffer{};
    while (const std::size_t size = file.read(buffer)) {
      checkpoint.saved.append(buffer.data(), size);
      if (!checkpoint.saved.starts_with("qipan")) break;  // it will be refused, however large
      if (checkpoint.saved.size() == size)
        checkpoint.saved.reserve(std::filesystem::file_size(path));
    }
  }
  checkpoint.save = [path](std::string_view bytes) {
    FileOutput file(path);
    file.write(bytes);
    file.commit();
  };
  return checkpoint;
}

}  // namespace qipan::request
