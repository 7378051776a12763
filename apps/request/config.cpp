#include "request/config.hpp"

#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>
#include <algorithm>
#include <set>

#include "io/text/text_reader.hpp"
#include "messages/cli.hpp"
#include "messages/common.hpp"
#include "request/arguments.hpp"

namespace qipan::request {
namespace {

// Far more than any options need, and little enough to parse at once.
constexpr std::size_t kMostConfigBytes = std::size_t{1} << 22;

std::string as_key(std::string_view name) {
  std::string key(name.substr(0, name.find_last_not_of('_') + 1));
  std::replace(key.begin(), key.end(), '_', '-');
  return key;
}

// Those of the command, or of all the commands of a group such as `game`.
Verbs verbs_under(const std::string& command) {
  Verbs verbs = 0;
  for (const VerbName& known : verb_names()) {
    if (known.command == command || known.command.starts_with(command + ' ')) verbs |= known.verb;
  }
  return verbs & verb::kEvery;
}

class ConfigReader {
 public:
  ConfigReader(const std::string& path, std::string_view command)
      : name_(path), folder_(path.substr(0, path.rfind('/') + 1)), command_(command) {}

  // An inner table comes later, and so wins.
  void read(const toml::table& table, const std::string& under) {
    const bool applies = under.empty() || (command_ + ' ').starts_with(under + ' ');
    std::set<std::string> seen;
    for (const auto& [key, node] : table) {
      if (node.is_table()) continue;
      at(key, [&, &word = key, &value = node] {
        if (!seen.insert(as_key(word)).second) throw Error(msg::key_twice(word.str()));
        take(word, value, applies ? command_ : under, applies);
      });
    }
    for (const auto& [key, node] : table) {
      if (!node.is_table()) continue;
      const std::string inner = (under.empty() ? "" : under + ' ') + std::string(key.str());
      at(key, [&] {
        if (verbs_under(inner) == 0) throw Error(msg::unknown_command(inner));
      });
      read(*node.as_table(), inner);
    }
  }

  Data::Record options;

 private:
  void at(const toml::key& key, const std::function<void()>& work) const {
    try {
      work();
    } catch (const Error& error) {
      throw Error(msg::at_line(name_, key.source().begin.line, error.message()));
    }
  }

  void take(std::string_view key, const toml::node& node, const std::string& command, bool keeps) {
    const Verbs verbs = verbs_under(command);
    std::vector<std::string> keys;
    for (const Option* option : options_of(verbs)) {
      if (option->name == opt::config.name || option->name == opt::help.name ||
          option->name == opt::version.name) {
        continue;
      }
      if (keys.emplace_back(as_key(option->name)) != as_key(key)) continue;
      if (node.is_array() && !option->type.repeats && !option->type.has_parts) {
        throw Error(msg::one_value_only(key));
      }
      const Data data = value_of(node, option->type);
      Arguments(verbs).set(option->name, data);
      if (keeps) options.emplace_back(option->name, data);
      return;
    }
    throw Error(with_nearest(msg::unknown_key(key, "qipan " + command), as_key(key),
                             {keys.begin(), keys.end()}));
  }

  Data value_of(const toml::node& node, const AnyType& type) const {
    if (const toml::array* array = node.as_array()) {
      Data::List list;
      for (const toml::node& item : *array) list.push_back(value_of(item, type));
      return list;
    }
    if (const auto* truth = node.as_boolean()) return truth->get();
    if (const auto* whole = node.as_integer()) return whole->get();
    if (const auto* number = node.as_floating_point()) return number->get();
    if (!node.is_string()) throw Error(msg::needs_quotes());
    const std::string& word = node.as_string()->get();
    if (type.paths == Paths::None || folder_.empty()) return word;
    return type.within != nullptr ? type.within(word, folder_) : path_within(word, folder_);
  }

  std::string name_;
  std::string folder_;
  std::string command_;
};

}  // namespace

Data::Record read_config(const std::string& path, std::string_view command,
                         const std::string& encoding) {
  FileInput file(path);
  file.set_reading({encoding});
  io::TextReader reader(file);
  reader.keep_full_width();
  const std::string_view text = reader.peek_text(kMostConfigBytes + 1);
  if (text.size() > kMostConfigBytes) {
    throw Error(msg::about(path, msg::config_too_large(kMostConfigBytes)));
  }
  ConfigReader config(path, command);
  try {
    config.read(toml::parse(text), "");
  } catch (const toml::parse_error& error) {
    const toml::source_position place = error.source().begin;
    throw Error(msg::at_column(path, place.line, place.column, msg::not_toml(error.description())));
  }
  return std::move(config.options);
}

}  // namespace qipan::request
