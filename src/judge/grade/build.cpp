#include "judge/grade/build.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/utf8.hpp"
#include "judge/texts.hpp"
#include "messages/grade.hpp"

namespace qipan::judge {
namespace {

using Flags = std::vector<std::string>;

constexpr std::string_view kWindowsHeaders =
    "conio.h windows.h Windows.h stdafx.h StdAfx.h pch.h tchar.h SDKDDKVer.h";

// Each name with the macro that stands in for it.
constexpr std::string_view kWindowsMacros =
    "scanf_s scanf; printf_s printf; getch() 0; _getch() 0; clrscr(); Sleep(time); _tmain main; "
    "_TCHAR char; __int64 long long";

// Unoptimised, a function without its `return` comes back as it does in a student's debug build,
// unless GCC 13 or later lays a trap there.
constexpr std::string_view kPrelude = R"(#if __GNUC__ >= 13
#pragma GCC optimize("no-unreachable-traps")
#endif
#include <stdio.h>
#include <stdlib.h>
)";

std::string with_int_main(std::string source) {
  constexpr std::string_view kVoid = "void";
  for (std::size_t at = 0; (at = source.find(kVoid, at)) != std::string::npos; ++at) {
    const std::size_t next = source.find_first_not_of(" \t\r\n", at + kVoid.size());
    if (next != std::string::npos && source.compare(next, 4, "main") == 0)
      source.replace(at, kVoid.size(), "int ");
  }
  return source;
}

// Python refuses a whole file for one comment in another encoding, unless the file names it.
std::string python_source(std::string bytes, const std::string& encoding) {
  const std::string_view start =
      std::string_view(bytes).substr(0, bytes.find('\n', bytes.find('\n') + 1));
  const bool names_it = contains(start, "coding:") || contains(start, "coding=");
  return names_it ? bytes : student_text(std::move(bytes), encoding);
}

class Builder {
 public:
  Builder(const Submission& submission, std::size_t number, const Sandbox& sandbox)
      : submission_(submission), number_(number), sandbox_(sandbox) {}

  Build run(const std::string& encoding) {
    const bool is_python = submission_.kind == Submission::Kind::Python;
    const bool is_compiled = !is_python && submission_.kind != Submission::Kind::Program;
    for (const auto& [name, path] : submission_.files) {
      std::string bytes = is_compiled ? read_source(path) : read_start(path, SIZE_MAX);
      if (is_python) bytes = python_source(std::move(bytes), encoding);
      if (is_compiled) code_ += spaced_code(bytes);
      build_.folder = sandbox_.put_file(number_, name, bytes);
    }
    if (is_compiled) {
      add_other_spellings();
      if (compile_as_given()) compile_mended();
    } else if (is_python) {
      build_.command = {Sandbox::tool("python3"), "-EsB", entry()};
    } else {
      build_.command = {entry()};
    }
    return std::move(build_);
  }

 private:
  static std::string local(const fs::path& name) { return "./" + name.string(); }
  std::string entry() const { return local(submission_.project.entry); }
  bool is_c() const { return submission_.kind == Submission::Kind::C; }
  bool mentions(std::string_view words) const {
    return contains(code_, ' ' + std::string(words) + ' ');
  }

  // On Windows and macOS, an #include finds its file whatever the case of its name.
  void add_other_spellings() const {
    std::multimap<std::string, fs::path> names;
    for (const auto& file : submission_.files)
      names.emplace(lower_case(file.first.filename().native()), file.first);
    for (const std::string_view word : words(code_, " ")) {
      if (!contains(word, ".")) continue;
      const auto [first, last] = names.equal_range(lower_case(word));
      for (auto name = first; name != last; ++name) {
        const fs::path spelled = name->second.parent_path() / word;
        if (!fs::exists(build_.folder / spelled))
          sandbox_.put_file(number_, spelled, read_source(submission_.files.at(name->second)));
      }
    }
  }

  Run compile(const Flags& flags, const std::string& standard, bool takes_units) const {
    // Newer libraries no longer bring in <cstdint> with their other headers.
    Flags words = is_c() ? c_flags() : Flags{"-include", "cstdint"};
    words.insert(words.begin(), {Sandbox::tool(is_c() ? "gcc" : "g++"), "-std=" + standard,
                                 "-DONLINE_JUDGE", "-x", is_c() ? "c" : "c++", entry()});
    for (const fs::path& unit : submission_.project.units) {
      if (takes_units) words.push_back(local(unit));
    }
    std::set<fs::path> folders;
    for (const auto& file : submission_.files) folders.insert(file.first.parent_path());
    for (const fs::path& folder : folders) words.insert(words.end(), {"-idirafter", local(folder)});
    words.insert(words.end(), flags.begin(), flags.end());
    words.emplace_back("-lm");
    return sandbox_.compile(build_.folder, words);
  }

  struct Compiled {
    Run run;  // the one that worked, or else the first
    bool is_built = false;
    bool is_older = false;
  };

  // A right program may be in an older C++, where `size` and `data` were free names, or may lie
  // beside a source that is no part of it.
  Compiled compile_somehow(const Flags& flags) const {
    const Flags standards = is_c() ? Flags{"gnu11"} : Flags{"gnu++20", "gnu++14"};
    std::optional<Run> first;
    for (const bool takes_units : {true, false}) {
      for (const std::string& standard : standards) {
        const Run run = compile(flags, standard, takes_units);
        if (run.end != Run::End::Exited) return {first.value_or(run)};
        if (run.code == 0) return {run, true, standard != standards.front()};
        if (!first) first = run;
      }
      if (submission_.project.units.empty()) break;
    }
    return {first.value_or(Run{})};
  }

  // Our own files have hidden names, which none of a student's has. False if the compiler was
  // stopped.
  bool compile_as_given() {
    const Compiled compiled =
        compile_somehow({"-O2", "-Wall", "-Wno-unused", "-Wno-unused-result", "-Wno-sign-compare",
                         "-Wno-misleading-indentation", "-Wno-unknown-pragmas", "-o", ".program"});
    // Warnings come apart from the first error and all after it, so that they cannot bury it.
    std::string* log = &build_.warnings;
    for (std::string_view rest = compiled.run.errors; !rest.empty();) {
      const std::string_view line = take_whole_line(rest);
      if (!compiled.is_built && (contains(line, "error: ") || contains(line, "/ld")))
        log = &build_.errors;
      const bool is_about_our_flags = line.starts_with("cc1: warning");
      if (!is_about_our_flags) *log += line;
    }
    if (!contains(build_.warnings, "warning: "))
      build_.errors.insert(0, std::exchange(build_.warnings, {}));
    build_.has_void_main = mentions("void main (");
    const bool has_ended = compiled.run.end == Run::End::Exited;
    if (compiled.is_built) build_.command = {"./.program"};
    if (compiled.is_older) build_.remark = msg::built_as_older();
    if (!compiled.is_built)
      build_.remark = has_ended ? msg::does_not_compile() : msg::compiler_stopped();
    return has_ended;
  }

  // Notes the habits that keep the program from building, and returns the macros that mend them.
  std::string mend_windows_habits(std::vector<Mistake>& habits) const {
    std::string macros;
    for (const std::string_view header : words(kWindowsHeaders, " ")) {
      sandbox_.put_file(number_, fs::path(".windows") / header, "");
      const auto is_it = [&](const auto& file) { return file.first.filename() == header; };
      if (mentions(header) && std::ranges::none_of(submission_.files, is_it))
        habits.push_back({"windows_header", msg::windows_header(header)});
    }
    for (const std::string_view macro : words(kWindowsMacros, ";")) {
      const std::string_view name = macro.substr(0, macro.find_first_of(" ("));
      if (!mentions(name)) continue;
      macros.append("#define ").append(macro) += '\n';
      habits.push_back({"windows_function", msg::windows_name(name)});
    }
    if (build_.has_void_main && !is_c()) {
      const fs::path& name = submission_.project.entry;
      sandbox_.put_file(number_, name, with_int_main(read_source(submission_.files.at(name))));
      habits.push_back({"void_main", msg::void_main()});
    }
    return macros;
  }

  void compile_mended() {
    std::vector<Mistake> habits;
    std::string prelude(kPrelude);
    if (build_.command.empty()) {
      prelude += mend_windows_habits(habits);
    } else if (!is_c() && contains(build_.warnings, "-Wreturn-type")) {
      habits.push_back({"missing_return", msg::missing_return()});
    }
    if (habits.empty()) return;
    sandbox_.put_file(number_, ".prelude.h", prelude);
    if (compile_somehow({"-O0", "-w", "-fpermissive", "-include", ".prelude.h", "-idirafter",
                         ".windows", "-o", ".mended"})
            .is_built) {
      build_.mended_command = {"./.mended"};
      build_.habits = std::move(habits);
    }
  }

  const Submission& submission_;
  std::size_t number_;
  const Sandbox& sandbox_;
  Build build_;
  std::string code_;  // of all files, as `spaced_code` gives it
};

}  // namespace

// GCC 14 needs only -fpermissive, and Clang only the others. Each of those is known to old
// compilers too, which would refuse a name such as return-mismatch.
std::vector<std::string> c_flags() {
  return {"-fpermissive",
          "-Wno-error=implicit-function-declaration",
          "-Wno-error=implicit-int",
          "-Wno-error=int-conversion",
          "-Wno-error=incompatible-pointer-types",
          "-Wno-error=return-type"};
}

Build build(const Submission& submission, std::size_t number, const Sandbox& sandbox,
            const std::string& encoding) {
  return Builder(submission, number, sandbox).run(encoding);
}

}  // namespace qipan::judge
