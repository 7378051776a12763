// What can be settled without search.
#pragma once

#include <optional>
#include <vector>

#include "seat/spacing/spacing.hpp"

namespace qipan::seating::spacing {

/// Drops seats that some largest layout does without, and gives the connected groups of the rest,
/// each sorted. Their largest layouts together make a largest layout of `graph`.
std::vector<std::vector<Vertex>> reduced_groups(const Graph& graph, Meter& meter);

/// A largest layout, by matching, if the graph is bipartite.
std::optional<std::vector<Vertex>> solve_if_bipartite(const Graph& graph, Meter& meter);

}  // namespace qipan::seating::spacing
