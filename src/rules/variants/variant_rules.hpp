#pragma once

// What makes one game differ from another. Position asks these questions, and nothing else does.
// A game keeps no state of its own: it reads everything from the position's board and moves.

#include <optional>
#include <string_view>
#include <vector>

#include "rules/position.hpp"

namespace ttt {

/// The standard game. Every other overrides what it changes.
class VariantRules {
 public:
  /// As the notation spells it.
  virtual std::string_view name() const { return "standard"; }
  virtual Shape shape() const { return Shape::classic(); }

  /// Why this game forbids `move`, which is a pass or a cell of the board.
  virtual std::optional<MoveError> check(const Position& position, Move move) const;

  /// The cell whose mark `mark`'s next move takes off the board.
  virtual std::optional<Cell> cell_to_vanish(const Position& position, Mark mark) const;

  /// How the game has ended, if the last move, which was not a pass, has ended it.
  virtual std::optional<Ending> ending(const Position& position) const;

  /// The rows by which the last move has decided the game.
  virtual std::vector<Line> deciding_lines(const Position& position) const;

  /// See Position::is_over.
  virtual bool is_drawn_early(const Position& position) const;

 protected:
  ~VariantRules() = default;
};

const VariantRules& variant_rules(Variant variant);

const VariantRules& reverse_rules();
const VariantRules& ultimate_rules();
const VariantRules& vanishing_rules();

}  // namespace ttt
