// Zsh follows the command line by itself. Bash and fish get a loop that does, and so finds the
// command and the flag or place (from 1) of the word being typed.

#include "completion.hpp"

#include <set>

namespace qipan::cli {
namespace {

std::string with_each(std::string_view text, char special, std::string_view replacement) {
  std::string result;
  for (const char& c : text) result += c == special ? replacement : std::string_view(&c, 1);
  return result;
}

// All three shells read this alike.
std::string shell_word(std::string_view text) { return "'" + with_each(text, '\'', "'\\''") + "'"; }

// What a shell may offer as an option's value.
struct Suggestion {
  std::string words{};  ///< With spaces between them.
  Paths paths = Paths::None;
  bool is_list = false;  ///< The words may follow one another, with commas.
};

Suggestion suggestion_for(const Option& option, const Command& command) {
  const request::AnyType& type = option.type;
  if (option.name == opt::format.name) return {std::string(command.formats)};
  if (option.name == opt::output.name && command.writes_folder) return {.paths = Paths::Folders};
  std::string words = type.offers != nullptr ? type.offers() : "";
  for (const std::string_view word : type.choices)
    words.append(words.empty() ? "" : " ").append(word);
  return {words, type.paths, type.repeats && !words.empty()};
}

std::vector<std::string> names_of_flag(const Option& option) {
  std::vector<std::string> names{std::string(option.flag())};
  if (!option.short_flag().empty()) names.emplace_back(option.short_flag());
  return names;
}

// The lists that the loops need, as words of a shell.
struct Vocabulary {
  std::string commands;
  std::string flags_with_values;
};

Vocabulary vocabulary_of_commands() {
  Vocabulary vocabulary;
  std::set<std::string> seen;
  for (const Command& command : commands()) {
    const std::string path = command.typed();
    vocabulary.commands += ' ' + shell_word(path);
    for (const Option* option : request::options_of(command.verbs())) {
      if (option->value_word().empty()) continue;
      for (const std::string& name : names_of_flag(*option)) {
        if (seen.insert(name).second) vocabulary.flags_with_values += ' ' + name;
      }
    }
  }
  return vocabulary;
}

constexpr std::string_view kBashLoop = R"sh(
_qipan() {
  # Bash breaks words at = and :, and replaces only what follows the last one.
  local typed=() word before='' own=${COMP_WORDS[COMP_CWORD]}
  for word in "${COMP_WORDS[@]:1:COMP_CWORD}"; do
    if [[ ${#typed[@]} != 0 && ($word == [=:] || $before == [=:]) ]]; then
      typed[${#typed[@]} - 1]+=$word
    else
      typed+=("$word")
    fi
    before=$word
  done
  [[ $own == [=:] ]] && own=''

  local command=qipan flag='' place=1 current=${typed[${#typed[@]} - 1]}
  for word in "${typed[@]:0:${#typed[@]}-1}"; do
    if [[ $flag ]]; then
      flag=''
    elif [[ $word == *[\<\>] ]]; then
      flag='>'
    elif _qipan_among "$word" "${_qipan_flags_with_values[@]}"; then
      flag=$word
    elif _qipan_among "$command $word" "${_qipan_commands[@]}"; then
      command+=" $word"
    elif [[ $word != -?* ]]; then
      place=$((place + 1))
    fi
  done

  local head='' words='' paths='' list=''
  if [[ ! $flag && $current == --*=* ]]; then
    flag=${current%%=*} head=${current%%=*}=
  elif [[ ! $flag && $current == -* ]]; then
    flag=-
  fi
  _qipan_suggest "$command ${flag:-$place}"
  [[ $flag == '>' ]] && paths=default # bash leaves even a redirection to this function
  [[ $list && $current == *,* ]] && head=${current%,*},
  COMPREPLY=()
  local choices
  IFS=' ' read -ra choices <<<"$words"
  for word in "${choices[@]/#/$head}"; do
    [[ $word == "$current"* ]] && COMPREPLY+=("${word:${#current}-${#own}}")
  done
  [[ $paths ]] && compopt -o "$paths" 2>/dev/null
  return 0
}

_qipan_among() {
  local item
  for item in "${@:2}"; do [[ $item == "$1" ]] && return; done
  return 1
}

complete -F _qipan qipan
)sh";

std::string bash_case(const std::string& pattern, const Suggestion& suggestion) {
  std::string body;
  if (!suggestion.words.empty()) body += " words=" + shell_word(suggestion.words);
  if (suggestion.is_list) body += " list=yes";
  if (suggestion.paths == Paths::Files) body += " paths='default'";
  if (suggestion.paths == Paths::Folders) body += " paths='dirnames'";
  return body.empty() ? "" : "    " + pattern + ')' + body + " ;;\n";
}

std::string zsh_action(const Suggestion& suggestion) {
  if (suggestion.is_list) return "{_sequence compadd - " + suggestion.words + " || _files}";
  if (!suggestion.words.empty()) return '(' + suggestion.words + ')';
  if (suggestion.paths == Paths::None) return " ";
  return suggestion.paths == Paths::Files ? "_files" : "_files -/";
}

std::string zsh_function(const Command& command, Language language) {
  const std::string function = '_' + with_each(command.typed(), ' ', "_");
  std::string call = "  _arguments";
  const auto add = [&](const std::string& spec) { call += " \\\n    " + shell_word(spec); };
  for (const Option* option : request::options_of(command.verbs())) {
    const std::string help = option->help().in(language);
    const std::string action = zsh_action(suggestion_for(*option, command));
    if (!option->is_flag()) {
      std::string spec = option->spelling.ends_with("...") ? "*:" : ":";
      add(spec.append(with_each(help, ':', "\\:")).append(":").append(action));
      continue;
    }
    for (std::string spec : names_of_flag(*option)) {
      const bool has_value = !option->value_word().empty();
      if (has_value) spec.append(spec.starts_with("--") ? "=" : "+").insert(0, "*");
      spec += '[' + with_each(help, ']', "\\]") + ']';
      if (has_value) spec.append(":").append(option->value_word()).append(":").append(action);
      add(spec);
    }
  }
  if (command.run != nullptr) return function + "() {\n" + call + "\n}\n\n";

  add("(-): :{_describe command inner}");
  add("(-)*:: :{_call_function - " + function + "_$words[1]}");
  std::string inner;
  for (const Command* each : command.members()) {
    inner += "    " + shell_word(std::string(each->name()) + ':' + each->about.in(language)) + '\n';
  }
  return function + "() {\n  local -a inner=(\n" + inner + "  )\n" + call + "\n}\n\n";
}

constexpr std::string_view kFishLoop = R"sh(
# Whether the word being typed belongs to this command and, if a pattern follows, has such a place.
function __qipan_at --argument-names wanted places
    set -l command qipan
    set -l place 1
    set -l is_value
    for word in (commandline -opc)[2..-1]
        if set -q is_value[1]
            set is_value
        else if contains -- $word $__qipan_flags_with_values
            set is_value yes
        else if contains -- "$command $word" $__qipan_commands
            set command "$command $word"
        else if not string match -qr -- '^-.' $word
            set place (math $place + 1)
        end
    end
    test $command = $wanted; or return
    test -z "$places"; or string match -qr -- "^$places\$" $place
end

function __qipan_list
    set -l head (commandline -ct | string replace -r -- '^--[^=]*=' '' | string match -r -- '.*,')
    printf '%s\n' "$head"$argv
end

complete -c qipan -e
complete -c qipan -f
)sh";

std::string fish_offer(const Suggestion& suggestion) {
  if (suggestion.is_list) return " -F -a " + shell_word("(__qipan_list " + suggestion.words + ')');
  if (!suggestion.words.empty()) return " -f -a " + shell_word(suggestion.words);
  if (suggestion.paths == Paths::Folders) return " -f -a '(__fish_complete_directories)'";
  return suggestion.paths == Paths::Files ? " -F" : " -f";
}

}  // namespace

std::string bash_completion() {
  std::string cases;
  for (const Command& command : commands()) {
    const std::string path = command.typed();
    const auto key = [&](const std::string& tail) { return shell_word((path + ' ').append(tail)); };
    std::string inner;
    for (const Command* each : command.members()) inner.append(each->name()).append(" ");
    cases += bash_case(key("1"), {inner});
    std::string flags;
    int place = 0;
    for (const Option* option : request::options_of(command.verbs())) {
      std::string pattern;
      if (option->is_flag()) {
        flags.append(option->flag()).append(" ");
        for (const std::string& name : names_of_flag(*option)) {
          pattern += (pattern.empty() ? "" : " | ") + key(name);
        }
      } else {
        pattern =
            option->spelling.ends_with("...") ? key("") + "[1-9]*" : key(std::to_string(++place));
      }
      cases += bash_case(pattern, suggestion_for(*option, command));
    }
    cases += bash_case(key("-"), {flags});
  }
  const Vocabulary vocabulary = vocabulary_of_commands();
  return "# Written by: qipan completion bash\n\n_qipan_commands=(" + vocabulary.commands +
         " )\n_qipan_flags_with_values=(" + vocabulary.flags_with_values +
         " )\n\n_qipan_suggest() {\n  case $1 in\n" + cases + "  esac\n}\n" +
         std::string(kBashLoop);
}

std::string zsh_completion(Language language) {
  std::string script = "#compdef qipan\n# Written by: qipan completion zsh\n\n";
  for (const Command& command : commands()) script += zsh_function(command, language);
  return script +
         "if [[ $zsh_eval_context[-1] == loadautofunc ]]; then _qipan \"$@\"; "
         "else compdef _qipan qipan; fi\n";
}

std::string fish_completion(Language language) {
  const Vocabulary vocabulary = vocabulary_of_commands();
  std::string script = "# Written by: qipan completion fish\n\nset -g __qipan_commands" +
                       vocabulary.commands + "\nset -g __qipan_flags_with_values" +
                       vocabulary.flags_with_values + '\n' + std::string(kFishLoop);
  for (const Command& command : commands()) {
    const std::string path = command.typed();
    const auto add = [&](const std::string& places, const std::string& what) {
      script += "complete -c qipan -n \"__qipan_at " + shell_word(path);
      script.append(places).append("\"").append(what) += '\n';
    };
    const auto described = [&](const Message& help) {
      return " -d " + shell_word(help.in(language));
    };
    for (const Command* each : command.members()) {
      add(" 1", " -a " + std::string(each->name()) + described(each->about));
    }
    int place = 0;
    for (const Option* option : request::options_of(command.verbs())) {
      const std::string offer = fish_offer(suggestion_for(*option, command));
      if (!option->is_flag()) {
        const std::string number = std::to_string(++place);
        add(option->spelling.ends_with("...") ? " '([" + number + "-9]|..+)'" : ' ' + number,
            offer);
        continue;
      }
      std::string flag = " -l " + std::string(option->flag().substr(2));
      if (!option->short_flag().empty()) flag.append(" -s ").append(option->short_flag().substr(1));
      if (!option->value_word().empty()) flag += " -r" + offer;
      add("", flag + described(option->help()));
    }
  }
  return script;
}

}  // namespace qipan::cli
