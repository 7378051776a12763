// Answers about tilings in JSON.

#include "io/answers/clutter.hpp"
#include "io/answers/forms.hpp"
#include "io/answers/json_stream.hpp"
#include "io/count_format.hpp"
#include "messages/check.hpp"

namespace qipan::io {
namespace {

// Reads the objects of an answer, each into its claim.
class CoverObjects {
 public:
  CoverObjects(TextReader& reader, GridScanner& grid, CoverClaims& claims, const Budget& budget)
      : reader_(reader), grid_(grid), claims_(claims), budget_(budget) {
    lists_.by_hand["grid"] = [&grid] { grid.scan_bracketed_rows(); };
    lists_.by_item["steps"] = [this](const Json& item) { read_piece("steps", item); };
    lists_.by_item["pieces"] = [this](const Json& item) { read_piece("pieces", item); };
    lists_.name_piece = [this](const std::string& label, const Json& name) {
      if (label.empty() || !name.is_string()) fields_of(name).refuse("pieces");
      hold(sizeof(names_.front()) + text_of(name).size());
      names_.emplace_back(grid_.label_of(label), text_of(name));
    };
    lists_.by_item["bare"] = [this](const Json& item) { keep_cell(bare_, "bare", item); };
    lists_.by_item["proof/cells"] = [this](const Json& item) { keep_cell(marked_, "cells", item); };
    lists_.by_item["proof/weights"] = [this](const Json& row) {
      const JsonFields fields = fields_of(row);
      if (!row.is_array()) fields.refuse("weights");
      hold(sizeof(std::int64_t) * (row.size() + 4));
      std::vector<std::int64_t>& weights = weights_.emplace_back();
      for (const Json& weight : row) weights.push_back(fields.integer("weights", weight));
    };
  }

  void read_one() {
    line_ = reader_.line();
    const Json object = stream_json_object(reader_, lists_);
    const JsonFields answer(object, line_);
    const std::optional<Status> status = answer.choice<Status>("status");
    const bool has_tiling = answer.has_list("grid") || answer.has_list("steps") ||
                            (answer.has("pieces") && answer.at("pieces").is_array());
    const bool has_cover = has_tiling || answer.has("piece_count");
    const bool has_none = status == Status::Impossible || answer.has("proof");
    const bool has_count = answer.has("count") && !has_cover;
    if (has_none ? has_cover || status.value_or(Status::Impossible) != Status::Impossible ||
                       (has_count && answer.number("count") != 0)
                 : has_count && status == Status::Stopped) {
      reject_status(word_of(status.value_or(Status::Impossible)), line_);
    }
    CoverFigures figures{
        .line = line_, .rows = answer.number("rows"), .cols = answer.number("cols")};
    if (answer.has("window")) figures.window = window_in(answer.at("window"), "window");
    if (has_cover) read_figures(answer, status, figures);
    claims_.state(std::move(figures));
    if (has_cover) {
      if (!has_tiling && answer.has("pieces")) claims_.doubt("pieces", msg::names_unseen());
      claims_.end_cover();
    } else if (has_none) {
      read_proof(answer);
    } else if (has_count) {
      read_count(answer);
    } else if (status == Status::Stopped) {
      answer.doubt_others("rows cols window status reason hint", claims_);
      claims_.stopped();
    } else {
      reject("unreadable", msg::json_lacks("grid"), line_);
    }
    held_bytes_ = 0;
    bare_.clear();
    names_.clear();
  }

 private:
  JsonFields fields_of(const Json& object) const { return {object, reader_.line()}; }

  // Vectors may hold twice what they use.
  void hold(std::size_t bytes) { budget_.require_memory(held_bytes_ += 2 * bytes); }

  Cell cell_in(const char* key, const Json& value) const {
    const JsonFields cell = fields_of(value);
    if (value.size() != 2) cell.doubt_others("x y row col", claims_, key);
    if (value.is_array() && value.size() == 2) {
      return {cell.integer(key, value[0]), cell.integer(key, value[1])};
    }
    if (cell.has("x")) return {cell.integer("y"), cell.integer("x")};
    if (!cell.has("row")) cell.refuse(key);
    return {cell.integer("row"), cell.integer("col")};
  }

  void keep_cell(std::vector<Cell>& cells, const char* key, const Json& value) {
    hold(sizeof(Cell));
    cells.push_back(cell_in(key, value));
  }

  Window window_in(const Json& value, const char* outer) const {
    const JsonFields window = fields_of(value);
    window.doubt_others("top left height width", claims_, outer);
    return {window.integer("top"), window.integer("left"), window.integer("height"),
            window.integer("width")};
  }

  void read_piece(const char* key, const Json& item) {
    const JsonFields fields = fields_of(item);
    const Json& cells = fields.has("cells") ? fields.at("cells") : item;
    if (!cells.is_array() || cells.empty()) {
      reject("unreadable", msg::not_a_piece(excerpt(item.dump())), reader_.line());
    }
    ClaimedPiece piece;
    for (const Json& cell : cells) piece.cells.push_back(cell_in("cells", cell));
    if (fields.has("number")) {
      const std::string label = text_of(fields.at("number"));
      if (label.empty()) fields.refuse("number");
      piece.number = grid_.label_of(label);
    }
    if (fields.has("block") && fields.has("gap") && fields.has("gap_quadrant")) {
      piece.step = {window_in(fields.at("block"), key), cell_in("gap", fields.at("gap")),
                    fields.choice<Quadrant>("gap_quadrant").value_or(Quadrant{})};
      if (fields.has("depth")) piece.step->depth = fields.integer("depth");
      fields.doubt_others("cells number block gap gap_quadrant depth", claims_, key);
    } else {
      fields.doubt_others("cells number", claims_, key);
    }
    claims_.piece(std::move(piece), reader_.line());
  }

  void read_figures(const JsonFields& answer, std::optional<Status> status, CoverFigures& figures) {
    figures.piece_count = answer.number("piece_count");
    figures.covered = answer.number("covered");
    figures.bound = answer.number("bound");
    if (answer.has_list("bare")) figures.bare = std::move(bare_);
    if (answer.has("pieces") && !answer.at("pieces").is_structured()) answer.refuse("pieces");
    figures.names = std::move(names_);
    figures.says_done = status == Status::Solved;
    figures.says_stopped = status == Status::Stopped && !answer.has("reason");
    // Why a run was stopped is an account of the work.
    const std::string known =
        "rows cols window piece_count covered bound bare pieces steps grid status";
    answer.doubt_others(status == Status::Stopped ? known + " reason" : known, claims_);
  }

  void read_proof(const JsonFields& answer) {
    ClaimedProof proof{.reason = answer.sentence("reason")};
    if (const std::optional<Statement> hint = answer.sentence("hint")) proof.hints.push_back(*hint);
    if (answer.has("proof")) {
      const JsonFields given(answer.at("proof"), line_);
      const std::optional<Proof::Kind> kind = given.choice<Proof::Kind>("kind");
      if (!kind) answer.refuse("proof");
      proof.kind = *kind;
      if (given.has_list("cells")) proof.cells = std::exchange(marked_, {});
      if (given.has_list("weights")) proof.weights = std::exchange(weights_, {});
      given.doubt_others("kind cells weights", claims_, "proof");
    }
    answer.doubt_others("rows cols window proof count status reason hint", claims_);
    claims_.no_cover(std::move(proof), line_);
  }

  void read_count(const JsonFields& answer) {
    const std::string digits = text_of(answer.at("count"));
    if (!is_all_digits(digits)) answer.refuse("count");
    if (answer.number("version").value_or(kCountVersion) != kCountVersion) answer.refuse("version");
    answer.doubt_others("version rows cols window count shard status", claims_);
    claims_.count(digits, answer.has("shard") && answer.at("shard") != "1/1", line_);
  }

  TextReader& reader_;
  GridScanner& grid_;
  CoverClaims& claims_;
  const Budget& budget_;
  JsonLists lists_;
  std::uint64_t line_ = 0;
  // The long lists of the object in hand.
  std::vector<std::pair<Label, std::string>> names_;
  std::vector<Cell> bare_;
  std::vector<Cell> marked_;
  std::vector<std::vector<std::int64_t>> weights_;
  std::uint64_t held_bytes_ = 0;
};

}  // namespace

void read_cover_json(TextReader& reader, GridScanner& grid, CoverClaims& claims,
                     const Budget& budget) {
  claims.expect_figures();
  CoverObjects objects(reader, grid, claims, budget);
  while (reader.skip_blanks() == '{') objects.read_one();
  require_end(reader);
}

}  // namespace qipan::io
