// The library owns these words; tests/cli/help_test.cpp holds the tables to what it accepts.

#include "suggestions.hpp"

#include <map>
#include <set>

#include "qipan/judge.hpp"
#include "qipan/pieces.hpp"

namespace qipan::cli {
namespace {

using WordTable = std::map<std::string_view, std::string_view>;

template <class Named>
std::string names_of(const std::vector<Named>& items) {
  std::string names;
  for (const Named& item : items) names.append(names.empty() ? "" : " ").append(item.name);
  return names;
}

std::string formats_of(const Command& command, std::string_view path) {
  static const WordTable special{{"qipan tile", "text classic json csv npy svg png pdf"},
                                 {"qipan seat", "text json csv xlsx svg png pdf"},
                                 {"qipan game values", "text csv json svg png"},
                                 {"qipan judge check", "text json svg png pdf"},
                                 {"qipan judge grade", "text json csv xlsx"}};
  if (command.writes_folder || command.has_own_format) return "";
  return std::string(special.contains(path) ? special.at(path) : "text json");
}

}  // namespace

Suggestion suggestion_for(const Parameter& parameter, const Command& command,
                          std::string_view path) {
  static const WordTable choices{
      {"--color", "auto always never"},
      {"--encoding", "utf-8 gbk big5 shift_jis windows-1250 windows-1251 windows-1252"},
      {"--export", "dlx cnf"},
      {"--fill", "widest order even"},
      {"--hidden-rows", "read skip"},
      {"--labels", "letters snake"},
      {"--lang", "en zh"},
      {"--method", "auto construct bitboard fewest matching sat bands frontier"},
      {"--octal", "kayles dawsons-kayles dawsons-chess officers treblecross"},
      {"--order", "tl,bl,tr,br textbook"},
      {"--protocol", "testlib kattis"},
      {"--room-form", "drawing table chart"},
      {"--rule", "king rook none"},
      {"--to", "testlib kattis luogu"},
      {"--turns", "free one-sided fixed"},
      {"SHELL", "bash zsh fish"}};
  static const std::set<std::string_view> files{"BOARD", "FILE",     "FILE...",  "INPUT",
                                                "PLAN",  "POSITION", "ROOMS...", "PART..."};
  const std::string_view name = parameter.name;
  if (choices.contains(name)) return {std::string(choices.at(name))};
  if (name == "--format") return {formats_of(command, path)};
  if (name == "PRESET") return {names_of(judge_presets())};
  if (name == "--pieces" || name == "PIECES") {
    return {names_of(named_pieces()) +
                " trominoes tetrominoes pentominoes hexominoes heptominoes octominoes",
            Paths::Files, true};
  }
  const std::string_view kind = parameter.is_flag() ? parameter.value : name;
  if (kind == "FOLDER" || (name == "--output" && command.writes_folder)) {
    return {.paths = Paths::Folders};
  }
  return {.paths = files.contains(kind) ? Paths::Files : Paths::None};
}

}  // namespace qipan::cli
