// Who are neighbours in a room, and how they sit.
#pragma once

#include "seat/exam/hall.hpp"

namespace qipan::seating {

/// The seats of two neighbours; `first` is the less.
struct Link {
  Vertex first = 0;
  Vertex second = 0;
  Adjacency adjacency = Adjacency::Other;
};

/// All neighbours among people in the `taken` seats of one room, in order. See `kNeighbourReach`.
std::vector<Link> links_among(const Hall& hall, std::span<const Vertex> taken);

}  // namespace qipan::seating
