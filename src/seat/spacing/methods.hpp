// The small methods of `most_seats` and `widest`.
#pragma once

#include "core/random.hpp"
#include "seat/spacing/spacing.hpp"

namespace qipan::seating {

// What can be settled without search

/// Drops seats that some largest layout does without, and gives the connected groups of the rest,
/// each sorted. Their largest layouts together make a largest layout of `graph`.
std::vector<std::vector<Vertex>> reduced_groups(const Graph& graph, Meter& meter);

/// A largest layout, by matching, if the graph is bipartite.
std::optional<std::vector<Vertex>> solve_if_bipartite(const Graph& graph, Meter& meter);

// Ways to find a layout that prove nothing about it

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

// Wide spacings, whose conflicts may be nearly all pairs of seats and so are not listed

/// No more people than this fit into a box, `distance` apart.
double box_capacity(const Box& box, double distance);

/// About how many conflicts a seat has.
double typical_conflicts(std::span<const Point> points, double distance);

/// The seats of a greedy layout at `distance`, and one seat from each square of the given side: the
/// one farthest from the middle. Sorted.
std::vector<Vertex> thinned(std::span<const Point> points, double distance, double side);

}  // namespace qipan::seating
