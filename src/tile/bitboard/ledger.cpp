// A saved ledger is text: the version, the count and the number of jobs; a `+` for each finished
// job and a `-` for each other; then, for each paused job, its number, its depth and its moves.

#include "tile/bitboard/ledger.hpp"

#include <algorithm>
#include <charconv>

#include "core/utf8.hpp"
#include "messages/bitboard.hpp"

namespace qipan::tiling::bitboard {
namespace {

/// Rises whenever the jobs or the moves are numbered differently.
constexpr std::size_t kVersion = 1;

void expect(bool holds) {
  if (!holds) throw Error(msg::foreign_search_state());
}

class WordReader {
 public:
  explicit WordReader(std::string_view text) : words_(words(text, " \n")) {}

  bool has_more() const { return next_ < words_.size(); }
  std::string_view word() {
    expect(has_more());
    return words_[next_++];
  }
  template <class Integer = std::size_t>
  Integer number() {
    const std::string_view text = word();
    Integer value = 0;
    const auto result = std::from_chars(text.data(), text.data() + text.size(), value);
    expect(result.ec == std::errc{} && result.ptr == text.data() + text.size());
    return value;
  }

 private:
  std::vector<std::string_view> words_;
  std::size_t next_ = 0;
};

}  // namespace

Ledger::Ledger(std::size_t jobs, std::string_view saved) : is_done_(jobs) {
  if (!saved.empty()) load(saved);
}

std::string Ledger::save() const {
  std::string text =
      std::to_string(kVersion) + ' ' + count.str() + ' ' + std::to_string(is_done_.size()) + '\n';
  for (const bool is_done : is_done_) text += is_done ? '+' : '-';
  for (const auto& [job, bookmark] : paused_) {
    text += '\n' + std::to_string(job) + ' ' + std::to_string(bookmark.path.size());
    for (const MoveId move : bookmark.path) text += ' ' + std::to_string(move);
  }
  return text;
}

void Ledger::load(std::string_view saved) {
  WordReader reader(saved);
  expect(reader.number() == kVersion);
  for (const char digit : reader.word()) {
    expect(is_digit(digit));
    count = count * 10 + (digit - '0');
  }
  expect(reader.number() == is_done_.size());
  const std::string_view marks = is_done_.empty() ? "" : reader.word();
  expect(marks.size() == is_done_.size() && marks.find_first_not_of("+-") == marks.npos);
  for (std::size_t job = 0; job < marks.size(); ++job) {
    if (marks[job] == '+') finish(job);
  }
  while (reader.has_more()) {
    Bookmark bookmark{reader.number()};
    expect(bookmark.job < is_done_.size() && !is_done_[bookmark.job]);
    for (std::size_t depth = reader.number(); depth > 0; --depth) {
      bookmark.path.push_back(reader.number<MoveId>());
    }
    pause(bookmark);
  }
}

void Ledger::finish(std::size_t job) {
  is_done_[job] = true;
  ++finished_;
  paused_.erase(job);
}

std::vector<Bookmark> Ledger::remaining() const {
  std::vector<Bookmark> rest;
  for (std::size_t job = 0; job < is_done_.size(); ++job) {
    if (is_done_[job]) continue;
    const auto paused = paused_.find(job);
    rest.push_back(paused == paused_.end() ? Bookmark{job} : paused->second);
  }
  return rest;
}

Progress Ledger::progress() const {
  constexpr std::uint64_t kPartsOfJob = 1 << 24;
  // Sizes of jobs are guesses, which only even out once several have been borne out.
  constexpr std::size_t kFewestToJudgeBy = 16;
  Progress progress{finished_ * kPartsOfJob,
                    finished_ < kFewestToJudgeBy ? 0 : is_done_.size() * kPartsOfJob};
  for (const auto& paused : paused_) {
    progress.done += static_cast<std::uint64_t>(paused.second.share * kPartsOfJob);
  }
  return progress;
}

}  // namespace qipan::tiling::bitboard
