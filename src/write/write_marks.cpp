// A class's marks, and each student's page.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/markup.hpp"
#include "core/utf8.hpp"
#include "io/tables/table_writer.hpp"
#include "io/words.hpp"
#include "judge/texts.hpp"
#include "messages/grade.hpp"
#include "messages/judge.hpp"
#include "qipan/grade.hpp"
#include "write/report.hpp"

namespace qipan {
namespace {

constexpr std::array<std::string_view, 12> kRunNames{
    "accepted", "partial",       "wrong",   "time_limit", "memory_limit", "output_limit",
    "crashed",  "compile_error", "missing", "not_run",    "unusable",     "exit_code"};

double rounded(double mark) { return std::round(100 * mark) / 100; }

bool has_fault(const StudentMark& student) { return student.first_fault < student.tests.size(); }

RunStatus status_of(const StudentMark& student) {
  return has_fault(student) ? student.tests[student.first_fault].status : RunStatus::Accepted;
}

std::size_t passed_by(const StudentMark& student) {
  return static_cast<std::size_t>(
      std::count_if(student.tests.begin(), student.tests.end(),
                    [](const TestMark& test) { return test.status == RunStatus::Accepted; }));
}

io::List list_of(const Marks& marks, Language language, bool is_brief) {
  const auto in = [&](const msg::Phrase<>& phrase) { return phrase().in(language); };
  io::List list{{{in(msg::student_column)},
                 {in(msg::mark_column), true},
                 {in(msg::passed_column), true},
                 {in(msg::result_column)},
                 {in(msg::first_fault_column)},
                 {in(msg::mistake_column)}}};
  if (!is_brief) {
    list.columns.push_back({in(msg::remark_column)});
    list.columns.push_back({in(msg::feedback_column)});
    for (const JudgeTest& test : marks.tests)
      list.columns.push_back({msg::test_column(test.name).in(language), true});
  }
  for (const StudentMark& student : marks.students) {
    std::vector<std::string>& row = list.rows.emplace_back();
    row = {student.name,
           fmt::format("{}", rounded(student.mark)),
           std::to_string(passed_by(student)),
           in(io::entry(msg::run_statuses, status_of(student))),
           has_fault(student) ? printable(marks.tests[student.first_fault].name) : "",
           student.verdict.mistake};
    if (is_brief) continue;
    row.push_back(has_fault(student) ? student.tests[student.first_fault].remark.in(language) : "");
    row.push_back(student.feedback_file);
    for (const TestMark& test : student.tests) row.push_back(fmt::format("{}", test.score));
  }
  return list;
}

void write_student(const Marks& marks, const StudentMark& student, io::JsonWriter& json) {
  json.on_new_line().open('{');
  json.field("student", student.name);
  json.field("mark", rounded(student.mark));
  json.field("passed", passed_by(student));
  json.field("result", io::entry(kRunNames, status_of(student)));
  if (has_fault(student)) {
    json.field("first_fault", marks.tests[student.first_fault].name);
    json.field("remark", student.tests[student.first_fault].remark);
  }
  if (!student.verdict.mistake.empty()) json.field("mistake", student.verdict.mistake);
  json.field("feedback", student.feedback_file);
  json.key("scores").open('[');
  for (const TestMark& test : student.tests) json.value(test.score);
  json.close();
  json.close();
}

std::string block_of(const std::string& text) {
  constexpr std::size_t kMostLines = 30;
  constexpr std::size_t kLongestLine = 320;
  std::string block = "<pre>";
  std::string_view rest = text;
  for (std::size_t line = 0; line < kMostLines && !rest.empty(); ++line) {
    const std::size_t end = std::min(rest.find('\n'), rest.size());
    std::string shown;
    for (std::string_view left = rest.substr(0, end); !left.empty();) {
      const std::string_view character = shown.size() < kLongestLine ? first_character(left) : left;
      left.remove_prefix(character.size());
      if (character != "\r")
        shown += shown.size() >= kLongestLine ? "..." : character == "\t" ? " " : character;
    }
    block.append(as_markup(judge::legible(shown))) += '\n';
    rest.remove_prefix(std::min(end + 1, rest.size()));
  }
  return block + (rest.empty() ? "" : "…") + "</pre>\n";
}

std::string section_of(const Message& heading, const std::string& text, Language language) {
  return text.empty() ? "" : "<h2>" + as_markup(heading.in(language)) + "</h2>\n" + block_of(text);
}

constexpr std::string_view kStyle =
    R"(body{font:16px/1.55 system-ui,sans-serif;color:#26303b;background:#fff;max-width:48em;margin:2em auto;padding:0 1em}
h1{margin-bottom:0;overflow-wrap:anywhere}h2{font-size:1.15em;margin-top:1.8em}.about{color:#59636e;margin-top:0}
.mark{font-size:2em;font-weight:600}.hint{background:#fdf3d0;padding:.7em 1em;border-radius:6px}
pre{background:#f4f2ec;padding:.7em 1em;border-radius:6px;white-space:pre-wrap;overflow-wrap:anywhere}svg{max-width:100%;height:auto}
table{border-collapse:collapse;width:100%}th,td{text-align:left;vertical-align:top;padding:.25em .6em;border-bottom:1px solid #ddd}
.good,.bad{white-space:nowrap}.good{color:#14694f}.bad{color:#b3360f}
)";

}  // namespace

Outcome write(const Marks& marks, Output& output, const WriteOptions& options) {
  writing::require_format(options, "judge grade",
                          {Format::Text, Format::Json, Format::Csv, Format::Xlsx});
  if (options.format == Format::Json) {
    return writing::write_json(output, options, marks, [&](io::JsonWriter& json, io::Printer&) {
      json.field("preset", marks.preset.name);
      json.key("tests").open('[');
      for (const JudgeTest& test : marks.tests) json.value(test.name);
      json.close();
      json.key("students").open('[');
      for (const StudentMark& student : marks.students) write_student(marks, student, json);
    });
  }
  writing::require_size(options, {0, 0, 1, 1});
  if (marks.status != Status::Solved) return {marks.status, marks.reason};
  const io::List list = list_of(marks, options.language, options.format == Format::Text);
  if (options.format == Format::Text) io::write_aligned(list, output);
  if (options.format == Format::Xlsx)
    io::write_xlsx(list, msg::marks_sheet().in(options.language), output);
  if (options.format == Format::Csv) {
    const Message remark = io::write_csv(list, output, options.terminal_columns.has_value());
    if (!remark.empty()) writing::note(options, remark);
  }
  return {};
}

void write_feedback(const Marks& marks, const StudentMark& student, Output& output,
                    Language language) {
  const auto in = [&](const Message& message) { return as_markup(message.in(language)); };
  std::string page = fmt::format(
      "<!doctype html>\n<html lang=\"{0}\">\n<meta charset=\"utf-8\">\n"
      "<meta name=\"viewport\" "
      "content=\"width=device-width\">\n<title>{1}</title>\n<style>{2}</style>\n"
      "<h1>{1}</h1>\n<p class=\"about\">{3}: {4}</p>\n<p><span class=\"mark\">{5}</span> {6}</p>\n",
      language == Language::Chinese ? "zh" : "en", as_markup(student.name), kStyle,
      as_markup(marks.preset.name), in(marks.preset.title), rounded(student.mark),
      in(msg::out_of_hundred(passed_by(student), student.tests.size())));
  const RunStatus status = status_of(student);
  const bool was_built = status != RunStatus::CompileError && status != RunStatus::Unusable;
  const auto hint = [&](const Message& text) {
    page += "<p class=\"hint\">" + in(text) + "</p>\n";
  };
  if (!student.note.empty()) page += "<p>" + in(student.note) + "</p>\n";
  if (student.is_output_right) {
    page += fmt::format("<h2>{}</h2>\n<p>{}</p>\n", in(msg::output_right_heading()),
                        in(msg::but_for_habits()));
    for (const Message& habit : student.habits) hint(habit);
  } else if (has_fault(student)) {
    const JudgeTest& test = marks.tests[student.first_fault];
    const bool was_tried = was_built && status != RunStatus::Missing;
    page += fmt::format("<h2>{}</h2>\n<p>{}</p>\n",
                        in(was_tried ? msg::first_fault_heading(test.name)
                                     : io::entry(msg::run_statuses, status)()),
                        in(student.tests[student.first_fault].remark));
    for (const Message& habit : student.habits) hint(habit);
    if (student.habits.empty() && !student.verdict.mistake.empty())
      hint(msg::likely_mistake(student.verdict.explanation));
    if (student.verdict.figure) {
      StringOutput picture;
      write(student.verdict, picture, {Format::Svg, language});
      page += picture.text();
    }
    if (was_tried) page += section_of(msg::input_heading(), test.input, language);
  }
  page += section_of(msg::log_heading(), student.log, language) +
          section_of(msg::warnings_heading(), student.warnings, language);
  if (was_built) {
    page += fmt::format("<h2>{}</h2>\n<table>\n", in(msg::tests_heading()));
    for (std::size_t index = 0; index < student.tests.size(); ++index) {
      const TestMark& test = student.tests[index];
      page += fmt::format("<tr><th>{}</th><td class=\"{}\">{}</td><td>{}</td></tr>\n",
                          as_markup(marks.tests[index].name),
                          test.status == RunStatus::Accepted ? "good" : "bad",
                          in(io::entry(msg::run_statuses, test.status)()),
                          student.is_output_right ? "" : in(test.remark));
    }
    page += "</table>\n";
  }
  output.write(page + fmt::format("<h2>{}</h2>\n<p>{}</p>\n</html>\n", in(msg::problem_heading()),
                                  in(marks.preset.format)));
}

}  // namespace qipan
