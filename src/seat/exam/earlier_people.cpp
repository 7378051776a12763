// Finding an earlier plan's people on today's roster: by id, or by name if the id has been rounded.

#include <map>
#include <unordered_map>

#include "board/loose_index.hpp"
#include "board/sheet_spelling.hpp"
#include "core/utf8.hpp"
#include "messages/common.hpp"
#include "messages/exam.hpp"
#include "messages/saved_plans.hpp"
#include "seat/exam/keep.hpp"

namespace qipan::seating {
namespace {

// Spreadsheets keep this many digits of a number, and show zeros for the rest.
constexpr std::size_t kSheetDigits = 15;

std::string bare_id(std::string_view id) {
  std::string bare = fold_width(id);
  return bare.erase(0, bare.find_first_not_of('0'));
}

bool is_long_number(std::string_view id) { return id.size() > kSheetDigits && is_all_digits(id); }

class PeopleFinder {
 public:
  PeopleFinder(const Roster& roster, const SavedPlan& plan, Earlier& earlier)
      : roster_(roster), plan_(plan), earlier_(earlier), is_found_(roster.people.size()) {
    std::erase_if(earlier.entries,
                  [](const Earlier::Entry& entry) { return entry.saved->columns.empty(); });
    for (Earlier::Entry& entry : earlier.entries) {
      const std::string* const id = value_of(entry, roster.id_column);
      if (id == nullptr) throw refusal(entry, msg::kept_plan_lacks_ids(id_heading()));
      if (id->empty()) throw refusal(entry, msg::roster_id_empty(id_heading()));
      strangers_.push_back({&entry, *id});
      has_all_digits_ =
          has_all_digits_ ||
          (is_long_number(*id) && id->find_first_not_of('0', kSheetDigits) != std::string::npos);
    }
  }

  void run() {
    find_by_id();
    if (strangers_.empty()) return;
    find_without_zeros();
    for (std::size_t person = 0; person < is_found_.size(); ++person) {
      if (is_found_[person]) continue;
      if (roster_.name_column)
        namesakes_[loose_spelling(roster_.name_of(person))].push_back(person);
    }
    find_rounded();
    note_changed_ids();
  }

 private:
  struct Stranger {
    Earlier::Entry* entry;
    std::string_view id;
  };

  std::string id_heading() const { return excerpt(roster_.columns[roster_.id_column]); }

  const std::string* value_of(const Earlier::Entry& entry, std::size_t column) const {
    const SavedSeat& saved = *entry.saved;
    const std::optional<std::size_t> at =
        Roster{saved.columns}.find_column(roster_.columns[column]);
    return at && *at < saved.values.size() ? &saved.values[*at] : nullptr;
  }

  std::string name_of(const Stranger& stranger) const {
    if (!roster_.name_column || roster_.name_column == roster_.id_column) return {};
    const std::string* const name = value_of(*stranger.entry, *roster_.name_column);
    return name == nullptr ? std::string() : loose_spelling(*name);
  }

  Message located(const Earlier::Entry& entry, const Message& cause) const {
    const std::uint64_t line = entry.saved->line;
    return line == 0 ? msg::about(plan_.source, cause) : msg::at_line(plan_.source, line, cause);
  }

  Error refusal(const Earlier::Entry& entry, const Message& cause) const {
    return Error(located(entry, cause));
  }

  bool is_rounded(std::string_view id) const {
    return has_exponent(id) || (!has_all_digits_ && is_long_number(id));
  }

  void settle(const Stranger& stranger, std::size_t person) {
    stranger.entry->person = person;
    is_found_[person] = true;
  }

  void forget_settled() {
    std::erase_if(strangers_, [](const Stranger& one) { return one.entry->person != kNobody; });
  }

  void find_by_id() {
    std::unordered_map<std::string_view, std::size_t> people;
    for (std::size_t person = 0; person < is_found_.size(); ++person)
      people[roster_.id_of(person)] = person;
    std::unordered_map<std::string_view, std::uint64_t> lines;
    for (const Stranger& stranger : strangers_) {
      const auto [first, is_new] = lines.emplace(stranger.id, stranger.entry->saved->line);
      if (is_new) continue;
      if (!is_rounded(stranger.id)) {
        throw refusal(*stranger.entry,
                      msg::roster_id_repeats(
                          id_heading(), excerpt(stranger.id),
                          first->second == 0 ? Message{} : msg::first_seen_on(first->second)));
      }
      // Rounding makes many ids alike, and one of them may have been round already.
      people.erase(stranger.id);
    }
    for (const Stranger& stranger : strangers_) {
      if (const auto person = people.extract(stranger.id)) settle(stranger, person.mapped());
    }
    forget_settled();
  }

  void find_without_zeros() {
    std::map<std::string, std::size_t> respelled;
    for (std::size_t person = 0; person < is_found_.size(); ++person) {
      if (is_found_[person]) continue;
      const auto [entry, is_new] = respelled.emplace(bare_id(roster_.id_of(person)), person);
      if (!is_new) entry->second = kNobody;
    }
    for (const Stranger& stranger : strangers_) {
      if (is_rounded(stranger.id)) continue;
      const auto person = respelled.extract(bare_id(stranger.id));
      if (person && person.mapped() != kNobody) settle(stranger, person.mapped());
    }
    forget_settled();
  }

  // The one person of that name whose id rounds to the stranger's, or `kNobody` for a leaver.
  std::size_t owner_of(const Stranger& stranger) const {
    constexpr std::size_t kMostNamesakes = 64;
    const auto unclear = [&] {
      return refusal(*stranger.entry, msg::plan_id_rounded(excerpt(stranger.id)));
    };
    const std::string name = name_of(stranger);
    if (name.empty()) throw unclear();
    const auto namesakes = namesakes_.find(name);
    if (namesakes == namesakes_.end()) return kNobody;
    if (namesakes->second.size() > kMostNamesakes) throw unclear();
    std::size_t owner = kNobody;
    for (const std::size_t person : namesakes->second) {
      if (!is_rounding_of(stranger.id, roster_.id_of(person))) continue;
      if (owner != kNobody || is_found_[person]) throw unclear();
      owner = person;
    }
    return owner;
  }

  void find_rounded() {
    if (std::find(is_found_.begin(), is_found_.end(), false) == is_found_.end()) return;
    const Stranger* first = nullptr;
    std::size_t known = 0;
    std::size_t unknown = 0;
    for (const Stranger& stranger : strangers_) {
      if (!is_rounded(stranger.id)) continue;
      if (first == nullptr) first = &stranger;
      const std::size_t person = owner_of(stranger);
      ++(person == kNobody ? unknown : known);
      if (person != kNobody) settle(stranger, person);
    }
    if (first == nullptr) return;
    // If most names are unknown too, they were more likely garbled than given up.
    if (2 * unknown > earlier_.entries.size()) {
      throw refusal(*first->entry, msg::plan_id_rounded(excerpt(first->id)));
    }
    if (known > 0) {
      earlier_.notes.push_back(
          located(*first->entry, msg::kept_by_name(excerpt(first->id), known)));
    }
    forget_settled();
  }

  // Namesakes may be two people, so this is only told.
  void note_changed_ids() {
    std::vector<std::pair<const Stranger*, std::size_t>> changed;
    for (const Stranger& stranger : strangers_) {
      const std::string name = name_of(stranger);
      const auto namesakes = name.empty() ? namesakes_.end() : namesakes_.find(name);
      if (namesakes != namesakes_.end() && !is_found_[namesakes->second.front()]) {
        changed.emplace_back(&stranger, namesakes->second.front());
      }
    }
    if (changed.empty()) return;
    const auto [stranger, person] = changed.front();
    earlier_.notes.push_back(
        located(*stranger->entry,
                msg::kept_id_changed(excerpt(roster_.name_of(person)), excerpt(stranger->id),
                                     excerpt(roster_.id_of(person)), changed.size())));
  }

  const Roster& roster_;
  const SavedPlan& plan_;
  Earlier& earlier_;
  std::vector<bool> is_found_;
  std::vector<Stranger> strangers_;
  std::unordered_map<std::string, std::vector<std::size_t>> namesakes_;  // not found by id
  bool has_all_digits_ = false;
};

}  // namespace

void find_people(const Roster& roster, const SavedPlan& plan, Earlier& earlier) {
  PeopleFinder(roster, plan, earlier).run();
}

}  // namespace qipan::seating
