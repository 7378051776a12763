// Reads the figures of a seating text by matching each line against the phrases that write them.

#include <algorithm>
#include <array>

#include "board/answers.hpp"
#include "core/utf8.hpp"
#include "io/seating/plan_file.hpp"
#include "io/tables/columns.hpp"
#include "messages/apart.hpp"
#include "messages/check.hpp"
#include "messages/common.hpp"
#include "messages/exam.hpp"
#include "messages/papers.hpp"
#include "messages/seat.hpp"

namespace qipan::io {
namespace {

using Blanks = std::array<std::string_view, 5>;

struct Sentence {
  template <std::size_t Arity>
  Sentence(const msg::Phrase<Arity>& phrase, std::string_view keys)
      : patterns{fold_width(trim(phrase.pattern(Language::English))),
                 fold_width(trim(phrase.pattern(Language::Chinese)))},
        keys(split(keys, " ")) {}

  // Fills `blanks` if `text` is this sentence in either language.
  bool matches(std::string_view text, Blanks& blanks) const {
    return std::any_of(patterns.begin(), patterns.end(), [&](const std::string& pattern) {
      int tries = 1000;
      return fits(pattern, text, blanks, tries);
    });
  }

  bool fits(std::string_view pattern, std::string_view text, Blanks& blanks, int& tries) const {
    const std::size_t open = pattern.find('{');
    if (open == std::string_view::npos) return pattern == text;
    if (!text.starts_with(pattern.substr(0, open))) return false;
    text.remove_prefix(open);
    const std::size_t close = pattern.find('}', open);
    const std::string_view rest = pattern.substr(close + 1);
    const auto fits_after = [&](std::string_view start) {
      return text.starts_with(start) && fits(rest, text.substr(start.size()), blanks, tries);
    };
    if (close > open + 2) {
      const auto forms = split(pattern.substr(open + 3, close - open - 3), "|");
      return std::any_of(forms.begin(), forms.end(), fits_after);
    }
    const auto index = static_cast<std::size_t>(pattern[open + 1] - '0');
    const std::size_t most =
        keys[index].starts_with('$') ? text.size() : text.find_first_not_of("0123456789.e+-");
    const std::string_view next = rest.substr(0, rest.find('{'));
    for (std::size_t end = next.empty() ? text.size() : text.find(next, 1);
         end > 0 && end <= std::min(most, text.size()) && --tries > 0;
         end = text.find(next, end + 1)) {
      if (fits_after(blanks.at(index) = text.substr(0, end))) return true;
    }
    return false;
  }

  std::array<std::string, 2> patterns;
  // For each blank the figures that it states, joined by '+'. It is a number unless '$' leads.
  std::vector<std::string_view> keys;
};

const std::vector<Sentence>& figure_sentences() {
  static const std::vector<Sentence> kSentences{
      {msg::plan_rooms, "rooms seats"},
      {msg::plan_room, "$room seats"},
      {msg::room_line, "$room seats"},
      {msg::kept_line, "used+bound"},
      {msg::kept_so_far_line, "used bound"},
      {msg::plan_most, "used+bound"},
      {msg::plan_best_found, "used bound"},
      {msg::plan_seated, "used+seated"},
      {msg::removed_line, "removed"},
      {msg::plan_spare, "spare"},
      {msg::plan_empty, "empty"},
      {msg::plan_gain, "gain every_other_seat"},
      {msg::plan_closest, "min_distance"},
      {msg::plan_widest, "min_distance+distance_bound"},
      {msg::plan_closest_within, "min_distance distance_bound"},
      {msg::farthest_line, "farthest_sum"},
      {msg::alike_none, "$apart"},
      {msg::alike_pairs, "$apart close_pairs beside behind diagonal"},
      {msg::plan_moved, "moved"},
      {msg::plan_moved_fewest, "moved+fewest_moves"},
      {msg::plan_added, "added"},
      {msg::plan_left, "left"},
      {msg::plan_spare_seats, "$spare_seats"},
      {msg::impossible, "$reason"},
      {msg::exam_too_few_seats, "$crowd capacity+bound shortfall"},
      {msg::exam_too_few_by_bound, "$crowd bound shortfall"},
      {msg::exam_would_fit, "fitting_distance"}};
  return kSentences;
}

// The indented lines under a count.
bool read_detail(std::string_view text, std::uint64_t line, SeatAnswer& answer) {
  static const Sentence kMove{msg::plan_move, "$ $ $"};
  static const Sentence kArrival{msg::plan_arrival, "$ $"};
  static const Sentence kDeparture{msg::plan_departure, "$ $"};
  const std::string& key = answer.figures.back().key;
  if (key == "diagonal") {
    answer.pairs.push_back({.sentence = std::string(text), .line = line});
    return true;
  }
  Blanks blanks;
  const bool has_moved = key == "moved" || key == "fewest_moves";
  if (!(has_moved && kMove.matches(text, blanks)) &&
      !(key == "added" && kArrival.matches(text, blanks)) &&
      !(key == "left" && kDeparture.matches(text, blanks))) {
    return false;
  }
  const auto seat = [&](std::string_view place) {
    return SavedSeat{.room = {}, .label = std::string(place), .line = line};
  };
  StatedChange change{has_moved ? "moved" : key, seat(""), std::string(blanks[0])};
  if (key != "added") change.from = seat(blanks[1]);
  if (key != "left") change.to = seat(blanks[has_moved ? 2 : 1]);
  answer.changes.push_back(std::move(change));
  return true;
}

void add_figures(const Sentence& sentence, const Blanks& blanks, std::uint64_t line,
                 SeatAnswer& answer) {
  for (std::size_t blank = 0; blank < sentence.keys.size(); ++blank) {
    for (const std::string_view key : words(sentence.keys[blank], "$+")) {
      if (key == "reason") {
        answer.figures.push_back({"status", "impossible", line});
        if (!blanks[0].starts_with("Impossible") && !blanks[0].starts_with("无解") &&
            read_plan_sentence(blanks[0], line, answer)) {
          return;
        }
      }
      answer.figures.push_back({std::string(key), std::string(blanks.at(blank)), line});
    }
  }
  if (sentence.keys.back() == "$apart") answer.figures.push_back({"close_pairs", "0", line});
}

}  // namespace

bool read_plan_sentence(std::string_view raw, std::uint64_t line, SeatAnswer& answer) {
  static const Sentence kRoomUse{msg::plan_room_use, "$ used seats"};
  const std::string folded = fold_width(raw);
  const std::string_view text = trim(folded);
  const auto is = [&](const Message& whole) {
    return text == whole.english || text == fold_width(whole.chinese);
  };
  if (raw.starts_with("  ") && !answer.figures.empty() && read_detail(text, line, answer)) {
    return true;
  }
  Blanks blanks;
  for (const Sentence& sentence : figure_sentences()) {
    if (!sentence.matches(text, blanks)) continue;
    add_figures(sentence, blanks, line, answer);
    return true;
  }
  if (kRoomUse.matches(text, blanks)) {
    const std::string room(blanks[0]);
    answer.figures.push_back({"name", room, line, room});
    answer.figures.push_back({"used", std::string(blanks[1]), line, room});
    answer.figures.push_back({"seats", std::string(blanks[2]), line, room});
  } else if (is(msg::legend_line()) || is(msg::plan_legend()) ||
             is(msg::plan_legend_with_spares())) {
    answer.has_legend = true;
  } else if (is(msg::exam_add_a_room())) {
    answer.figures.push_back({"no_distance_fits", "", line});
  } else if (is_one_of(lower_case(text), "impossible impossible. 无解")) {
    answer.figures.push_back({"status", "impossible", line});
  } else {
    return false;
  }
  return true;
}

}  // namespace qipan::io
