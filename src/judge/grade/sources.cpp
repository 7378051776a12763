// Which of a student's files make up the program.

#include <algorithm>
#include <set>

#include "core/utf8.hpp"
#include "judge/grade/submissions.hpp"
#include "judge/texts.hpp"
#include "messages/grade.hpp"

namespace qipan::judge {
namespace {

// The files that others take in, and that are so no program of their own: C and C++ by their
// names, and Python by their stems.
std::set<std::string> names_taken_in(const std::vector<SourceFile>& files) {
  std::set<std::string> names;
  for (const SourceFile& file : files) {
    const bool is_python = source_kind(file.path) == SourceKind::Python;
    for (const std::string_view line : words(file.text, "\r\n")) {
      const std::vector<std::string_view> parts = words(line, is_python ? " \t,." : " \t#\"<>/\\");
      if (parts.empty()) continue;
      if (is_python ? parts[0] != "import" && parts[0] != "from" : parts[0] != "include") continue;
      for (const std::string_view part : parts) {
        if (part != file.path.stem().native()) names.emplace(part);
      }
    }
  }
  return names;
}

bool defines_main(const SourceFile& file) {
  const std::string code = spaced_code(file.text);
  return contains(code, " main ( ") || contains(code, " _tmain ( ");
}

}  // namespace

SourceKind source_kind(const fs::path& file) {
  const std::string extension = lower_case(file.extension().string());
  if (extension == ".c") return SourceKind::C;
  if (extension == ".py") return SourceKind::Python;
  const auto is_among = [&](std::string_view list) {
    return std::ranges::count(words(list, " "), extension) > 0;
  };
  if (is_among(".cpp .cc .cxx .c++")) return SourceKind::Cpp;
  return is_among(".h .hpp .hh .hxx .inc .inl .tpp") ? SourceKind::Header : SourceKind::Other;
}

std::string spaced_code(std::string_view source) {
  const auto is_in_word = [](char c) {
    return is_letter(c) || is_digit(c) || c == '_' || c == '.';
  };
  std::string code = " ";
  for (std::size_t at = 0; at < source.size();) {
    const std::string_view rest = source.substr(at);
    if (rest.starts_with("//") || rest.starts_with("/*")) {
      const std::string_view end = rest[1] == '/' ? "\n" : "*/";
      at += std::min(rest.find(end, 2), rest.size()) + end.size();
      continue;
    }
    const auto length = static_cast<std::size_t>(
        std::find_if_not(rest.begin(), rest.end(), is_in_word) - rest.begin());
    const std::string_view word = rest.substr(0, std::max<std::size_t>(length, 1));
    if (!trim(word).empty()) code.append(word) += ' ';
    at += word.size();
  }
  return code;
}

Project project_of(const std::vector<SourceFile>& files) {
  const std::set<std::string> taken_in = names_taken_in(files);
  std::set<std::string_view> texts;
  std::vector<fs::path> entries;
  Project project;
  for (const SourceFile& file : files) {
    const SourceKind kind = source_kind(file.path);
    const bool is_python = kind == SourceKind::Python;
    if (kind == SourceKind::Header || file.path.filename() == "__init__.py" ||
        taken_in.contains(is_python ? file.path.stem() : file.path.filename()) ||
        !texts.insert(file.text).second) {
      continue;
    }
    (is_python || defines_main(file) ? entries : project.units).push_back(file.path);
  }
  if (entries.empty()) {
    // The compiler will say that `main` is missing.
    if (project.units.empty()) return project;
    entries.push_back(project.units.back());
    project.units.pop_back();
  }
  if (entries.size() > 1 && depth_of(entries[0]) == depth_of(entries[1]))
    throw Error(msg::several_programs(legible(entries[0].native()), legible(entries[1].native())));
  project.entry = entries[0];
  // What lies beside another program, such as an older one, belongs to that.
  for (const fs::path& other : std::span(entries).subspan(1)) {
    std::erase_if(project.units,
                  [&](const fs::path& unit) { return unit.parent_path() == other.parent_path(); });
  }
  return project;
}

}  // namespace qipan::judge
