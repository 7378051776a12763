// The commands, as a user finds them by following `--help`.
#pragma once

#include <set>
#include <sstream>
#include <string>
#include <vector>

#include "support/shell.hpp"

namespace qipan::test {

inline std::set<std::string> word_set(const std::string& text) {
  std::istringstream stream(text);
  std::set<std::string> words;
  for (std::string word; stream >> word;) words.insert(word);
  return words;
}

struct HelpPage {
  std::string path;               ///< Such as "qipan game play".
  std::set<std::string> flags{};  ///< One that takes a value ends in "=".
  std::vector<std::string> examples{};
  bool is_group = false;
};

class HelpPages : public Shell {
 protected:
  /// Also puts in place what the examples read.
  std::vector<HelpPage> pages() const {
    run("mkdir -p submissions/student && touch submissions/student/01.out");
    std::vector<HelpPage> all{{"qipan"}};
    for (std::size_t i = 0; i < all.size(); ++i) {
      std::string heading;
      for (const std::string& line : lines_of(run(all[i].path + " --help").out)) {
        if (!line.starts_with("  ")) {
          heading = line;
        } else if (heading == "Commands:") {
          all[i].is_group = true;
          all.push_back({all[i].path + line.substr(1, line.find(' ', 2) - 1)});
        } else if (heading == "Examples:") {
          all[i].examples.push_back(line.substr(2));
        } else if (heading.starts_with("Options")) {
          add_flags(line.substr(2), all[i].flags);
        }
      }
    }
    return all;
  }

 private:
  // From "-o, --output FILE    Write to...".
  static void add_flags(const std::string& line, std::set<std::string>& flags) {
    const std::size_t start = line.find("--");
    const std::size_t end = line.find(' ', start);
    const std::string ending = line[end + 1] == ' ' ? "" : "=";
    flags.insert(line.substr(start, end - start) + ending);
    if (start > 0) flags.insert(line.substr(0, 2) + ending);
  }
};

}  // namespace qipan::test
