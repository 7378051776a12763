#include "judge/grade/submissions.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/utf8.hpp"
#include "io/text/sampled_input.hpp"
#include "judge/texts.hpp"
#include "messages/common.hpp"
#include "messages/grade.hpp"

namespace qipan {
namespace judge {
namespace {

using Kind = Submission::Kind;

constexpr std::uintmax_t kMostFileBytes = std::uintmax_t{1} << 25;
constexpr std::size_t kMostEntries = 100'000;

// Without the files that archivers and file managers leave behind.
std::vector<fs::path> entries_of(const fs::path& folder) {
  std::vector<fs::path> entries;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
       entry.increment(error)) {
    const std::string name = entry->path().filename();
    if (name.starts_with('.') || name == "__MACOSX" || name == "Thumbs.db" ||
        name == "desktop.ini" || name.starts_with("tempCodeRunnerFile.")) {
      continue;
    }
    if (entries.size() == kMostEntries)
      throw Error(msg::about(folder.string(), msg::too_many_entries(kMostEntries)));
    entries.push_back(entry->path());
  }
  if (error) throw Error(msg::cannot_read(folder.string(), error.message()));
  std::sort(entries.begin(), entries.end());
  return entries;
}

fs::file_type type_of(const fs::path& path) {
  std::error_code unknown;
  return fs::symlink_status(path, unknown).type();
}

// Nearest the top first, and without what build tools and virtual environments bring.
std::vector<fs::path> files_under(const fs::path& top) {
  std::vector<fs::path> found{top};
  for (std::size_t next = 0; next < found.size(); ++next) {
    const fs::path folder = found[next];
    if (type_of(folder) != fs::file_type::directory || folder.filename() == "CMakeFiles" ||
        type_of(folder / "pyvenv.cfg") == fs::file_type::regular) {
      continue;
    }
    for (fs::path& entry : entries_of(folder)) found.push_back(std::move(entry));
    if (found.size() > kMostEntries) throw Error(msg::too_many_entries(kMostEntries));
  }
  std::erase_if(found,
                [](const fs::path& path) { return type_of(path) != fs::file_type::regular; });
  return found;
}

void require_small(std::uintmax_t bytes) {
  if (bytes > kMostFileBytes) throw Error(msg::submission_too_large(kMostFileBytes));
}

void take_sources(const fs::path& top, const std::vector<fs::path>& paths, Submission& submission) {
  std::vector<SourceFile> sources;
  std::uintmax_t bytes = 0;
  for (const fs::path& path : paths) {
    if (source_kind(path) == SourceKind::Other) continue;
    require_small(bytes += read_start(path, kMostFileBytes + 1).size());
    // A lone file bears its student's name, which could be that of a module that it imports.
    const fs::path name = path == top ? fs::path("main").concat(path.extension().native())
                                      : path.lexically_relative(top);
    sources.push_back({name, read_source(path)});
    submission.files[name] = path;
  }
  const Project& project = submission.project = project_of(sources);
  if (project.entry.empty()) return;
  const auto is_c = [](const fs::path& name) { return source_kind(name) == SourceKind::C; };
  submission.kind =
      is_c(project.entry) && std::ranges::all_of(project.units, is_c) ? Kind::C : Kind::Cpp;
  if (source_kind(project.entry) == SourceKind::Python) submission.kind = Kind::Python;
}

void take_program(const std::vector<fs::path>& paths, Submission& submission) {
  std::vector<fs::path> programs;
  for (const fs::path& path : paths) {
    const std::string start = read_start(path, 4);
    if (start == "\177ELF" || start.starts_with("#!")) programs.push_back(path);
  }
  if (programs.empty()) return;
  if (programs.size() > 1 && depth_of(programs[0]) == depth_of(programs[1])) {
    throw Error(msg::several_programs(legible(programs[0].filename().native()),
                                      legible(programs[1].filename().native())));
  }
  require_small(read_start(programs[0], kMostFileBytes + 1).size());
  submission.kind = Kind::Program;
  submission.project = {"main"};
  submission.files = {{"main", programs[0]}};
}

// A source is preferred to what was built from it, and either to outputs, unless these lie above
// it.
void classify(const fs::path& top, const std::vector<JudgeTest>& tests,
              Submission& submission) try {
  const std::vector<fs::path> paths = files_under(top);
  std::set<fs::path> folders{top.parent_path()};
  const auto output = std::ranges::find_if(paths, [&](const fs::path& path) {
    const auto is_answered = [&](const JudgeTest& test) {
      return output_file(path.parent_path(), test.name).has_value();
    };
    return folders.insert(path.parent_path()).second && std::ranges::any_of(tests, is_answered);
  });
  take_sources(top, paths, submission);
  if (!submission.is_run()) take_program(paths, submission);
  if (output != paths.end() &&
      (!submission.is_run() ||
       depth_of(*output) < depth_of(submission.files.at(submission.project.entry)))) {
    submission.kind = Kind::Outputs;
    submission.outputs = output->parent_path();
  }
  if (submission.kind == Kind::Unusable) throw Error(msg::no_submission());
} catch (const Error& error) {
  submission.kind = Kind::Unusable;
  submission.problem = error.message();
}

// Safe on any file system, and no hidden file or flag.
std::string safe_stem(const std::string& name) {
  constexpr std::size_t kLongest = 100;
  std::string stem;
  for (const std::string_view character : characters(name)) {
    const bool is_safe = character.size() > 1 || is_letter(character[0]) ||
                         is_digit(character[0]) || (character == "-" && !stem.empty());
    if (stem.size() < kLongest) stem += is_safe ? character : "_";
  }
  return stem;
}

std::string stem_of(const fs::path& entry) {
  return (type_of(entry) == fs::file_type::directory ? entry.filename() : entry.stem()).string();
}

}  // namespace

std::string read_start(const fs::path& path, std::size_t most) {
  FileInput file(fs::absolute(path));
  return io::read_up_to(file, most);
}

std::string read_source(const fs::path& path) {
  std::string bytes = read_start(path, SIZE_MAX);
  const bool is_wide = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
  return is_wide ? student_text(std::move(bytes), {}) : bytes;
}

std::optional<fs::path> output_file(const fs::path& folder, const std::string& test) {
  for (const std::string& stem :
       {test, '0' + test, test.substr(std::min(test.find_first_not_of('0'), test.size() - 1))}) {
    for (const char* const extension : {".out", ".ans", ".txt", ".out.txt", ".OUT", ""}) {
      fs::path path = folder / (stem + extension);
      if (type_of(path) == fs::file_type::regular) return path;
    }
  }
  return std::nullopt;
}

std::vector<Submission> find_submissions(const fs::path& folder,
                                         const std::vector<JudgeTest>& tests,
                                         const std::string& encoding) {
  const std::vector<fs::path> entries = entries_of(folder);
  if (entries.empty()) throw Error(msg::about(folder.string(), msg::no_students()));
  std::map<std::string, int> namesakes;
  for (const fs::path& entry : entries) ++namesakes[stem_of(entry)];
  std::vector<Submission> submissions;
  std::set<std::string> pages;
  for (const fs::path& entry : entries) {
    Submission& next = submissions.emplace_back();
    const std::string name =
        namesakes[stem_of(entry)] > 1 ? entry.filename().string() : stem_of(entry);
    next.has_unread_name = encoding.empty() && !is_utf8(name);
    next.name = printable(next.has_unread_name ? name : student_text(name, encoding));
    std::string page = safe_stem(next.name);
    for (int copy = 2; !pages.insert(lower_case(page)).second; ++copy)
      page = safe_stem(next.name) + '-' + std::to_string(copy);
    next.feedback_file = page + ".html";
    classify(entry, tests, next);
  }
  return submissions;
}

}  // namespace judge

std::vector<JudgeTest> read_judge_tests(const std::string& folder, const Reading& reading) {
  const auto text_of = [&](const std::filesystem::path& path, auto read) {
    FileInput file(path);
    file.set_reading(reading);
    return judge::clean_text(read(file, Budget({})));
  };
  const std::vector<std::filesystem::path> entries = judge::entries_of(folder);
  std::map<std::string, std::filesystem::path> by_name;
  for (const std::filesystem::path& path : entries)
    by_name[path.stem().string() + lower_case(path.extension().string())] = path;
  std::vector<JudgeTest> tests;
  for (const std::filesystem::path& path : entries) {
    if (lower_case(path.extension().string()) != ".in") continue;
    const std::string name = path.stem();
    JudgeTest& test = tests.emplace_back(JudgeTest{name, text_of(path, judge::read_input), ""});
    auto answer = by_name.find(name + ".ans");
    if (answer == by_name.end()) answer = by_name.find(name + ".out");
    if (answer != by_name.end()) test.answer = text_of(answer->second, judge::read_answer);
  }
  if (tests.empty()) throw Error(msg::about(folder, msg::no_tests()));
  // So that 10 follows 9.
  std::ranges::stable_sort(tests, {}, [](const JudgeTest& test) { return test.name.size(); });
  return tests;
}

}  // namespace qipan
