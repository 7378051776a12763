#include "parser.hpp"

#include <getopt.h>

#include <algorithm>

#include "messages/cli.hpp"
#include "request/config.hpp"

namespace qipan::cli {
namespace {

// A flag as it was typed, with its value; or an argument.
struct Word {
  std::string flag;
  std::optional<std::string> value{};
};

// A flag takes a value in all commands or in none, so the command need not be known yet.
std::vector<Word> sorted_words(std::span<const std::string> words) {
  // The dash keeps the order, and the digits let a negative number be an argument.
  std::string letters = "-:0::1::2::3::4::5::6::7::8::9::";
  std::vector<std::string> names;
  names.reserve(request::all_options().size());
  std::vector<option> flags;
  for (const Option& known : request::all_options()) {
    if (!known.is_flag()) continue;
    const bool has_value = !known.value_word().empty();
    flags.push_back({names.emplace_back(known.flag().substr(2)).c_str(),
                     has_value ? required_argument : optional_argument, nullptr, 0});
    if (known.short_flag().empty()) continue;
    letters.append(known.short_flag().substr(1)).append(has_value ? ":" : "");
  }
  flags.push_back({});
  std::vector<std::string> copies{"qipan"};
  copies.insert(copies.end(), words.begin(), words.end());
  std::vector<char*> argv;
  argv.reserve(copies.size());
  for (std::string& copy : copies) argv.push_back(copy.data());

  std::vector<Word> sorted;
  const auto argc = static_cast<int>(argv.size());
  for (int at = optind;; at = optind) {
    const int found = ::getopt_long(argc, argv.data(), letters.c_str(), flags.data(), nullptr);
    if (found == -1) break;
    const std::string& typed = copies.at(static_cast<std::size_t>(at));
    if (found == 1 || (found >= '0' && found <= '9')) {
      sorted.push_back({"", typed});
      continue;
    }
    // By what was typed, since getopt would take the start of a flag for the whole.
    const bool is_long = typed.starts_with("--");
    const auto letter = static_cast<char>(found == '?' || found == ':' ? optopt : found);
    sorted.push_back({is_long ? typed.substr(0, typed.find('=')) : std::string{'-', letter}});
    // In `-o --count`, a value was forgotten.
    const bool took_a_flag =
        optind == at + 2 && copies.at(static_cast<std::size_t>(at) + 1).starts_with("--");
    if (optarg != nullptr && !took_a_flag) sorted.back().value = optarg;
  }
  for (auto rest = copies.begin() + optind; rest != copies.end(); ++rest)
    sorted.push_back({"", *rest});
  return sorted;
}

const Command* take_command(std::vector<Word>& words) {
  const Command* command = &commands().front();
  for (auto word = words.begin(); word != words.end() && command->run == nullptr;) {
    if (!word->flag.empty()) {
      ++word;
      continue;
    }
    const std::vector<const Command*> members = command->members();
    const auto named = std::find_if(members.begin(), members.end(),
                                    [&](const Command* it) { return it->name() == word->value; });
    if (named == members.end()) break;
    command = *named;
    word = words.erase(word);
  }
  return command;
}

Message complain_about(const Word& word, const Command& command) {
  const std::string name = word.flag.empty() ? word.value.value_or("") : word.flag;
  if (word.flag.empty() && command.run != nullptr) return msg::extra_argument(name);
  std::vector<std::string_view> known;
  for (const Command* member : command.members()) known.push_back(member->name());
  for (const Option* option : request::options_of(command.verbs())) known.push_back(option->flag());
  return request::with_nearest(
      word.flag.empty() ? msg::unknown_command(name) : msg::unknown_flag(name), name, known);
}

Data::Record options_in(const std::vector<Word>& words, const Command& command) {
  const std::vector<const Option*> known = request::options_of(command.verbs());
  Data::Record options;
  const auto is_given = [&](const Option* option) {
    return std::any_of(options.begin(), options.end(),
                       [&](const auto& entry) { return entry.first == option->name; });
  };
  std::vector<Data::List> repeats(known.size());
  for (const Word& word : words) {
    const auto found = std::find_if(known.begin(), known.end(), [&](const Option* it) {
      if (!word.flag.empty()) return word.flag == it->flag() || word.flag == it->short_flag();
      return !it->is_flag() && (it->spelling.ends_with("...") || !is_given(it));
    });
    if (found == known.end()) throw Error(complain_about(word, command));
    const Option& option = **found;
    const bool is_switch = option.is_flag() && option.value_word().empty();
    if (is_switch && word.value) throw Error(msg::takes_no_value(word.flag));
    if (!is_switch && !word.value) throw Error(msg::value_needed(word.flag));
    const Data value = word.value ? Data(*word.value) : Data(true);
    if (option.type.repeats)
      repeats[static_cast<std::size_t>(found - known.begin())].push_back(value);
    if (!option.type.repeats || !is_given(&option)) options.emplace_back(option.name, value);
  }
  for (std::size_t at = 0; at < known.size(); ++at) {
    if (repeats[at].size() > 1) options.emplace_back(known[at]->name, std::move(repeats[at]));
  }
  return options;
}

const Data* last_given(const Data::Record& options, std::string_view name) {
  const auto found = std::find_if(options.rbegin(), options.rend(),
                                  [&](const auto& entry) { return entry.first == name; });
  return found == options.rend() ? nullptr : &found->second;
}

void add_config(Invocation& call) {
  const Data* const path = last_given(call.options, opt::config.name);
  if (path == nullptr) return;
  const Data* const encoding = last_given(call.options, opt::encoding.name);
  call.config = path->spelled();
  call.stored = request::read_config(call.config, call.command->path,
                                     encoding != nullptr ? encoding->spelled() : "");
}

}  // namespace

Invocation parse(std::span<const std::string> words) {
  std::vector<Word> sorted = sorted_words(words);
  const auto has = [&](std::string_view flag) {
    return std::any_of(sorted.begin(), sorted.end(),
                       [&](const Word& it) { return it.flag == flag; });
  };
  Invocation call{take_command(sorted), has("--help") || has("-h"), has("--version")};
  if (call.wants_help || call.wants_version) return call;

  const Command& command = *call.command;
  const auto misuse = [&](const Message& cause) {
    return Error(msg::see_help(cause, command.typed()));
  };
  try {
    call.options = options_in(sorted, command);
  } catch (const Error& error) {
    throw misuse(error.message());
  }
  if (command.run == nullptr) {
    std::string names;
    for (const Command* member : command.members()) {
      names.append(names.empty() ? "" : ", ").append(member->name());
    }
    throw misuse(msg::command_needed(names));
  }
  add_config(call);
  for (const Option* option : request::own_options(command.verbs())) {
    const bool is_given = last_given(call.options, option->name) != nullptr ||
                          last_given(call.stored, option->name) != nullptr;
    if (is_given || !option->is(request::verb::Required)) continue;
    throw misuse(msg::argument_needed(option->flag()));
  }
  return call;
}

}  // namespace qipan::cli
