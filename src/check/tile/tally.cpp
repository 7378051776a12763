#include "check/tile/tally.hpp"

#include <algorithm>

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

void require_figure(const char* key, std::optional<Number> claimed, Number actual,
                    std::uint64_t line) {
  if (claimed && *claimed != actual) {
    reject("wrong_figure", msg::wrong_figure(key, *claimed, actual), line);
  }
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

void Tally::lay_cut(Label label) {
  ++pieces_;
  if (keeps_details_) laid_.push_back({label, kUnknownKind, {}});
}

void Tally::lay_all(std::uint64_t pieces, std::uint64_t digest) {
  prints_.front() = Number{digest} << 64;
  pieces_ = pieces;
  covered_ = Number{3} * pieces;
  keeps_details_ = false;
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

void Tally::compare(const CoverFigures& figures, std::uint64_t line) {
  if (figures.bare) compare_bare(*figures.bare, line);
  if (!figures.names.empty()) {
    std::sort(laid_.begin(), laid_.end(),
              [](const Laid& a, const Laid& b) { return a.label < b.label; });
  }
  for (const auto& [label, name] : figures.names) compare_name(label, name, line);
  if (rules_.sees_all()) {
    require_figure("piece_count", figures.piece_count, pieces_, line);
    require_figure("covered", figures.covered, covered_, line);
  }
  const Number covered = rules_.sees_all() ? covered_ : figures.covered.value_or(0);
  if (figures.bound && *figures.bound < covered) {
    reject("wrong_figure", msg::bound_too_low(*figures.bound, covered), line);
  }
}

void Tally::compare_bare(std::vector<Cell> claimed, std::uint64_t line) const {
  std::erase_if(claimed, [&](Cell cell) {
    return rules_.board.contains(cell) && !rules_.view.contains(cell);
  });
  std::sort(claimed.begin(), claimed.end());
  const auto [said, seen] =
      std::mismatch(claimed.begin(), claimed.end(), bare_.begin(), bare_.end());
  if (seen != bare_.end() && (said == claimed.end() || *seen < *said)) {
    reject("wrong_bare", msg::bare_unlisted(*seen), line, {*seen});
  }
  if (said != claimed.end()) reject("wrong_bare", msg::bare_listed(*said), line, {*said});
}

void Tally::compare_name(Label label, const std::string& name, std::uint64_t line) const {
  const auto require_kind = [&](std::size_t kind, std::vector<Cell> cells) {
    const std::vector<std::string>& names = rules_.kinds[kind].names;
    if (std::find(names.begin(), names.end(), name) != names.end()) return;
    reject("wrong_name", msg::wrong_name(names_.name_of(label), names.front(), name), line,
           std::move(cells));
  };
  if (!keeps_details_) {
    require_kind(0, {});
    return;
  }
  auto piece = std::partition_point(laid_.begin(), laid_.end(),
                                    [&](const Laid& laid) { return laid.label < label; });
  if (rules_.sees_all() && (piece == laid_.end() || piece->label != label)) {
    reject("wrong_name", msg::name_unused(names_.name_of(label)), line);
  }
  for (; piece != laid_.end() && piece->label == label; ++piece) {
    if (piece->kind != kUnknownKind) require_kind(piece->kind, {piece->first});
  }
}

std::uint64_t Tally::bytes() const {
  return laid_.capacity() * sizeof(Laid) + bare_.capacity() * sizeof(Cell);
}

Number Tally::fingerprint() const { return *std::min_element(prints_.begin(), prints_.end()); }

}  // namespace qipan::check
