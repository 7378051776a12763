// The sentences that `tile` writes in text, read back.

#include "io/answers/clutter.hpp"
#include "io/answers/forms.hpp"
#include "io/text/numbers.hpp"
#include "messages/check.hpp"
#include "messages/phrase_match.hpp"
#include "messages/tile.hpp"

namespace qipan::io {
namespace {

// Whether the line is the legend of a proof's drawing, which it then starts.
bool read_legend(const Statement& said, ClaimedProof& proof) {
  for (const auto* legend :
       {&msg::marked_legend, &msg::weights_legend, &msg::marked_weights_legend}) {
    using msg::blank;
    const Message partial = msg::shown_part((*legend)(), blank(0), blank(1), blank(2), blank(3));
    if (said.may_be_cut && msg::is_cut_from(said.text, partial)) {
      reject("cut_short", msg::ends_in_a_sentence(), said.line);
    }
    const auto ends = msg::arguments_in(said.text, partial);
    if (!ends && !msg::arguments_in(said.text, *legend)) continue;
    ProofDrawing& drawing = proof.drawing.emplace();
    drawing.has_weights = legend != &msg::marked_legend;
    if (!ends) return true;
    const auto end = [&](std::size_t index, std::int64_t least) {
      const std::int64_t value = read_integer(ends->at(index)).value_or(-1);
      if (value >= least && value < kMaxSide) return value;
      reject_text(ends->at(index), said.line);
    };
    const Cell first{end(0, 0), end(2, 0)};
    drawing.part = {first.row, first.col, end(1, first.row) - first.row + 1,
                    end(3, first.col) - first.col + 1};
    return true;
  }
  return false;
}

std::optional<ProofDrawing::Row> drawn_row(const Statement& said, bool has_weights) {
  const std::string text = without_colors(said.text);
  ProofDrawing::Row row{{}, said.line, text != said.text && !contains(text, '#')};
  for (const std::string_view word : words(text, " ")) {
    const std::optional<std::int64_t> weight = has_weights ? read_integer(word) : std::nullopt;
    if (!weight && word != "#" && word != "X" && word != ".") return std::nullopt;
    row.entries.push_back({weight ? '.' : word.front(), weight.value_or(word == "X" ? 1 : 0)});
  }
  return row;
}

}  // namespace

std::optional<CoverFigures> summary_in(std::string_view text, std::uint64_t line) {
  const auto figure = [&](const std::string& digits) {
    const std::optional<Number> number = read_digits(digits);
    if (!number) reject_text(digits, line);
    return number;
  };
  CoverFigures figures{.line = line};
  std::string title(text);
  if (const auto parts = msg::arguments_in(text, msg::with_advice)) {
    const auto bound = msg::arguments_in(parts->back(), msg::packing_bound);
    figures.says_done = msg::arguments_in(parts->back(), msg::packing_is_best).has_value();
    if (!bound && !figures.says_done) return std::nullopt;
    if (bound) figures.bound = figure(bound->front());
    title = parts->front();
  }
  auto said = msg::arguments_in(title, msg::partial_title);
  if (said) {
    figures.covered = figure(said->at(2));
    figures.cells = figure(said->at(3));
    if (figures.says_done) figures.bound = figures.covered;
  } else {
    said = msg::arguments_in(title, msg::cover_title);
    figures.bare.emplace();
  }
  if (!said) return std::nullopt;
  auto pieces = msg::arguments_in(said->back(), msg::so_many_trominoes);
  figures.says_ls = pieces.has_value();
  if (!pieces) pieces = msg::arguments_in(said->back(), msg::so_many_pieces);
  if (!pieces) return std::nullopt;
  figures.rows = figure(said->at(0));
  figures.cols = figure(said->at(1));
  figures.piece_count = figure(pieces->front());
  return figures;
}

std::optional<ClaimedPiece> step_in(std::string_view text, GridScanner& grid) {
  if (!contains(text, 'x')) return std::nullopt;
  const auto said = msg::arguments_in(text, msg::step);
  if (!said) return std::nullopt;
  const std::optional<std::int64_t> side = read_integer(said->at(1));
  const std::vector<Cell> places = cells_in(said->at(2) + ' ' + said->at(3));
  const auto name = std::ranges::find_if(msg::quadrant_names, [&](const auto& one) {
    return said->at(4) == one.pattern(Language::English) ||
           said->at(4) == one.pattern(Language::Chinese);
  });
  if (!side || places.size() != 2 || name == msg::quadrant_names.end()) return std::nullopt;
  const auto quadrant = static_cast<Quadrant>(name - msg::quadrant_names.begin());
  const ClaimedStep step{{places[0].row, places[0].col, *side, *side}, places[1], quadrant};
  return ClaimedPiece{cells_in(said->at(5)), grid.label_of(said->at(0)), step};
}

std::vector<Cell> cells_in(std::string_view text) {
  std::string compact;
  bool in_brackets = false;
  bool in_name = false;
  for (const char c : text) {
    if (c == '(' || c == ')') in_brackets = c == '(';
    in_name = is_letter(c) || (in_name && is_digit(c));
    if ((is_digit(c) && !in_name) || c == ',' || c == '-') {
      compact += c;
    } else if (!in_brackets || c == '(') {
      compact += ' ';
    }
  }
  std::vector<Cell> cells;
  for (const std::string_view word : words(compact, " ")) {
    const std::vector<std::string_view> parts = words(word, ",");
    const bool is_pair = parts.size() == 2 && !word.starts_with(',');
    const std::optional<std::int64_t> row = is_pair ? read_integer(parts[0]) : std::nullopt;
    const std::optional<std::int64_t> col = is_pair ? read_integer(parts[1]) : std::nullopt;
    if (row && col) {
      cells.push_back({*row, *col});
    } else if (!cells.empty() && has_digit(word)) {
      return {};
    }
  }
  return cells;
}

ClaimedProof read_proof_text(TextReader& reader, std::size_t claim_size, const Budget& budget) {
  ClaimedProof proof;
  Statement reason = read_statement(reader);
  reason.text.erase(0, reason.text.find_first_not_of(":.,;! \t", claim_size));
  if (!reason.text.empty()) proof.reason = std::move(reason);
  for (std::uint64_t bytes = 0; reader.peek() != TextReader::kEnd;) {
    Statement said = read_statement(reader);
    budget.require_memory(bytes += sizeof(ProofDrawing::Entry) * (said.text.size() + 8));
    if (is_clutter(said.text) || (!proof.drawing && read_legend(said, proof))) continue;
    if (auto row = proof.drawing ? drawn_row(said, proof.drawing->has_weights) : std::nullopt) {
      proof.drawing->rows.push_back(std::move(*row));
    } else {
      proof.hints.push_back(std::move(said));
    }
  }
  return proof;
}

}  // namespace qipan::io
