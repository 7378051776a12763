// Parameters that several commands take.
#pragma once

#include <initializer_list>
#include <vector>

#include "command.hpp"
#include "messages/cli.hpp"
#include "messages/cli_input.hpp"
#include "messages/cli_tile.hpp"

namespace qipan::cli {

inline constexpr Parameter kSummary{"--summary", "", msg::help_summary};
inline constexpr Parameter kTurns{"--turns", "TURNS", msg::help_turns};
inline constexpr Parameter kMissing{"--missing", "ROW,COL", msg::help_missing};
inline constexpr Parameter kCells{"--cells", "CHARS", msg::help_cells};
inline constexpr Parameter kSpaced{"--spaced", "", msg::help_spaced};

inline std::vector<Parameter> joined(std::vector<Parameter> first,
                                     std::initializer_list<Parameter> more) {
  first.insert(first.end(), more);
  return first;
}

/// The problem's parameters, then `more`.
inline std::vector<Parameter> tile_parameters(std::initializer_list<Parameter> more) {
  return joined({{"BOARD", "", msg::help_board, true},
                 kMissing,
                 kCells,
                 kSpaced,
                 {"--window", "T,L,H,W", msg::help_window},
                 {"--order", "ORDER", msg::help_order},
                 {"--pieces", "LIST", msg::help_pieces},
                 kTurns,
                 {"--gaps", "", msg::help_gaps},
                 {"--pack", "", msg::help_pack},
                 {"--count", "", msg::help_count},
                 {"--all", "", msg::help_all},
                 {"--distinct", "", msg::help_distinct}},
                more);
}

}  // namespace qipan::cli
