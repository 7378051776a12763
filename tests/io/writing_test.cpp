#include <cstring>
#include <nlohmann/json.hpp>
#include <numeric>

#include "io/grids/number_formatter.hpp"
#include "support/support.hpp"

namespace qipan::test {
namespace {

namespace fs = std::filesystem;
using Json = nlohmann::json;

// The slow twin of the formatter.
std::string spelled(Number number, const io::NumberStyle& style) {
  std::string text;
  for (Number rest = number; rest > 0 || text.empty(); rest /= 10)
    text.insert(0, 1, static_cast<char>('0' + rest % 10));
  if (style.json && number >= Number{1} << 53) text = '"' + text + '"';
  while (text.size() < style.width) text.insert(style.left_aligned ? text.size() : 0, " ");
  return text + style.separator;
}

template <class Value>
void compare_with_twin(Random& random) {
  const std::vector<io::NumberStyle> styles{
      {2, true}, {1 + random.below(18)}, {0, false, ',', true}};
  std::vector<Number> starts{0, (Number{1} << 32) - 700, Number{1} << 32, (Number{1} << 53) - 300,
                             4'200'000'000};
  for (Number power = 10; power < Number{1} << 124; power *= 10) {
    starts.insert(starts.end(),
                  {power - std::min<Number>(power, 300), power, power * 7 + random.next() % power});
  }
  for (const io::NumberStyle& style : styles) {
    io::NumberFormatter formatter(style);
    for (const Number start : starts) {
      std::vector<Value> numbers;
      std::string expected;
      const std::uint64_t spread = 1 + random.below(random.coin() ? 600 : 30'000'000);
      for (std::uint64_t count = random.below(700); count > 0; --count) {
        numbers.push_back(static_cast<Value>(
            random.below(900) == 0 ? random.next() % 50 : start + random.below(spread)));
        expected += spelled(numbers.back(), style);
      }
      std::vector<char> text(expected.size() + io::NumberFormatter::kSpill);
      char* const end = formatter.print(std::span<const Value>(numbers), text.data());
      ASSERT_EQ(std::string(text.data(), end), expected);
    }
  }
}

TEST(NumberFormatter, AgreesWithDividingByTenInEveryInstructionSet) {
  Random random(1);
  for_each_simd_level([&] {
    compare_with_twin<std::uint32_t>(random);
    compare_with_twin<std::uint64_t>(random);
    compare_with_twin<Number>(random);
  });
}

TEST(NumberFormatter, PrintsShortNumbersAsItDoesTheOthers) {
  std::vector<std::uint32_t> numbers(100);
  std::iota(numbers.begin(), numbers.end(), 0);
  for (const io::NumberStyle style : {io::NumberStyle{0, false, ',', true}, {1}, {2}}) {
    const io::NumberFormatter formatter(style);
    ASSERT_TRUE(formatter.is_short(99));
    EXPECT_FALSE(formatter.is_short(100));
    std::string expected;
    for (const std::uint32_t number : numbers) expected += spelled(number, style);
    std::vector<char> text(expected.size());
    char* const end = formatter.print_short(std::span<const std::uint32_t>(numbers), text.data());
    EXPECT_EQ(std::string(text.data(), end), expected);
  }
}

TEST(GridText, RowsLongerThanAStripJoinUp) {
  const TileResult result = cover_of(1 << 20, {5, 7}, Window{123'456, 11, 2, 100'000});
  std::vector<std::uint64_t> numbers(200'000);
  fill(result, numbers);
  std::string expected;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    expected += spelled(numbers[i], {io::digit_count(result.largest_number()), false,
                                     (i + 1) % 100'000 == 0 ? '\n' : ' '});
  }
  EXPECT_TRUE(written(result) == expected);
  EXPECT_EQ(Json::parse(written(result, {Format::Json}))["grid"][1][99'999], numbers.back());
}

TEST(GridJson, QuotesExactlyTheNumbersThatWouldRound) {
  const std::int64_t side = std::int64_t{1} << 40;
  const Json json = Json::parse(
      written(cover_of(side, {0, 0}, Window{side / 2 - 1, side / 2 - 1, 2, 3}), {Format::Json}));
  EXPECT_EQ(json["status"], "solved");
  EXPECT_EQ(json["rows"], side);
  EXPECT_EQ(json["grid"][1][1], 1);
  EXPECT_TRUE(json["grid"][1][2].is_string());
}

TEST(GridJson, StaysWholeWhereverItIsStopped) {
  for (const Window& window : {Window{0, 0, 1024, 512}, Window{0, 0, 3, 100'000}}) {
    for (int polls = 0; polls < 8; ++polls) {
      StringOutput output;
      const Outcome outcome =
          write(cover_of(1 << 17, {0, 0}, window), output, {Format::Json}, stop_at_poll(polls));
      ASSERT_EQ(outcome.status, Status::Stopped);
      const Json json = Json::parse(output.text());
      ASSERT_EQ(json["status"], "stopped");
      ASSERT_EQ(json["grid"].empty(), polls == 0);
    }
  }
}

TEST(Writers, AllStopWhenAsked) {
  for (const Format format :
       {Format::Text, Format::Classic, Format::Npy, Format::Svg, Format::Png}) {
    StringOutput output;
    EXPECT_EQ(write(cover_of(512, {0, 0}), output, {format}, stop_at_poll(1)).status,
              Status::Stopped);
    EXPECT_EQ(write(cover_of(512, {0, 0}), output, {format}, {.memory_bytes = 1000}).status,
              Status::Stopped);
  }
  StringOutput plan;
  EXPECT_EQ(write(seat({Board(50, 50)}), plan, {Format::Json}, stop_at_poll(3)).status,
            Status::Stopped);
  EXPECT_EQ(Json::parse(plan.text())["chosen"].size(), 50U);
}

TEST(Npy, HasTheHeaderThatNumPyWrites) {
  const std::string bytes = written(cover_of(4, {0, 1}, Window{0, 0, 2, 3}), {Format::Npy});
  const std::string dictionary = "{'descr': '<u4', 'fortran_order': False, 'shape': (2, 3), }";
  EXPECT_EQ(bytes.substr(0, 128), std::string("\x93NUMPY\x01\x00\x76\x00", 10) + dictionary +
                                      std::string(117 - dictionary.size(), ' ') + '\n');
  std::vector<std::uint32_t> numbers(6);
  ASSERT_EQ(bytes.size(), 128U + 24);
  std::memcpy(numbers.data(), &bytes[128], 24);
  EXPECT_EQ(numbers, (std::vector<std::uint32_t>{2, 0, 4, 2, 2, 1}));
}

TEST(Npy, WidensAndThenRefusesRatherThanWrap) {
  const auto corner = [](int level) {
    const std::int64_t side = std::int64_t{1} << level;
    return written(cover_of(side, {0, 0}, Window{side - 1, side - 1, 1, 1}), {Format::Npy});
  };
  EXPECT_TRUE(has(corner(16), "<u4"));
  EXPECT_TRUE(has(corner(17), "<u8"));
  EXPECT_TRUE(has(error_of([&] { corner(33); }), "64 bits"));
}

TEST(FileOutput, ChangesTheFileOnlyOnCommit) {
  const ScratchFolder folder;
  const std::string path = folder.put("kept.txt", "old");
  fs::permissions(path, fs::perms::owner_read | fs::perms::owner_write);
  FileOutput(path).write("dropped");
  FileOutput output(path);
  output.write("new");
  EXPECT_EQ(read_file(path), "old");
  output.commit();
  EXPECT_EQ(read_file(path), "new");
  EXPECT_EQ(fs::status(path).permissions(), fs::perms::owner_read | fs::perms::owner_write);
  EXPECT_EQ(folder.names(), std::vector<std::string>{"kept.txt"});
}

TEST(FileOutput, WritesThroughLinks) {
  const ScratchFolder folder;
  fs::create_symlink("real.txt", folder.path() / "link.txt");
  FileOutput output(folder.path() / "link.txt");
  output.write("new");
  output.commit();
  EXPECT_TRUE(fs::is_symlink(folder.path() / "link.txt"));
  EXPECT_EQ(read_file(folder.path() / "real.txt"), "new");
}

}  // namespace
}  // namespace qipan::test
