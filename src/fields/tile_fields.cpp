// The fields of outcomes, tilings and counts. A struct comes before those that hold it.

#include "fields/results.hpp"
#include "io/count_format.hpp"

namespace qipan {

static void write_proof(const TileResult& result, const Stream& to) {
  const Proof& proof = result.proof.value();
  io::JsonWriter& json = to.json;
  json.open('{');
  json.field("kind", io::word_of(proof.kind));
  if (!proof.cells.empty() && !to.summary) json.list("cells", proof.cells);
  if (!proof.weights.empty() && !to.summary) {
    const auto cols = static_cast<std::size_t>(result.problem.board.cols());
    json.key("weights").open('[');
    for (std::size_t start = 0; start < proof.weights.size(); start += cols) {
      (to.one_line ? json : json.on_new_line()).open('[');
      for (std::size_t col = 0; col < cols; ++col) json.value(proof.weights[start + col]);
      json.close();
    }
    json.close();
  }
  json.close();
}

// clang-format off

// JSON has these last, since only then is it known whether the writing was stopped.
Fields fields_of(Outcome& it) {
  return {kept("status", it.status, R"("solved", "impossible" (proved) or "stopped" (by a limit).)"),
          kept("reason", it.reason, "Why it is impossible, or what stopped it."),
          kept("hint", it.hint, "What to try instead, if anything."),
          kept("cause", it.cause, "The kind of limit that stopped it.").when(it.cause != StopCause::None)};
}

Fields fields_of(Window& it) {
  return {{"top", it.top}, {"left", it.left}, {"height", it.height}, {"width", it.width}};
}

Fields fields_of(Piece& it) {
  return {{"name", it.name}, {"cells", it.cells}, kept("least", it.least), kept("most", it.most)};
}

static Fields fields_of(Shard& it) { return {{"index", it.index}, {"count", it.count}}; }

static Fields fields_of(TileProblem& it) {
  return {{"board", it.board}, {"window", it.window}, {"order", it.order}, {"pieces", it.pieces},
          {"turns", it.turns}, {"gaps", it.gaps}, {"pack", it.pack}, {"distinct", it.distinct},
          {"shard", it.shard}, {"method", it.method}, {"seed", it.seed}};
}

static Fields fields_of(Proof& it) {
  return {{"kind", it.kind}, {"cells", it.cells}, {"weights", it.weights}};
}

// The grid follows these; its writer shares it with the other formats.
Fields figures_of(TileResult& it) {
  const bool is_laid = it.numbers != nullptr;
  const bool packs = it.problem.pack;
  return {
      shown("rows", [&] { return it.problem.board.rows(); }, "Of the board."),
      shown("cols", [&] { return it.problem.board.cols(); }, "Of the board."),
      shown("window", [&] { return it.area; }).when(it.problem.window.has_value()),
      streamed("proof", [&](const Stream& to) { write_proof(it, to); },
               "When impossible: its `kind`, and the `cells` or `weights` that show it.")
          .when(it.proof.has_value()),
      Field("piece_count", it.piece_count, "On the whole board.").when(is_laid),
      Field("covered", it.covered, "How many cells lie under a piece.").when(is_laid).in_json(packs),
      Field("bound", it.bound, "With `pack`: no packing covers more.")
          .when(packs && (is_laid || it.bound > 0)),
      shown("bare", [&] { return it.bare(); }, "The cells of the window that no piece covers.")
          .when(is_laid)};
}

Fields fields_of(TileResult& it) {
  return joined(figures_of(it), fields_of(static_cast<Outcome&>(it)), Fields{
      shown("seed", [&] { return it.problem.seed; }, "Repeats a random tiling.").in_json(false),
      kept("method", it.method, "The method that answered."),
      kept("problem", it.problem), kept("area", it.area), kept("proof", it.proof),
      kept("kind_names", it.kind_names), kept("kinds", it.kinds)});
}

Fields fields_of(CountResult& it) {
  const bool is_whole = it.status == Status::Solved;
  return with_outcome(it, {
      shown("version", [] { return io::kCountVersion; }),
      {"rows", it.rows, "Of the board."},
      {"cols", it.cols, "Of the board."},
      Field("count", it.count).when(is_whole),
      shown("at_least", [&] { return it.count; }).when(!is_whole),
      shown("shard", [&] { return Data(Data::List{it.shard.index, it.shard.count}).spelled('/'); })
          .when(it.shard.count > 1),
      {"method", it.method, R"("bitboard", "frontier", or "auto" if no tiling can exist.)"},
      {"work", it.work, "Nodes searched, or frontiers kept."},
      {"fingerprint", it.fingerprint, "The same for all parts of one count, and for no others."},
      kept("shard", it.shard)});
}

// clang-format on

}  // namespace qipan
