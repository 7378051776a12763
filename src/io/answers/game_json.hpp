// Answers to games in JSON.
#pragma once

#include "board/answers.hpp"
#include "io/text/text_reader.hpp"

namespace qipan::io {

/// For the moves of stones, or of a placement game. The reader stands at the opening brace.
template <class Claimed>
void read_game_json(TextReader& reader, PlayClaims<Claimed>& claims);

}  // namespace qipan::io
