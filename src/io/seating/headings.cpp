#include "io/seating/headings.hpp"

#include <algorithm>

#include "core/utf8.hpp"

namespace qipan::io {
namespace {

constexpr std::string_view kIdHeadings =
    "studentid studentnumber studentno studentnum 学号 學號 学生学号 准考证号 考号 考生号 学籍号 "
    "candidatenumber candidateno candidateid examnumber registrationnumber regno "
    "matriculationnumber matriculation matricno matrikelnummer matrikelnr matrnr rollnumber rollno "
    "id idnumber sid "
    "sisuserid sisloginid userid uid netid uni 工号 学工号 身份证号 身份证号码 证件号 编号";
// These tell people apart too, but nobody would call them ids.
constexpr std::string_view kLesserIdHeadings =
    "login loginid username email emailaddress mail 用户名 账号 邮箱 电子邮箱 number no 序号";
constexpr std::string_view kNameHeadings =
    "name fullname studentname candidatename 姓名 学生姓名 考生姓名 名字 student candidate "
    "examinee "
    "participant person displayname names students 学生 考生";

// For the likes of `Employee ID` and `考生编号`, but not `Class ID` or `Paid`.
bool ends_like_an_id(std::string_view heading) {
  const std::string folded = lower_case(fold_width(heading));
  const std::vector<std::string_view> parts = words(folded, " _-.");
  if (parts.size() == 2 && parts[1] == "id") {
    return !is_one_of(parts[0], "class course section group room seat exam school team");
  }
  return folded.ends_with("学号") || folded.ends_with("考号") || folded.ends_with("生编号");
}

}  // namespace

std::optional<std::size_t> find_id_column(const Header& header) {
  if (const std::optional<std::size_t> column = header.find(kIdHeadings)) return column;
  for (std::size_t column = 0; column < header.size(); ++column) {
    if (!header.key(column).empty() && ends_like_an_id(header.name(column))) return column;
  }
  return header.find(kLesserIdHeadings);
}

std::optional<std::size_t> find_name_column(const Header& header) {
  for (const std::string_view headings : {kNameHeadings, kFamilyNameHeadings, kGivenNameHeadings}) {
    if (const std::optional<std::size_t> column = header.find(headings)) return column;
  }
  return std::nullopt;
}

std::optional<std::size_t> find_heading(const Roster& roster, std::string_view headings) {
  const auto found =
      std::find_if(roster.columns.begin(), roster.columns.end(),
                   [&](const std::string& name) { return is_one_of(heading_key(name), headings); });
  if (found == roster.columns.end()) return std::nullopt;
  return static_cast<std::size_t>(found - roster.columns.begin());
}

}  // namespace qipan::io
