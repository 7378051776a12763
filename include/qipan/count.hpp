// Counting and listing tilings.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "qipan/tile.hpp"

namespace qipan {

/// Never `Impossible`: 0 is a count like any other.
struct CountResult : Outcome {
  std::string count = "0";  ///< In decimal. After a stop, only as many as are certain.
  std::int64_t rows = 0;
  std::int64_t cols = 0;
  Shard shard{};
  Method method = Method::Auto;  ///< `Auto` if a proof that there is no tiling came first.
  std::string fingerprint{};     ///< The same for all parts of one count, and for no others.
  std::uint64_t work = 0;        ///< Nodes searched, or frontiers kept.
  std::string source{};          ///< Where `read_counts` found it.
};

/// The number of tilings, or with `pack` of best packings, in the problem's shard.
CountResult count(const TileProblem& problem, const Limits& limits = {},
                  const Checkpoint& checkpoint = {});

/// The `method` and `fingerprint` that `count` would give, without the counting: so the result is
/// always `Stopped`, and has no fingerprint if a limit came first. Only `Bitboard` divides its work
/// among shards.
CountResult plan_count(const TileProblem& problem, const Limits& limits = {});

/// As text (the number alone) or JSON.
Outcome write(const CountResult& result, Output& output, const WriteOptions& options = {});

/// Each of the JSON counts that follow one another in `input`.
std::vector<CountResult> read_counts(Input& input);

/// Adds up all parts of one count. Throws `Error` for a missing, repeated, foreign or stopped one.
CountResult merge(std::span<const CountResult> parts);

/// Visits every tiling of the problem's shard, on the calling thread; the result lasts until
/// `visit` returns, but may be copied. `Impossible` only if the whole problem has none.
Outcome for_each_tiling(const TileProblem& problem,
                        const std::function<void(const TileResult&)>& visit,
                        const Limits& limits = {});

/// Streams those tilings: grids with a blank line between them, or one JSON object a line.
Outcome write_all(const TileProblem& problem, Output& output, const WriteOptions& options = {},
                  const Limits& limits = {});

}  // namespace qipan
