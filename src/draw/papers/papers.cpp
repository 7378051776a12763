// Which papers there are, what each lists, and their order.

#include "draw/papers/papers.hpp"

#include <tuple>

#include "draw/papers/name_order.hpp"
#include "draw/papers/pages.hpp"
#include "messages/papers.hpp"

namespace qipan::draw {
namespace {

class Printing {
 public:
  Printing(const Papers& papers, const Press& press) : papers_(papers), press_(press) {}

  void print() {
    const bool has_several = papers_.rooms.size() > 1;
    if (papers_.has_names) sort_names();
    if (has_several) print_summary();
    print_changes();
    if (has_several && papers_.has_names) print_door_list(nullptr);
    for (const RoomPaper& paper : papers_.rooms) {
      // The summary tells of a room that is not needed.
      if (has_several && paper.figures.used + paper.figures.spare == 0) continue;
      print_chart(press_, paper);
      if (!papers_.has_names) continue;
      print_door_list(&paper);
      print_sign_in(paper);
    }
    if (!papers_.has_names) return;
    for (const RoomPaper& paper : papers_.rooms)
      print_desk_labels(press_, paper, papers_.shown_headings);
  }

 private:
  struct Entry {
    NameKey name;
    const RoomPaper* paper;
    std::size_t seat;

    const Sitter& sitter() const { return paper->sitters[seat]; }
  };

  std::string say(const msg::Phrase<>& phrase) const { return press_.say(phrase()); }
  void print_people(const std::string& title, const msg::Phrase<>& kind, const PrintedList& list,
                    std::size_t people) const {
    print_list(press_, {title, say(kind), press_.say(msg::paper_people(people))}, list);
  }
  bool has_ids() const { return !papers_.id_heading.empty(); }

  void add_person_columns(PrintedList& list) const {
    list.columns.push_back({papers_.name_heading});
    if (has_ids()) list.columns.push_back({papers_.id_heading, false, !list.is_form});
    for (const std::string& heading : papers_.shown_headings) {
      list.columns.push_back({heading, false, true});
    }
  }

  void add_person(const Sitter& sitter, PrintedList::Row& row) const {
    const bool is_spare = sitter.use == SeatUse::Spare;
    row.cells.push_back(is_spare ? '(' + say(msg::paper_spare) + ')' : sitter.name);
    if (has_ids()) row.cells.push_back(sitter.id);
    for (std::size_t column = 0; column < papers_.shown_headings.size(); ++column) {
      row.cells.push_back(column < sitter.shown.size() ? sitter.shown[column] : "");
    }
  }

  void sort_names() {
    std::vector<std::string> names;
    for (const RoomPaper& paper : papers_.rooms) {
      press_.budget.poll();
      for (std::size_t seat = 0; seat < paper.sitters.size(); ++seat) {
        if (paper.sitters[seat].use != SeatUse::Used) continue;
        by_name_.push_back({{}, &paper, seat});
        const Sitter& sitter = paper.sitters[seat];
        names.push_back(sitter.family_name.empty() ? sitter.name
                                                   : sitter.family_name + ", " + sitter.name);
      }
    }
    std::vector<NameKey> keys = name_keys(names);
    for (std::size_t at = 0; at < keys.size(); ++at) by_name_[at].name = std::move(keys[at]);
    std::ranges::stable_sort(by_name_, {},
                             [](const Entry& one) { return std::tie(one.name, one.sitter().id); });
  }

  void print_summary() const {
    PrintedList list{{{say(msg::paper_room), true},
                      {say(msg::paper_seats)},
                      {say(msg::paper_used)},
                      {say(msg::paper_spare)},
                      {say(msg::paper_closest)}}};
    RoomFigures all;
    for (const RoomPaper& paper : papers_.rooms) {
      const RoomFigures& room = paper.figures;
      list.rows.push_back(
          {{paper.room->name, std::to_string(room.seats), std::to_string(room.used),
            std::to_string(room.spare),
            room.min_distance ? press_.say(msg::argument(rounded_down(*room.min_distance)))
                              : "–"}});
      all.seats += room.seats;
      all.used += room.used;
    }
    print_list(press_,
               {say(msg::paper_title), say(msg::paper_rooms),
                press_.say(msg::paper_use(all.used, all.seats))},
               list);
  }

  void print_changes() const {
    PrintedList list{{{say(msg::paper_name)},
                      {papers_.id_heading, false, true},
                      {say(msg::paper_from)},
                      {say(msg::paper_to), true}}};
    for (const std::array<std::string, 4>& change : papers_.changes) {
      list.rows.push_back({{change.begin(), change.end()}});
    }
    print_people(say(msg::paper_title), msg::paper_changes, list, list.rows.size());
  }

  // For one room, or with none for all.
  void print_door_list(const RoomPaper* only) const {
    PrintedList list;
    add_person_columns(list);
    if (only == nullptr) list.columns.push_back({say(msg::paper_room), true});
    list.columns.push_back({say(msg::paper_seat), true});
    const bool has_index = std::ranges::any_of(
        by_name_, [](const Entry& entry) { return entry.name.initial != NameKey::kOther; });
    for (const Entry& entry : by_name_) {
      if (only != nullptr && entry.paper != only) continue;
      PrintedList::Row row{{}, has_index ? entry.name.initial : '\0'};
      add_person(entry.sitter(), row);
      if (only == nullptr) row.cells.push_back(entry.paper->room->name);
      row.cells.push_back(entry.paper->room->seats[entry.seat].label);
      list.rows.push_back(std::move(row));
    }
    print_people(only != nullptr ? only->room->name : say(msg::paper_all_rooms),
                 only != nullptr ? msg::paper_door_list : msg::paper_find_room, list,
                 list.rows.size());
  }

  // In the order of the seats, as an invigilator walks them.
  void print_sign_in(const RoomPaper& paper) const {
    constexpr double kSignatureWidth = 150;
    PrintedList list{.columns = {{say(msg::paper_seat), true}}, .is_form = true};
    add_person_columns(list);
    list.columns.push_back({say(msg::paper_signature), false, false, kSignatureWidth});
    for (const std::size_t seat : taken_seats(paper)) {
      PrintedList::Row row{{paper.room->seats[seat].label}};
      add_person(paper.sitters[seat], row);
      row.cells.emplace_back();
      list.rows.push_back(std::move(row));
    }
    print_people(paper.room->name, msg::paper_sign_in, list, paper.figures.used);
  }

  const Papers& papers_;
  const Press& press_;
  std::vector<Entry> by_name_;
};

}  // namespace

Message print_papers(const Papers& papers, Output& output, const Budget& budget) {
  PdfCanvas canvas(output, msg::paper_title().in(papers.language));
  const Press press{canvas, papers.language, budget};
  Printing(papers, press).print();
  return canvas.finish();
}

}  // namespace qipan::draw
