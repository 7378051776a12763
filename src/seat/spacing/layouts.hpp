// Ways to find a layout that prove nothing about it.
#pragma once

#include <span>
#include <vector>

#include "core/random.hpp"
#include "seat/spacing/spacing.hpp"

namespace qipan::seating::spacing {

/// Takes each seat of `first` that is still free, and then all others in their order.
std::vector<Vertex> greedy_layout(const Graph& graph, std::span<const Vertex> first = {});

/// The length of a typical seat's longest conflict.
double reach_of(const Graph& graph, std::span<const Point> points);

/// Replaces `best` by any better layout that follows one of the densest lattices of the seats.
void try_lattices(const Graph& graph, std::span<const Point> points, std::vector<Vertex>& best,
                  Meter& meter);

/// Melts `start` and cools it over about `work`. The result may be worse than the start.
std::vector<Vertex> anneal(const Graph& graph, const std::vector<Vertex>& start, Work work,
                           Random& random, Meter& meter);

}  // namespace qipan::seating::spacing
