// The fuzz targets' seeds, and all that fuzzing has found, without libFuzzer.

#include "fuzz/harness.hpp"
#include "support/support.hpp"

namespace qipan::test {
namespace {

TEST(Fuzz, EveryReaderTakesMostOfItsSeedsAndSurvivesTheirHalves) {
  for (const fuzz::Target& target : fuzz::targets()) {
    for (std::size_t reader = 0; reader < target.readers.size(); ++reader) {
      SCOPED_TRACE(std::string(target.name) + ": " + std::string(target.readers[reader].name));
      const std::vector<std::string> seeds = target.seeds_of(reader);
      std::size_t accepted = 0;
      for (const std::string& seed : seeds) {
        accepted += target.run(seed) ? 1U : 0U;
        EXPECT_NO_THROW(target.run(seed.substr(0, seed.size() / 2 + 1))) << seed;
      }
      EXPECT_GT(2 * accepted, seeds.size());
    }
  }
}

TEST(Fuzz, NoFindComesBack) {
  int finds = 0;
  for (const auto& file : std::filesystem::directory_iterator(source_path("fuzz/finds"))) {
    const std::string name = file.path().filename();
    const auto target =
        std::find_if(fuzz::targets().begin(), fuzz::targets().end(),
                     [&](const fuzz::Target& one) { return name.starts_with(one.name); });
    ASSERT_NE(target, fuzz::targets().end()) << name;
    EXPECT_NO_THROW(target->run(read_file(file.path()))) << name;
    ++finds;
  }
  EXPECT_GT(finds, 0);
}

}  // namespace
}  // namespace qipan::test
