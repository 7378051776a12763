// Counts and lists the winning moves of a position, whatever method values them.
//
// Away from the ends of a long run both remainders are periodic, so whether a move wins depends
// only on its place modulo the period: one period is tried, and stands for all the others. A run
// costs O(preperiod + period) trials for each number of stones that a move may take, or O(length)
// without a period.
#pragma once

#include <functional>
#include <span>

#include "core/budget.hpp"
#include "game/heap.hpp"

namespace qipan::game {

/// Whether it wins to leave these two open heaps in place of one; 0 is no heap.
using MoveTest = std::function<bool(std::uint64_t left, std::uint64_t right)>;
/// What every method comes down to: the test for the heap with this index.
using Valuation = std::function<MoveTest(std::size_t)>;

/// Fills in the moves and their count. `heaps` has one heap for each run of the analysis' position,
/// and the tests must repeat with its period, if it has one.
void find_winning_moves(std::span<const Heap> heaps, const Valuation& valuation, Analysis& analysis,
                        Budget& budget);

}  // namespace qipan::game
