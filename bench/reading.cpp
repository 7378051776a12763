// Each reader on ten times its usual size, and the refusals past the limits.

#include <fmt/format.h>

#include <filesystem>
#include <fstream>

#include "table.hpp"

namespace qipan::bench {
namespace {

// `head`, then `line(0)` to `line(count - 1)`, then `tail`.
Work file_of(const std::string& path, const std::string& head, int count,
             const std::function<std::string(int)>& line, const std::string& tail = "") {
  return call([=] {
    std::ofstream out(path);
    out << head;
    for (int index = 0; index < count; ++index) out << line(index);
    out << tail;
  });
}

std::string repeated(std::string_view text, int count) {
  std::string all;
  for (int index = 0; index < count; ++index) all += text;
  return all;
}

std::string person_line(int index) {
  return fmt::format("{0:08},考生{0},{1}班\n", index, index % 25);
}

struct Reader {
  std::string name;
  int usual = 0;
  std::function<Work(const std::string& path, int count)> write;
  std::string line;  // with {} for the file
  int code = 0;
};

// Each command does next to nothing but read: a proof by area, or a plan that is refused at once.
std::vector<Reader> readers() {
  const auto lines = [](const std::string& head, const std::function<std::string(int)>& line) {
    return [=](const std::string& path, int count) { return file_of(path, head, count, line); };
  };
  const auto plan = [](const std::string& format) {
    return [=](const std::string& path, int count) -> Work {
      return [=] {
        file_of(path + ".csv", "学号,姓名,班级\n", count, person_line)();
        return qipan_run(
            fmt::format("seat {}x100 --roster {}.csv --format {}", count / 100, path, format),
            path)();
      };
    };
  };
  const auto chart_row = [](int row) {
    std::string text;
    for (int col = 0; col < 100; ++col) text += fmt::format("{}-{},", row, col);
    return text + '\n';
  };
  const auto made_by = [](const std::string& line) {
    return [=](const std::string& path, int count) {
      return qipan_run(fmt::format(fmt::runtime(line), count), path);
    };
  };
  const std::string no_answer = " --people 1 --answer /dev/null";
  return {
      {"rows of a drawing 1000 wide", 100,
       lines("", [](int) { return repeated(".........#", 100) + '\n'; }),
       "check tile {} --answer /dev/null", 1},
      {"drawn pieces", 400, lines("", [](int) { return ".##\n##.\n.#.\n\n"; }), "pieces {}"},
      {"seats of a table", 5000,
       lines("label,x,y\n",
             [](int seat) { return fmt::format("S{},{}.5,{}\n", seat, seat % 100, seat / 100); }),
       "check seat {}" + no_answer, 1},
      {"rows of a chart 100 wide", 50, lines("", chart_row), "check seat {}" + no_answer, 1},
      {"people, CSV", 5000, lines("学号,姓名,班级\n", person_line),
       "check seat 1 --roster {} --answer /dev/null", 1},
      {"people, XLSX", 5000, plan("xlsx"), "check seat 1 --roster {} --answer /dev/null", 1},
      {"seats of a plan, JSON", 5000, plan("json"), "check seat 1 --people 1 --answer {}", 1},
      {"seats of a plan, CSV", 5000, plan("csv"), "check seat 1 --people 1 --answer {}", 1},
      {"rows of a cover 999 wide", 1000, made_by("tile {}x999"), "check tile {1}x999 --answer {0}"},
      {"rows of a layout 1000 wide", 100, made_by("seat {}x1000"),
       "check seat {1}x1000 --answer {0}"},
      {"stones of a transcript", 100'000, made_by("game simulate {} --seed 1"),
       "check game {1} --answer {0}"},
  };
}

void refusal_rows(Table& table, const std::string& file) {
  const auto row = [&](const std::string& name, const Work& write, const std::string& line) {
    table.row("Read: refuse " + name, qipan_exit(2, fmt::format(fmt::runtime(line), file)), {},
              write);
  };
  const auto same = [](const std::string& line) { return [=](int) { return line; }; };
  row("a drawing of 34 MB", file_of(file, "", 34'000, same(repeated(".#", 500) + '\n')), "tile {}");
  row("a drawing of 15 million gaps", file_of(file, "", 30'000, same(repeated(".#", 500) + '\n')),
      "tile {}");
  row("a roster of 1,000,001", file_of(file, "学号,姓名,班级\n", 1'000'001, person_line),
      "seat 1 --roster {}");
  row("a table of 5 million cells", file_of(file, "", 5000, same(repeated("A1,", 1000) + '\n')),
      "seat {}");
  row("a table of 70 MB", file_of(file, "", 70'000, same(repeated("A", 999) + '\n')), "seat {}");
  row("a plan of 1,000,001 seats",
      file_of(file, R"({"chosen": [)", 1'000'000, same("{\"label\": \"A1\"},\n"), "{}]}"),
      "seat 1 --keep {}");
  row("a layout of 100 MB", file_of(file, "", 10'000'000, same("1000,1000\n")),
      "check seat 1000 --answer {}");
}

}  // namespace

void reading_rows(Table& table, const std::string& file) {
  const std::string usual_file = file + "-usual";
  for (const Reader& reader : readers()) {
    const auto run = [&](const std::string& path, int count) {
      return qipan_exit(reader.code, fmt::format(fmt::runtime(reader.line), path, count));
    };
    table.row(
        fmt::format("Read: {} {}", 10 * reader.usual, reader.name), run(file, 10 * reader.usual),
        {fmt::format("qipan on {} {}", reader.usual, reader.name), run(usual_file, reader.usual)},
        [&] {
          reader.write(usual_file, reader.usual)();
          return reader.write(file, 10 * reader.usual)();
        });
  }
  refusal_rows(table, file);
  for (const std::string& path : {usual_file, usual_file + ".csv", file + ".csv"}) {
    std::filesystem::remove(path);
  }
}  // NOLINT(clang-analyzer-cplusplus.NewDeleteLeaks): it loses track of std::function

}  // namespace qipan::bench
