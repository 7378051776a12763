#include "help.hpp"

#include <algorithm>

#include "messages/cli.hpp"

namespace qipan::cli {
namespace {

std::string entry(std::string term, const msg::Phrase<>& meaning, Language language) {
  constexpr std::size_t kTermColumns = 22;
  term.resize(std::max(kTermColumns, term.size() + 1), ' ');
  return "  " + term + meaning().in(language) + '\n';
}

// A group that has none of its own shows the first of each command.
std::vector<std::string_view> examples_of(const Command& command) {
  if (!command.examples.empty()) return command.examples;
  std::vector<std::string_view> examples;
  for (const Command& inner : command.commands) {
    if (!inner.examples.empty()) examples.push_back(inner.examples.front());
  }
  return examples;
}

}  // namespace

std::string spelling(const Parameter& parameter) {
  std::string term(parameter.short_name);
  if (!term.empty()) term += ", ";
  term += parameter.name;
  if (!parameter.value.empty()) term.append(" ").append(parameter.value);
  return term;
}

std::string usage_line(const Command& command, const std::string& path) {
  std::string usage = path + (command.commands.empty() ? "" : " COMMAND");
  for (const Parameter& parameter : command.parameters) {
    if (parameter.required) usage += ' ' + spelling(parameter);
    if (!parameter.required && !parameter.is_flag()) usage += " [" + spelling(parameter) + ']';
  }
  return usage + " [OPTIONS]";
}

std::string help_text(const Command& command, const std::string& path, Language language) {
  std::string arguments;
  std::string flags;
  for (const Parameter& parameter : command.parameters) {
    (parameter.is_flag() ? flags : arguments) +=
        entry(spelling(parameter), parameter.help, language);
  }
  std::string commands;
  for (const Command& inner : command.commands)
    commands += entry(std::string(inner.name), inner.about, language);
  std::string common;
  for (const Parameter& parameter : common_parameters()) {
    common += entry(spelling(parameter), parameter.help, language);
  }
  std::string examples;
  for (const std::string_view example : examples_of(command))
    examples.append("  ").append(example) += '\n';

  std::string text = command.about().in(language) + '\n';
  const auto section = [&](const msg::Phrase<>& heading, const std::string& body) {
    if (!body.empty()) text += '\n' + heading().in(language) + '\n' + body;
  };
  section(msg::usage_heading,
          "  " + usage_line(command, path) + '\n' + (arguments.empty() ? "" : '\n' + arguments));
  section(msg::commands_heading, commands);
  section(msg::options_heading, flags);
  section(msg::common_heading, common);
  section(msg::examples_heading, examples);
  return text + '\n' + msg::exit_codes().in(language) + '\n';
}

}  // namespace qipan::cli
