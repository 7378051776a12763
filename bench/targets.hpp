// The headline table: each piece of work with its size, beside its peer and its target.
#pragma once

#include <string>

#include "table.hpp"

namespace qipan::bench {

class Targets {
 public:
  struct Rival {
    Baseline baseline;
    std::string target;
  };

  /// `file` is a scratch file.
  Targets(std::string filter, std::string file);

  const std::string& file() const { return file_; }
  bool wants(const std::string& name) const { return name.find(filter_) != std::string::npos; }

  /// Times `line` beside each rival. A `size` may start with `{KEY}`, a number of the line's JSON.
  void row(const std::string& name, const std::string& line, const std::string& size,
           const std::vector<Rival>& rivals) const;

 private:
  std::string filter_;
  std::string file_;
};

/// The value that follows `key` in a JSON object, without its quotes.
std::string json_field(const std::string& json, const std::string& key);

void hall_targets(const Targets& targets);
void target_table(const std::string& filter, const std::string& file);

}  // namespace qipan::bench
