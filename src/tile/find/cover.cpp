#include "tile/find/cover.hpp"

#include <algorithm>
#include <utility>

#include "messages/find.hpp"

namespace qipan::tiling {

void require_entries(std::uint64_t entries, std::uint64_t bytes_each, const Meter& meter) {
  meter.budget()->require_memory(entries * bytes_each);
  if (entries > kMaxEntries) throw Stopped{msg::too_many_placements(kMaxEntries)};
}

std::uint64_t estimate_entries(const Puzzle& puzzle) {
  std::uint64_t each = 0;
  for (const Kind& kind : puzzle.kinds) {
    each += kind.orientations.size() * static_cast<std::uint64_t>(kind.size() + 1);
  }
  return each * puzzle.cell_count() + puzzle.box.area();
}

std::vector<Quota> quotas_of(const Puzzle& puzzle) {
  const std::uint64_t cells = puzzle.cell_count();
  std::vector<Quota> quotas;
  for (const Kind& kind : puzzle.kinds) {
    const std::uint64_t beyond = kind.room_in(cells) + 1;
    quotas.push_back({kind.size(), static_cast<std::int64_t>(std::min(kind.least, beyond)),
                      static_cast<std::int64_t>(std::min(kind.most, beyond))});
  }
  return quotas;
}

Cover Cover::of(const Puzzle& puzzle, Meter& meter) {
  require_entries(puzzle.box.area(), kBytesPerEntry, meter);
  Cover cover(puzzle, puzzle.box, quotas_of(puzzle));
  puzzle.box.for_each([&](Square at) {
    if (puzzle.has(at)) cover.need_at(at) = puzzle.gaps ? Need::May : Need::Must;
  });
  cover.add_options(puzzle, meter);
  return cover;
}

Cover::Cover(const Puzzle& puzzle, Box box, std::vector<Quota> copies)
    : window(box, *puzzle.grid, {.by_columns = false, .has_rim = true}),
      needs(window.places),
      quotas(std::move(copies)) {}

void Cover::add_options(const Puzzle& puzzle, Meter& meter) {
  const bool has_must = std::find(needs.begin(), needs.end(), Need::Must) != needs.end();
  const auto add_if_free = [&](Placement option, Place first, const Form& form) {
    if (first + form.back() >= needs.size()) return;
    bool is_useful = !has_must;
    for (const Place offset : form) {
      if (needs[first + offset] == Need::Never) return;
      is_useful |= needs[first + offset] == Need::Must;
    }
    if (!is_useful) return;
    if (options.size() % 1024 == 0)
      require_entries(items.size() + needs.size(), kBytesPerEntry, meter);
    for (const Place offset : form) items.push_back(first + offset);
    items.push_back(static_cast<Index>(needs.size() + option.kind));
    starts.push_back(static_cast<Index>(items.size()));
    options.push_back(option);
    meter.spend(form.size());
  };
  std::vector<std::vector<Form>> forms(quotas.size());  // as they lie in the window
  puzzle.for_each_form(0, [&](Placement piece) {
    if (quotas[piece.kind].most > 0)
      forms[piece.kind].push_back(window.offsets_of(puzzle.shape_of(piece)));
  });
  window.box.for_each([&](Square at) {
    meter.spend(1);
    if (need_at(at) == Need::Never) return;
    for (Placement next{0, 0, puzzle.index_of(at)}; next.kind < forms.size(); ++next.kind) {
      meter.spend(forms[next.kind].size());
      for (next.orientation = 0; next.orientation < forms[next.kind].size(); ++next.orientation) {
        add_if_free(next, window.index_of(at), forms[next.kind][next.orientation]);
      }
    }
  });
}

}  // namespace qipan::tiling
