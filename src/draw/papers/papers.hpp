// What is printed for an exam, and the formats that it is printed in.
#pragma once

#include "core/budget.hpp"
#include "qipan/exam.hpp"

namespace qipan::draw {

inline constexpr std::size_t kMaxPrintedSeats = 100'000;

enum class SeatUse { Empty, Used, Spare };

struct Sitter {
  SeatUse use = SeatUse::Empty;
  std::string name{};                ///< Empty where there is no roster.
  std::string id{};                  ///< Empty where names are the ids.
  std::string family_name{};         ///< What lists go by, where it is known.
  std::vector<std::string> shown{};  ///< A person has one for each of `Papers::shown_headings`.
};

struct RoomPaper {
  const Room* room = nullptr;
  std::vector<Sitter> sitters{};  ///< One for each of its seats.
  RoomFigures figures{};
};

struct Papers {
  Language language = Language::English;
  std::vector<RoomPaper> rooms{};
  bool has_names = false;
  std::string name_heading{};
  std::string id_heading{};  ///< Empty if there are no ids.
  std::vector<std::string> shown_headings{};
  /// The name, id, old seat and new seat of everyone whom a late change concerns.
  std::vector<std::array<std::string, 4>> changes{};
};

// Each returns a remark for the user, which is usually empty.

/// On A4: a summary and a list of everybody if there are several rooms; each room's chart, door
/// list and sign-in sheet; and then the desk labels. Without names there are only charts.
Message print_papers(const Papers& papers, Output& output, const Budget& budget);

/// The charts of all the rooms in one picture, as SVG or PNG.
Message paint_charts(const Papers& papers, Format format, Output& output, const Budget& budget);

}  // namespace qipan::draw
