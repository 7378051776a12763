// Finding an earlier plan's people on today's roster: by id, or by what a spreadsheet left of it.

#include "board/identity.hpp"
#include "board/sheet_spelling.hpp"
#include "core/utf8.hpp"
#include "messages/common.hpp"
#include "messages/exam.hpp"
#include "messages/rosters.hpp"
#include "messages/saved_plans.hpp"
#include "seat/keep/keep.hpp"

namespace qipan::seating {
namespace {

bool is_rounded(std::string_view id) { return has_exponent(id) || ends_as_if_rounded(id); }

class PeopleFinder {
 public:
  PeopleFinder(const Roster& roster, const SavedPlan& plan, Earlier& earlier)
      : roster_(roster),
        plan_(plan),
        entries_(earlier.entries),
        notes_(earlier.notes),
        is_found_(roster.people.size()) {
    std::erase_if(entries_,
                  [](const Earlier::Entry& entry) { return entry.saved->columns.empty(); });
    for (std::size_t entry = 0; entry < entries_.size(); ++entry) {
      saved_.push_back(identify(roster, *entries_[entry].saved));
      if (saved_.back().id.empty()) refuse(entry, msg::kept_plan_lacks_ids(id_heading(roster)));
    }
  }

  void run() {
    find_by_id();
    find_respelled();
    find_rounded();
    refuse_shifted_ids();
  }

 private:
  [[noreturn]] void refuse(std::size_t entry, const Message& cause) const {
    const std::uint64_t line = entries_[entry].saved->line;
    throw Error(line == 0 ? msg::about(plan_.source, cause)
                          : msg::at_line(plan_.source, line, cause));
  }

  bool is_stranger(std::size_t entry) const { return entries_[entry].person == kNobody; }

  void settle(std::size_t entry, std::size_t person) {
    entries_[entry].person = person;
    is_found_[person] = true;
  }

  void find_by_id() {
    std::unordered_map<std::string_view, std::size_t> people;
    for (std::size_t person = 0; person < is_found_.size(); ++person) {
      people[roster_.people[person].id] = person;
    }
    std::unordered_map<std::string_view, std::uint64_t> lines;
    for (std::size_t entry = 0; entry < saved_.size(); ++entry) {
      const std::string& id = saved_[entry].id;
      const auto [first, is_new] = lines.emplace(id, entries_[entry].saved->line);
      if (is_new) continue;
      if (!is_rounded(id)) {
        const Message where = first->second == 0 ? Message{} : msg::first_seen_on(first->second);
        refuse(entry, msg::roster_id_repeats(id_heading(roster_), excerpt(id), where));
      }
      // Rounding makes many ids alike, and one of them may have been round already.
      people.erase(id);
    }
    for (std::size_t entry = 0; entry < saved_.size(); ++entry) {
      if (const auto person = people.extract(saved_[entry].id)) settle(entry, person.mapped());
    }
  }

  // In another case or width, or less its leading zeros.
  void find_respelled() {
    std::map<std::string, std::size_t> people;
    for (std::size_t person = 0; person < is_found_.size(); ++person) {
      if (is_found_[person]) continue;
      const auto [at, is_new] = people.emplace(class_spelling(roster_.people[person].id), person);
      if (!is_new) at->second = kNobody;
    }
    for (std::size_t entry = 0; entry < saved_.size(); ++entry) {
      if (!is_stranger(entry) || is_rounded(saved_[entry].id)) continue;
      const auto person = people.extract(class_spelling(saved_[entry].id));
      if (person && person.mapped() != kNobody) settle(entry, person.mapped());
    }
  }

  // Those of this name, whether found or not.
  std::span<const std::size_t> namesakes(const std::string& name) {
    if (by_name_.empty()) {
      for (std::size_t person = 0; person < is_found_.size(); ++person) {
        by_name_[loose_spelling(roster_.people[person].name)].push_back(person);
      }
    }
    return by_name_[loose_spelling(name)];
  }

  // A rounded id belongs to the one person who has that name and the digits that remain.
  void find_rounded() {
    constexpr std::size_t kMostNamesakes = 64;  // a rough guard against quadratic time
    const std::vector<bool> was_found = is_found_;
    if (std::ranges::find(was_found, false) == was_found.end()) return;
    std::size_t unknown = 0;
    for (std::size_t entry = 0; entry < saved_.size(); ++entry) {
      const auto& [id, name] = saved_[entry];
      if (!is_stranger(entry) || !is_rounded(id)) continue;
      bool is_unclear = name.empty() || namesakes(name).size() > kMostNamesakes;
      for (const std::size_t person : namesakes(name)) {
        if (was_found[person] || !is_rounding_of(id, roster_.people[person].id)) continue;
        is_unclear = is_unclear || is_found_[person] || !is_stranger(entry);
        settle(entry, person);
      }
      // So many cannot be told from people whose names were garbled too.
      if (is_unclear || (is_stranger(entry) && 2 * ++unknown > saved_.size())) {
        refuse(entry, msg::plan_id_rounded(excerpt(id)));
      }
    }
  }

  // An id may keep its seat under a corrected name, but not while its old name has a new id.
  void refuse_shifted_ids() {
    std::vector<std::size_t> renamed;
    std::vector<bool> is_as_before(is_found_.size());
    for (std::size_t entry = 0; entry < saved_.size(); ++entry) {
      const std::string& name = saved_[entry].name;
      if (is_stranger(entry) || name.empty()) continue;
      const std::string& now = roster_.people[entries_[entry].person].name;
      if (name == now || loose_spelling(name) == loose_spelling(now)) {
        is_as_before[entries_[entry].person] = true;
      } else {
        renamed.push_back(entry);
      }
    }
    for (const std::size_t entry : renamed) {
      const auto& [id, name] = saved_[entry];
      for (const std::size_t person : namesakes(name)) {
        if (is_as_before[person]) continue;
        refuse(entry, msg::kept_ids_shifted(excerpt(id), excerpt(name),
                                            excerpt(roster_.people[entries_[entry].person].name),
                                            excerpt(roster_.people[person].id)));
      }
    }
    if (renamed.empty()) return;
    const Person& first = roster_.people[entries_[renamed[0]].person];
    notes_.push_back(msg::kept_id_renamed(excerpt(first.id), excerpt(saved_[renamed[0]].name),
                                          excerpt(first.name), renamed.size()));
  }

  const Roster& roster_;
  const SavedPlan& plan_;
  std::vector<Earlier::Entry>& entries_;
  std::vector<Message>& notes_;
  std::vector<Identity> saved_;
  std::vector<bool> is_found_;
  std::unordered_map<std::string, std::vector<std::size_t>> by_name_;
};

}  // namespace

void find_people(const Roster& roster, const SavedPlan& plan, Earlier& earlier) {
  PeopleFinder(roster, plan, earlier).run();
}

}  // namespace qipan::seating
