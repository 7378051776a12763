// The three classic problems.

#include <fmt/format.h>

#include <array>
#include <cstring>
#include <filesystem>

#include "core/simd.hpp"
#include "qipan/qipan.hpp"
#include "table.hpp"

namespace qipan::bench {

void cover_rows(Table& table, const std::string& file) {
  const std::string cover = "tile 8192 --missing 3,3";
  const Baseline recursion = plain("plain recursion, iostream", "classics cover 8192");
  table.row("Cover 8192², text, one thread", qipan_run(cover + " --threads 1"), recursion);
  table.row("Cover 8192², classic", qipan_run(cover + " --format classic"), recursion);
  table.row("Cover 8192², JSON", qipan_run(cover + " --format json"), recursion);
  table.row("Cover 8192², text to a file (604 MB)", qipan_run(cover, file),
            plain("plain recursion, to a file", "classics cover 8192", file));
  table.row(
      "Cover 32768², text (10 GiB)", qipan_run("tile 32768 --missing 3,3"),
      {"`dd` of 10 GiB from /dev/zero", command("dd if=/dev/zero bs=1M count=10240 status=none")});
  table.row("Window 1024² of a 2^62 board, text",
            qipan_run("tile 2^62 --missing 3,3 --window 2^61,2^61,1024,1024"),
            plain("plain recursion, 1024² board", "classics cover 1024"));

  const std::string check = "check " + cover + " --answer ";
  const Baseline reading = plain("only reading the text, iostream", "classics read " + file);
  for (const std::string format : {"text", "json", "npy"}) {
    const std::string answer = fmt::format("{}.{}", file, format);
    table.row("Check 8192², " + format, qipan_run(check + answer), reading, [&] {
      qipan_run(cover, file)();  // for the baseline
      return qipan_run(fmt::format("{} --format {}", cover, format), answer)();
    });
    std::filesystem::remove(answer);
  }
}  // NOLINT(clang-analyzer-cplusplus.NewDeleteLeaks): it loses track of std::function

void desk_and_stone_rows(Table& table) {
  table.row("Start (`--version`)", qipan_run("--version"));
  table.row("Desks 10^5 × 10^5, summary", qipan_run("seat 10^5 --summary"),
            plain("adding every term in doubles", "classics desks 100000"));
  table.row("Desks 10^9 × (10^9 − 1), summary", qipan_run("seat 10^9x999999999 --summary"));
  table.row("Simulate 10^5 stones", qipan_run("game simulate 10^5 --seed 1 --lang zh"),
            plain("walking the row for each move", "classics stones 100000"));
  table.row("Simulate 10^7 stones", qipan_run("game simulate 10^7 --seed 1 --lang zh"));
  table.row("Analyze 30000 stones", qipan_run("game analyze 30000"),
            plain("every nim-value up to it", "classics nimber 30000"));
  table.row("Analyze 10^18 stones", qipan_run("game analyze 10^18"));
}

void library_rows(Table& table) {
  constexpr std::int64_t kSide = 8192;
  struct Discard final : Output {
    void write(std::string_view /*bytes*/) override {}
  };
  const TileResult cover = tile({Board(kSide, kSide, {{3, 3}})});
  std::vector<std::uint32_t> buffer(kSide * kSide);
  const Baseline setting{"`memset` of the buffer",
                         call([&] { std::memset(buffer.data(), 1, 4 * buffer.size()); })};
  table.row("Fill 8192² (256 MiB)", call([&] { fill(cover, buffer); }), setting);
  table.row("Fill 8192², one thread", call([&] { fill(cover, buffer, {.threads = 1}); }), setting);

  const auto text_with = [&](simd::Level level) {
    return call([&cover, level] {
      Discard output;
      simd::cap_level(level);
      write(cover, output, {}, {.threads = 1});
    });
  };
  const std::array<std::string, 4> names{"", "SSE4", "AVX2", "AVX-512"};
  const auto best = static_cast<std::size_t>(simd::level());
  for (std::size_t level = 1; level <= best; ++level) {
    table.row("Text 8192², one thread, " + names.at(level),
              text_with(static_cast<simd::Level>(level)),
              {"no vector instructions", text_with(simd::Level::Baseline)});
  }
}  // NOLINT(clang-analyzer-cplusplus.NewDeleteLeaks): it loses track of std::function

}  // namespace qipan::bench
