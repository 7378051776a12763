// The commands, flags, words and JSON keys that scripts rely on. The records are in
// tests/data/surface: add to them; never change or drop an entry.

#include <algorithm>
#include <nlohmann/json.hpp>

#include "support/help_pages.hpp"

namespace qipan::test {
namespace {

using PublicCommands = HelpPages;

// Such as `chosen[].x:number`.
void collect_keys(const nlohmann::json& value, const std::string& path,
                  std::set<std::string>& keys) {
  if (value.is_object()) {
    for (const auto& item : value.items()) {
      collect_keys(item.value(), path + (path.empty() ? "" : ".") + item.key(), keys);
    }
  } else if (value.is_array()) {
    for (const nlohmann::json& item : value) collect_keys(item, path + "[]", keys);
  }
  keys.insert(path + ':' + value.type_name());
}

TEST_F(PublicCommands, KeepTheirFlags) {
  const std::vector<HelpPage> all = pages();
  for (const std::vector<std::string>& row : data_rows("surface/flags.tsv")) {
    const auto page = std::find_if(all.begin(), all.end(),
                                   [&](const HelpPage& each) { return each.path == row.at(0); });
    ASSERT_NE(page, all.end()) << row[0];
    for (const std::string& flag : word_set(row.size() > 1 ? row[1] : "")) {
      EXPECT_TRUE(page->flags.contains(flag)) << row[0] << ' ' << flag;
    }
  }
}

TEST_F(PublicCommands, KeepTheirWords) {
  for (const std::vector<std::string>& row : data_rows("surface/words.tsv")) {
    const Ran ran = run("for word in " + row.at(1) + "; do " + row[0] +
                        " >/dev/null; (($? != 2)) || echo $word; done");
    EXPECT_EQ(ran.out, "") << row[0] << '\n' << ran.err;
    EXPECT_EQ(run("word=nonsense; " + row[0]).code, 2) << row[0];
  }
}

TEST_F(PublicCommands, KeepTheirJsonKeys) {
  std::filesystem::create_directory_symlink(source_path("examples"), folder.path() / "examples");
  for (const std::vector<std::string>& row : data_rows("surface/json-keys.tsv")) {
    std::set<std::string> keys;
    const Ran ran = run(row[0] + " --format json");
    ASSERT_TRUE(nlohmann::json::accept(ran.out)) << row[0] << '\n' << ran.err;
    collect_keys(nlohmann::json::parse(ran.out), "", keys);
    for (const std::string& key : word_set(row.at(1))) {
      EXPECT_TRUE(keys.contains(key)) << row[0] << " lost " << key;
    }
  }
}

}  // namespace
}  // namespace qipan::test
