// `judge`.

#include <algorithm>
#include <cmath>
#include <filesystem>

#include "context.hpp"
#include "folders.hpp"
#include "messages/cli_judge.hpp"
#include "messages/judge.hpp"
#include "package_folder.hpp"
#include "qipan/grade.hpp"

namespace qipan::cli {
namespace {

namespace fs = std::filesystem;

// The tests and the submissions.
std::vector<std::string> files_read(const Arguments& arguments) {
  constexpr int kDeepestSubmission = 8;
  std::vector<std::string> files = files_in(arguments.text("--tests"), 0);
  std::erase_if(files, [](const std::string& file) { return !is_test_file(file); });
  for (std::string& file : files_in(arguments.text("FOLDER"), kDeepestSubmission)) {
    files.push_back(std::move(file));
  }
  return files;
}

void write_files(Context& context, const std::string& folder,
                 const std::vector<PackageFile>& files) {
  write_folder(folder, files, files_read(context.arguments()));
  context.note(msg::files_written(folder, files.size()));
}

void write_tests(Context& context, const std::string& folder, std::vector<PackageFile> files) {
  const std::size_t count = files.size();
  write_package(folder, std::move(files), files_read(context.arguments()));
  context.note(msg::files_written(folder, count));
}

const std::string& output_folder(const Context& context) {
  if (!context.writes_to_file()) throw Error(msg::folder_needed());
  return context.output_path();
}

std::vector<JudgeTest> tests_of(const Context& context) {
  const Arguments& arguments = context.arguments();
  arguments.require_at_most_one({"--tests", "--seed"});
  if (arguments.has("--tests"))
    return read_judge_tests(arguments.text("--tests"), {arguments.text("--encoding")});
  return judge_tests(arguments.text("PRESET"), context.seed_or_zero());
}

Status run_list(Context& context) {
  const std::optional<JudgePreset> one = context.arguments().get("PRESET", judge_preset);
  return context.deliver([&](Output& output) {
    write(one ? std::vector{*one} : judge_presets(), output, context.options());
    return Outcome{};
  });
}

// These are held whole, so one that is too large is better refused unread.
std::unique_ptr<Input> open_test_file(Context& context, const std::string& path) {
  if (context.input_size(path) > kMaxJudgeBytes) {
    throw Error(msg::about(path, msg::judge_file_too_large(kMaxJudgeBytes)));
  }
  return context.open_text(path);
}

Status run_solve(Context& context) {
  const std::unique_ptr<Input> input =
      open_test_file(context, context.arguments().text("INPUT", "-"));
  return context.deliver([&](Output& output) {
    return judge_solve(context.arguments().text("PRESET"), *input, output, context.options(),
                       context.limits());
  });
}

Status run_check(Context& context) {
  const std::vector<std::string> paths =
      context.arguments().all("FILE...", [](const std::string& path) { return path; });
  if (paths.size() < 2 || paths.size() > 3)
    throw Error(msg::judge_files_needed("INPUT OUTPUT [JURY_ANSWER]"));
  const std::unique_ptr<Input> input = open_test_file(context, paths[0]);
  const std::unique_ptr<Input> answer = context.open_text(paths[1]);
  const std::unique_ptr<Input> jury =
      paths.size() > 2 ? open_test_file(context, paths[2]) : nullptr;
  const JudgeVerdict verdict = judge_check(context.arguments().text("PRESET"), *input, *answer,
                                           jury.get(), context.limits());
  return context.deliver_verdict(verdict);
}

Status run_gen(Context& context) {
  const std::string& folder = output_folder(context);
  std::vector<PackageFile> files;
  for (JudgeTest& test : tests_of(context)) {
    files.push_back({test.name + ".in", std::move(test.input)});
    files.push_back({test.name + ".ans", std::move(test.answer)});
  }
  write_tests(context, folder, std::move(files));
  return Status::Solved;
}

Status run_export(Context& context) {
  const Arguments& arguments = context.arguments();
  const std::string& folder = output_folder(context);
  const JudgeSystem system =
      arguments.get("--to", parse_judge_system).value_or(JudgeSystem::Testlib);
  write_tests(context, folder,
              judge_package(arguments.text("PRESET"), system, tests_of(context),
                            context.options().language));
  const std::string name = fs::weakly_canonical(fs::path(folder) / "x").parent_path().filename();
  if (system == JudgeSystem::Kattis &&
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789") != std::string::npos) {
    context.note(msg::about(folder, msg::kattis_folder_name()));
  }
  return Status::Solved;
}

// The next run would take them for students.
void require_outside(const std::string& path, const std::string& submissions) {
  std::error_code unknown;
  const fs::path parent =
      fs::weakly_canonical(fs::absolute(fs::path(path) / "x", unknown), unknown).parent_path();
  if (fs::equivalent(parent, submissions, unknown) ||
      fs::equivalent(parent.parent_path(), submissions, unknown)) {
    throw Error(msg::about(path, msg::inside_submissions()));
  }
}

Status run_grade(Context& context) {
  constexpr double kMostSeconds = 3600;
  const Arguments& arguments = context.arguments();
  const std::string folder = arguments.text("FOLDER");
  const std::string beside =
      fs::path(context.output_path()).replace_extension().string() + "-feedback";
  const std::string pages = arguments.text("--feedback", context.writes_to_file() ? beside : "");
  if (context.writes_to_file()) require_outside(context.output_path(), folder);
  if (!pages.empty()) require_outside(pages, folder);
  require_other_files(context.output_path(), files_read(arguments));
  context.require_writable_output();
  StringOutput unused;
  write(Marks{}, unused, context.options());  // refuses a wrong format before the work

  // To a teacher, these two limits are those of each test.
  Limits limits = context.limits();
  GradeOptions options{!arguments.has("--no-sandbox")};
  if (limits.seconds)
    options.seconds =
        static_cast<unsigned>(std::clamp(std::ceil(*limits.seconds), 1.0, kMostSeconds));
  options.memory_bytes = limits.memory_bytes.value_or(options.memory_bytes);
  options.hidden = {arguments.text("--tests")};
  options.encoding = arguments.text("--encoding");
  limits.seconds.reset();
  limits.memory_bytes.reset();

  const Marks marks = grade(arguments.text("PRESET"), folder, tests_of(context), options, limits);
  const Status status = context.deliver(
      [&](Output& output) { return write(marks, output, context.options()); }, marks.status);
  if (!marks.note.empty()) context.note(marks.note);
  for (const StudentMark& student : marks.students) {
    const TestMark& first = student.tests.front();
    if (first.status == RunStatus::Unusable) context.note(msg::about(student.name, first.remark));
  }
  if (pages.empty() || status != Status::Solved) return status;
  std::vector<PackageFile> files;
  for (const StudentMark& student : marks.students) {
    StringOutput page;
    write_feedback(marks, student, page, context.options().language);
    files.push_back({student.feedback_file, page.text()});
  }
  write_files(context, pages, files);
  return status;
}

}  // namespace

Command judge_command() {
  constexpr Parameter kPreset{"PRESET", "", msg::help_preset, true};
  return {.name = "judge",
          .about = msg::about_judge,
          .commands = {{"list",
                        msg::about_judge_list,
                        {{"PRESET", "", msg::help_preset}},
                        {"qipan judge list", "qipan judge list luogu-p1228"},
                        run_list},
                       {"solve",
                        msg::about_judge_solve,
                        {kPreset, {"INPUT", "", msg::help_judge_input}},
                        {"echo 0 1 15 57 | qipan judge solve luogu-p8452"},
                        run_solve},
                       {"check",
                        msg::about_judge_check,
                        {kPreset,
                         {"FILE...", "", msg::help_judge_files, true},
                         {"--protocol", "NAME", msg::help_protocol}},
                        {"echo 1 1 1 > 1.in; echo 2 2 1 | qipan judge check luogu-p1228 1.in -"},
                        run_check},
                       {"gen",
                        msg::about_judge_gen,
                        {kPreset},
                        {"qipan judge gen boj-14601 --seed 1 -o tests/"},
                        run_gen,
                        {},
                        true},
                       {"grade",
                        msg::about_judge_grade,
                        {kPreset,
                         {"FOLDER", "", msg::help_submissions, true},
                         {"--tests", "FOLDER", msg::help_tests},
                         {"--feedback", "FOLDER", msg::help_feedback},
                         {"--no-sandbox", "", msg::help_no_sandbox}},
                        {"qipan judge grade luogu-p1228 submissions/ -o marks.csv"},
                        run_grade},
                       {"export",
                        msg::about_judge_export,
                        {kPreset,
                         {"--to", "SYSTEM", msg::help_to, true},
                         {"--tests", "FOLDER", msg::help_tests}},
                        {"qipan judge export luogu-p8452 --to luogu -o problem/"},
                        run_export,
                        {},
                        true}}};
}

}  // namespace qipan::cli
