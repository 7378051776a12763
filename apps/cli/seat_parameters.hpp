// The flags that `seat` and `check seat` share.
#pragma once

#include "messages/cli_seat.hpp"
#include "parameters.hpp"

namespace qipan::cli {

inline std::vector<Parameter> seat_parameters(std::initializer_list<Parameter> more) {
  return joined({{"ROOMS...", "", msg::help_rooms},
                 {"--rule", "RULE", msg::help_rule},
                 {"--min-distance", "D", msg::help_min_distance},
                 {"--walkways", "", msg::help_walkways},
                 {"--no-walkways", "", msg::help_no_walkways},
                 {"--people", "N", msg::help_people},
                 {"--roster", "FILE", msg::help_roster},
                 {"--id-column", "COLUMNS", msg::help_id_column},
                 {"--name-column", "COLUMNS", msg::help_name_column},
                 {"--pin-column", "COLUMN", msg::help_pin_column},
                 {"--no-header", "", msg::help_no_header},
                 {"--sheet", "NAME", msg::help_sheet},
                 {"--fill", "HOW", msg::help_fill},
                 {"--spare", "N", msg::help_spare},
                 {"--apart", "COLUMN", msg::help_apart},
                 {"--show", "COLUMNS", msg::help_show},
                 {"--pitch", "X,Y", msg::help_pitch},
                 {"--labels", "HOW", msg::help_labels},
                 {"--broken", "SEAT", msg::help_broken},
                 {"--keep", "PLAN", msg::help_keep},
                 {"--mended", "SEAT", msg::help_mended},
                 kMissing,
                 kCells,
                 kSpaced,
                 {"--room-form", "FORM", msg::help_room_form},
                 {"--room-sheet", "NAME", msg::help_room_sheet}},
                more);
}

}  // namespace qipan::cli
