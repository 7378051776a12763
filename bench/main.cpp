// Prints the tables of docs/performance.md: each piece of work beside its baseline, in one run.

#include <unistd.h>

#include <cstdio>
#include <filesystem>

#include "table.hpp"

int main(int argc, char** argv) {
  std::string file;
  int code = 0;
  try {
    file = std::filesystem::temp_directory_path() / ("qipan-bench-" + std::to_string(::getpid()));
    qipan::bench::Table table(argc > 1 ? argv[1] : "");
    qipan::bench::cover_rows(table, file);
    qipan::bench::desk_and_stone_rows(table);
    qipan::bench::tiling_rows(table, file);
    qipan::bench::seating_rows(table, file);
    qipan::bench::exam_rows(table, file);
    qipan::bench::octal_rows(table, file);
    qipan::bench::placement_rows(table, file);
    qipan::bench::judging_rows(table, file);
    qipan::bench::reading_rows(table, file);
    // These come last: a child's peak size starts from this process's own.
    qipan::bench::library_rows(table);
    if (argc == 1 || std::string(argv[1]) == "Shards") qipan::bench::shard_table();
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    code = 1;
  }
  ::unlink(file.c_str());
  return code;
}
