#include "environment.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#include "request/types.hpp"

namespace qipan::cli {
namespace {

std::atomic<unsigned> stop_signals{0};
static_assert(std::atomic<unsigned>::is_always_lock_free);

void request_stop(int /*signal*/) { ++stop_signals; }

std::string_view variable(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

}  // namespace

void handle_signals() {
  struct sigaction stop {};
  stop.sa_handler = request_stop;  // without SA_RESTART, so that a wait for input ends too
  ::sigaction(SIGINT, &stop, nullptr);
  ::sigaction(SIGTERM, &stop, nullptr);
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

bool stop_requested() { return stop_signals > 0; }
unsigned stops_requested() { return stop_signals; }

Language choose_language(std::span<const std::string> words) {
  constexpr std::string_view kJoined = "--lang=";
  Language language = request::language_of_locale();
  for (std::size_t i = 0; i < words.size(); ++i) {
    std::string_view name;
    if (words[i] == "--lang" && i + 1 < words.size()) name = words[i + 1];
    if (words[i].starts_with(kJoined)) name = std::string_view(words[i]).substr(kJoined.size());
    language = request::language_named(name).value_or(language);
  }
  return language;
}

std::optional<std::size_t> terminal_columns() {
  constexpr std::size_t kUsualColumns = 80;
  if (::isatty(STDOUT_FILENO) == 0) return std::nullopt;
  winsize size{};
  const bool known = ::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
  return known ? size.ws_col : kUsualColumns;
}

bool errors_go_to_terminal() { return ::isatty(STDERR_FILENO) != 0 && variable("TERM") != "dumb"; }

bool color_is_welcome() { return variable("NO_COLOR").empty() && variable("TERM") != "dumb"; }

void print_error(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

}  // namespace qipan::cli
