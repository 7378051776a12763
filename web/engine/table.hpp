// A game under way, as the page plays it: a move takes some places, whatever the game.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "json.hpp"
#include "qipan/position.hpp"
#include "question.hpp"

namespace qipan::web {

/// In reading order. A stone's place is its row and its number, both from 0.
using Places = std::vector<Cell>;

class Table {
 public:
  struct Choice {
    Places move;
    std::optional<bool> wins;  ///< Empty if a limit came first.
  };

  virtual ~Table() = default;

  virtual std::optional<Player> winner() const = 0;
  virtual Places free_places() const = 0;
  virtual std::vector<Places> legal_moves() const = 0;
  /// Throws `Error` for one that is not legal.
  virtual void play(const Places& move) = 0;
  virtual void undo() = 0;

  virtual Choice advise(const Limits& limits) const = 0;
  /// An outcome; `moverWins` and `nimber` where proved; and `parts`, each with its own `nimber`.
  virtual Json values(const Limits& limits) const = 0;
  /// The partner of a place under the mirror strategy, if this game has one.
  virtual std::optional<Cell> image_of(Cell place) const = 0;
};

std::unique_ptr<Table> stones_table(Question& question);
std::unique_ptr<Table> cram_table(Question& question);

}  // namespace qipan::web
