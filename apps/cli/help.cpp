#include "help.hpp"

#include <algorithm>

#include "messages/cli.hpp"

namespace qipan::cli {
namespace {

std::string entry(std::string_view name, const Message& meaning, Language language) {
  std::string term(name);
  constexpr std::size_t kTermColumns = 22;
  term.resize(std::max(kTermColumns, term.size() + 1), ' ');
  return "  " + term + meaning.in(language) + '\n';
}

// A group that has none of its own shows the first of each command.
std::vector<std::string_view> examples_of(const Command& command) {
  if (!command.examples.empty()) return command.examples;
  std::vector<std::string_view> examples;
  for (const Command* member : command.members()) examples.push_back(member->examples.front());
  return examples;
}

}  // namespace

std::string usage_line(const Command& command) {
  std::string usage = command.typed() + (command.run == nullptr ? " COMMAND" : "");
  for (const Option* option : request::own_options(command.verbs())) {
    const std::string spelling(option->spelling);
    if (option->is(request::verb::Required)) {
      usage += ' ' + spelling;
    } else if (!option->is_flag()) {
      usage += " [" + spelling + ']';
    }
  }
  return usage + " [OPTIONS]";
}

std::string help_text(const Command& command, Language language) {
  std::string arguments;
  std::string flags;
  std::string common;
  for (const Option* option : request::options_of(command.verbs())) {
    (option->is(request::verb::Common) ? common
     : option->is_flag()               ? flags
                         : arguments) += entry(option->spelling, option->help(), language);
  }
  std::string members;
  for (const Command* member : command.members()) {
    members += entry(member->name(), member->about, language);
  }
  std::string examples;
  for (const std::string_view example : examples_of(command))
    examples.append("  ").append(example) += '\n';

  std::string text = command.about.in(language) + '\n';
  const auto section = [&](const msg::Phrase<>& heading, const std::string& body) {
    if (!body.empty()) text += '\n' + heading().in(language) + '\n' + body;
  };
  section(msg::usage_heading,
          "  " + usage_line(command) + '\n' + (arguments.empty() ? "" : '\n' + arguments));
  section(msg::commands_heading, members);
  section(msg::options_heading, flags);
  section(msg::common_heading, common);
  section(msg::examples_heading, examples);
  return text + '\n' + msg::exit_codes().in(language) + '\n';
}

}  // namespace qipan::cli
