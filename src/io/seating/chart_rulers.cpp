#include "io/seating/chart_rulers.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "core/utf8.hpp"
#include "io/seating/chart_words.hpp"
#include "io/text/numbers.hpp"

namespace qipan::io {
namespace {

using Entries = std::vector<ChartEntry>;

std::int64_t along(ChartLine line, const ChartEntry& entry) {
  return line.is_row ? entry.cell.col : entry.cell.row;
}

// The first and the last row, or column; none if they are the same.
std::vector<ChartLine> edges_of(const Entries& entries, bool is_row) {
  ChartLine first{is_row, kMaxSide};
  ChartLine last{is_row, 0};
  for (const ChartEntry& entry : entries) {
    first.at = std::min(first.at, along({!is_row}, entry));
    last.at = std::max(last.at, along({!is_row}, entry));
  }
  if (first.at >= last.at) return {};
  return {first, last};
}

// A line whose cells differ only in a number, and leave none out.
struct Count {
  ChartLine line;
  std::string shape{};
  std::string word{};
  std::int64_t least = 0;
  std::int64_t most = 0;
  std::set<std::int64_t> places{};
};

std::optional<Count> count_along(const Entries& entries, ChartLine line) {
  Count count{line};
  std::set<std::int64_t> numbers;
  for (const ChartEntry& entry : entries) {
    if (!line.holds(entry)) continue;
    const std::string shape = shape_of(entry.text);
    if (numbers.empty()) {
      count.shape = shape;
      count.word = word_of(entry.text);
    }
    if (std::count(shape.begin(), shape.end(), '0') != 1 || shape != count.shape ||
        word_of(entry.text) != count.word || !numbers.insert(largest_number(entry.text)).second) {
      return std::nullopt;
    }
    count.places.insert(along(line, entry));
  }
  if (numbers.size() < 2) return std::nullopt;
  count.least = *numbers.begin();
  count.most = *numbers.rbegin();
  if (count.most - count.least + 1 != std::ssize(numbers)) return std::nullopt;
  return count;
}

// `R1` beside a row, or `C1` over a column.
bool is_abbreviated(const Count& count) { return count.word == (count.line.is_row ? "c" : "r"); }

class RulerFinder {
 public:
  explicit RulerFinder(const Entries& entries) : entries_(entries) {
    for (const bool is_row : {true, false}) {
      for (const ChartLine line : edges_of(entries, is_row)) {
        std::optional<Count> count = count_along(entries, line);
        if (!count) continue;
        if (may_rule(*count)) frame_.push_back(line);
        counts_.push_back(std::move(*count));
      }
    }
  }

  Rulers find() const {
    Rulers rulers;
    for (const Count& count : counts_) {
      const Body body = body_beside(count);
      if (2 * body.places.size() <= count.places.size()) continue;
      const bool is_unlike = 2 * body.alike < body.size && !body.counts_on;
      // As 1, 2 beside 101, 201.
      const bool is_far = count.shape == "0" && body.least >= 100 && count.most < 50;
      const bool stands_apart =
          is_unlike || is_far ||
          (is_abbreviated(count) && (is_crossed(count) || has_lettered_lines(count)));
      if (may_rule(count) && stands_apart) {
        rulers.sure.push_back(count.line);
      } else if (is_unlike && body.size > count.places.size()) {
        rulers.doubtful.push_back(count.line);
      }
    }
    return rulers;
  }

 private:
  struct Body {
    std::size_t size = 0;
    std::size_t alike = 0;
    std::int64_t least = kMaxSide;
    bool counts_on = false;
    std::set<std::int64_t> places{};  // of the line, that have a seat across from them
  };

  static bool may_rule(const Count& count) {
    return count.least <= 1 && (count.word.empty() || is_abbreviated(count));
  }

  bool is_within(const Count& count, const ChartEntry& entry) const {
    return !count.line.holds(entry) && !is_on(frame_, entry);
  }

  Body body_beside(const Count& count) const {
    Body body;
    for (const ChartEntry& entry : entries_) {
      // Beside a line that is taken for seats, the frame may be seats too.
      if (may_rule(count) ? !is_within(count, entry) : count.line.holds(entry)) continue;
      const bool is_alike = shape_of(entry.text) == count.shape;
      const std::int64_t number = largest_number(entry.text);
      ++body.size;
      body.alike += is_alike ? 1 : 0;
      body.least = std::min(body.least, number);
      body.counts_on = body.counts_on || (is_alike && number == count.most + 1);
      const std::int64_t place = along(count.line, entry);
      if (count.places.contains(place)) body.places.insert(place);
    }
    return body;
  }

  // Whether `R1` and `C1` meet at a blank corner.
  bool is_crossed(const Count& count) const {
    return std::any_of(counts_.begin(), counts_.end(), [&](const Count& other) {
      return other.line.is_row != count.line.is_row && is_abbreviated(other) &&
             !count.places.contains(other.line.at) && !other.places.contains(count.line.at);
    });
  }

  // Whether `R1` stands beside `A1`, `A2`, and `R2` beside `B1`, `B2`.
  bool has_lettered_lines(const Count& count) const {
    std::map<std::int64_t, std::string> word_at;
    std::set<std::string> seen;
    for (const ChartEntry& entry : entries_) {
      if (!is_within(count, entry)) continue;
      const std::string word = word_of(entry.text);
      const auto [first, is_new] = word_at.emplace(along(count.line, entry), word);
      if (is_new ? !seen.insert(word).second : first->second != word) return false;
    }
    return word_at.size() > 1;
  }

  const Entries& entries_;
  std::vector<Count> counts_;
  std::vector<ChartLine> frame_;
};

bool repeats_numbers(const Entries& entries, ChartLine line) {
  const std::optional<Count> count = count_along(entries, line);
  if (!count || count->shape != "0" || count->least != 1) return false;
  std::vector<bool> is_repeated(count->places.size());
  bool has_more = false;
  for (const ChartEntry& entry : entries) {
    const std::int64_t number = line.holds(entry) ? 0 : read_integer(entry.text).value_or(0);
    has_more = has_more || number > count->most;
    if (number >= 1 && number <= count->most)
      is_repeated[static_cast<std::size_t>(number - 1)] = true;
  }
  return has_more && std::find(is_repeated.begin(), is_repeated.end(), false) == is_repeated.end();
}

bool runs_through_letters(const Entries& entries, ChartLine line) {
  std::string letters;
  for (const ChartEntry& entry : entries) {
    if (!line.holds(entry)) continue;
    if (entry.text.size() != 1) return false;
    letters += lower_case(entry.text);
  }
  if (letters.ends_with('a')) std::reverse(letters.begin(), letters.end());
  // Many halls have no row I.
  return letters.size() > 1 &&
         (std::string_view("abcdefghijklmnopqrstuvwxyz").starts_with(letters) ||
          std::string_view("abcdefghjklmnopqrstuvwxyz").starts_with(letters));
}

}  // namespace

bool is_on(const std::vector<ChartLine>& lines, const ChartEntry& entry) {
  return std::any_of(lines.begin(), lines.end(), [&](ChartLine line) { return line.holds(entry); });
}

Rulers find_rulers(const Entries& entries) { return RulerFinder(entries).find(); }

std::vector<ChartLine> find_repeating_ruler(const Entries& entries, bool is_row) {
  std::vector<ChartLine> lines = edges_of(entries, is_row);
  std::erase_if(lines, [&](ChartLine line) { return !repeats_numbers(entries, line); });
  if (lines.size() < 2) return lines;
  // Both ends read 1, 2, 3. The seats are those from which the next line counts on.
  std::map<std::int64_t, std::int64_t> number_at;
  for (const ChartEntry& entry : entries) {
    if (!is_on(lines, entry)) number_at[along({!is_row}, entry)] = largest_number(entry.text);
  }
  const bool descends =
      !number_at.empty() && number_at.begin()->second > number_at.rbegin()->second;
  return {descends ? lines.front() : lines.back()};
}

std::vector<ChartLine> find_rulers_of_marks(const Entries& entries) {
  std::vector<ChartLine> lines;
  for (const bool is_row : {true, false}) {
    for (const ChartLine line : edges_of(entries, is_row)) {
      const std::optional<Count> count = count_along(entries, line);
      // 0 and 1 are marks themselves.
      const bool counts = count && count->least <= 1 && count->most > 1 &&
                          (count->word.empty() || is_abbreviated(*count));
      if (counts || runs_through_letters(entries, line)) lines.push_back(line);
    }
  }
  return lines;
}

}  // namespace qipan::io
