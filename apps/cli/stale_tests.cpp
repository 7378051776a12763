#include "stale_tests.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <set>

#include "folders.hpp"
#include "messages/cli_judge.hpp"
#include "messages/common.hpp"

namespace qipan::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kRecordOpening = "// Written with ";

// The sum is FNV-1a, which is the same on every platform.
template <class Bytes>
std::string record_of(const std::string& path, Bytes first, Bytes last) {
  std::uint64_t sum = 0xCBF29CE484222325;
  for (; first != last; ++first) sum = (sum ^ static_cast<unsigned char>(*first)) * 0x100000001B3;
  return std::string(kRecordOpening) + path + ' ' + std::to_string(sum);
}

bool is_plain_file(const fs::path& path) {
  std::error_code unknown;
  return is_regular_file(symlink_status(path, unknown));
}

std::set<std::string> records_in(const fs::path& folder) {
  std::set<std::string> records;
  for (const char* const checker : {"checker.cpp", "output_validators/checker/checker.cpp"}) {
    if (!is_plain_file(folder / checker)) continue;
    std::ifstream source(folder / checker);
    for (std::string line; std::getline(source, line);) {
      if (line.starts_with(kRecordOpening)) records.insert(line);
    }
  }
  return records;
}

}  // namespace

bool is_test_file(const std::string& path) {
  std::string extension = fs::path(path).extension();
  for (char& c : extension) c = static_cast<char>(std::tolower(static_cast<unsigned char>(c)));
  return extension == ".in" || extension == ".ans" || extension == ".out";
}

void record_tests(std::vector<PackageFile>& files) {
  const auto checker = std::find_if(files.begin(), files.end(), [](const PackageFile& file) {
    return file.path.ends_with("checker.cpp");
  });
  if (checker == files.end()) return;
  checker->text += "\n// By these lines, a later export knows which tests it may remove.\n";
  for (const PackageFile& file : files) {
    if (is_test_file(file.path))
      checker->text.append(record_of(file.path, file.text.begin(), file.text.end())) += '\n';
  }
}

std::vector<std::string> stale_tests(const std::string& folder,
                                     const std::vector<PackageFile>& files,
                                     const std::vector<std::string>& inputs) {
  std::set<fs::path> names;
  std::set<fs::path> places;
  for (const PackageFile& file : files) {
    names.insert(file.path);
    if (is_test_file(file.path)) places.insert(fs::path(file.path).parent_path());
  }
  std::error_code unknown;
  std::set<fs::path> read;
  for (const std::string& input : inputs) read.insert(fs::canonical(input, unknown));
  const std::set<std::string> records = records_in(folder);
  std::vector<std::string> stale;
  for (const fs::path place : {"", "tests", "data/sample", "data/secret"}) {
    for (const fs::path path : files_in(folder / place, 0)) {
      const fs::path name = place / path.filename();
      if (!is_test_file(name) || names.contains(name) || !is_plain_file(path)) continue;
      std::ifstream file(path, std::ios::binary);
      if (!records.empty() && !read.contains(fs::canonical(path, unknown)) &&
          records.contains(record_of<std::istreambuf_iterator<char>>(name, file, {}))) {
        stale.push_back(path);
      } else if (records.empty() && places.contains(place) && name.extension() != ".out" &&
                 name.stem().native().find_first_not_of("0123456789") == std::string::npos) {
        throw Error(msg::about(path.string(), msg::unknown_test()));
      }
    }
  }
  return stale;
}

}  // namespace qipan::cli
