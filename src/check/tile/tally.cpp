#include "check/tile/tally.hpp"

#include "check/kernel/tromino.hpp"
#include "check/spots.hpp"
#include "messages/check.hpp"

namespace qipan::check {
namespace {

using referee::scrambled;

// Sums ignore order, both of a piece's cells and of a tiling's pieces.
Number print_of(std::span<const Cell> cells, const BoardSymmetry& symmetry) {
  std::uint64_t sum = 0;
  for (const Cell cell : cells) {
    const Cell image = symmetry(cell);
    sum += scrambled(static_cast<std::uint64_t>(image.row) << 32 ^
                     static_cast<std::uint64_t>(image.col));
  }
  return Number{scrambled(sum)} << 64 | scrambled(~sum);
}

// What the kernel adds up for an L.
std::uint64_t digest_of(std::span<const Cell> cells) {
  return scrambled(referee::l_code(spot_of(cells[0]), spot_of(cells[1]), spot_of(cells[2])));
}

}  // namespace

Tally::Tally(const TileRules& rules, const LabelNames& names, bool keeps_details)
    : rules_(rules),
      names_(names),
      keeps_details_(keeps_details),
      copies_(rules.kinds.size()),
      prints_(rules.symmetries.size()) {}

void Tally::lay(Label label, std::span<const Cell> cells, std::uint64_t line) {
  const std::optional<std::size_t> index = rules_.kind_of(cells);
  if (!index) reject_shape(label, cells, line);
  const PieceKind& kind = rules_.kinds[*index];
  if (++copies_[*index] > kind.most) {
    reject("too_many_copies",
           msg::too_many_copies(names_.name_of(label), cells, kind.names.front(), kind.most), line,
           {cells.begin(), cells.end()});
  }
  ++pieces_;
  covered_ += cells.size();
  for (std::size_t i = 0; i < prints_.size(); ++i) {
    prints_[i] +=
        rules_.is_bulk ? Number{digest_of(cells)} << 64 : print_of(cells, rules_.symmetries[i]);
  }
  if (keeps_details_) laid_.push_back({label, *index, cells.front()});
}

void Tally::leave_bare(Cell cell, std::uint64_t line) {
  if (!rules_.gaps) reject("uncovered", msg::cell_bare(cell), line, {cell});
  if (keeps_details_) bare_.push_back(cell);
}

void Tally::reject_shape(Label label, std::span<const Cell> cells, std::uint64_t line) const {
  const std::string piece = names_.name_of(label);
  Message cause = msg::piece_not_allowed(piece, cells);
  if (cells.size() > rules_.largest) {
    cause = msg::piece_too_large(piece, rules_.largest, cells);
  } else if (cells.size() < rules_.smallest && rules_.smallest == rules_.largest) {
    cause = msg::piece_too_small(piece, cells.size(), cells, rules_.smallest);
  } else if (rules_.is_classic()) {
    cause = msg::piece_not_l(piece, cells);
  }
  reject("wrong_shape", cause, line, {cells.begin(), cells.end()});
}

void Tally::require_least_copies(std::uint64_t line) const {
  for (std::size_t index = 0; rules_.sees_all() && index < copies_.size(); ++index) {
    const PieceKind& kind = rules_.kinds[index];
    if (copies_[index] < kind.least) {
      reject("too_few_copies", msg::too_few_copies(kind.names.front(), copies_[index], kind.least),
             line);
    }
  }
}

void Tally::compare(const CoverFigures& figures, Claims& claims) {
  if (figures.bare) {
    std::vector<Cell> seen = *figures.bare;
    const auto is_unseen = [&](Cell cell) {
      return rules_.gaps && rules_.board.contains(cell) && !rules_.view.contains(cell);
    };
    if (std::erase_if(seen, is_unseen) > 0) claims.doubt("bare", msg::beyond_window("bare"));
    compare_bare(std::move(seen), figures.line);
  }
  if (figures.names.empty()) return;
  std::ranges::sort(laid_, {}, &Laid::label);
  bool saw_all = true;
  for (const auto& [label, name] : figures.names) {
    saw_all = compare_name(label, name, figures.line) && saw_all;
  }
  if (!saw_all) claims.doubt("pieces", msg::names_unseen());
}

std::vector<Cell> Tally::room_for_more_than(Number cells, Budget& budget) const {
  for (std::size_t index = 0; index < copies_.size(); ++index) {
    const PieceKind& kind = rules_.kinds[index];
    if (copies_[index] == kind.most || kind.size() <= cells) continue;
    for (const Outline& outline : kind.outlines) {
      for (const Cell origin : bare_) {
        budget.tick();
        const auto is_bare = [&](Cell offset) { return holds_cell(bare_, origin + offset); };
        if (std::ranges::all_of(outline, is_bare)) return placed(outline, origin);
      }
    }
  }
  return {};
}

void Tally::compare_bare(std::vector<Cell> claimed, std::uint64_t line) const {
  std::ranges::sort(claimed);
  const auto [said, seen] = std::ranges::mismatch(claimed, bare_);
  if (seen != bare_.end() && (said == claimed.end() || *seen < *said)) {
    reject("wrong_bare", msg::bare_unlisted(*seen), line, {*seen});
  }
  if (said != claimed.end()) reject("wrong_bare", msg::bare_listed(*said), line, {*said});
}

bool Tally::compare_name(Label label, const std::string& name, std::uint64_t line) const {
  const auto require_kind = [&](std::size_t kind, const std::vector<Cell>& cells) {
    const std::vector<std::string>& names = rules_.kinds[kind].names;
    if (std::ranges::find(names, name) != names.end()) return;
    reject("wrong_name", msg::wrong_name(names_.name_of(label), names.front(), name), line, cells);
  };
  if (!keeps_details_) {
    require_kind(0, {});
    return false;
  }
  auto piece = std::ranges::lower_bound(laid_, label, {}, &Laid::label);
  bool is_seen = piece != laid_.end() && piece->label == label;
  if (rules_.sees_all() && !is_seen) {
    reject("wrong_name", msg::name_unused(names_.name_of(label)), line);
  }
  for (; piece != laid_.end() && piece->label == label; ++piece) {
    is_seen = is_seen && piece->kind != kUnknownKind;
    if (piece->kind != kUnknownKind) require_kind(piece->kind, {piece->first});
  }
  return is_seen;
}

}  // namespace qipan::check
