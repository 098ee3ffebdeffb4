// The standard game: whoever first makes a row of the winning length, or a longer one, wins.

#include "rules/variants/variant_rules.hpp"

namespace ttt {
namespace {

class StandardRules final : public VariantRules {};

}  // namespace

std::optional<MoveError> VariantRules::check(const Position& /*position*/, Move /*move*/) const {
  return std::nullopt;
}

std::optional<Cell> VariantRules::cell_to_vanish(const Position& /*position*/,
                                                 Mark /*mark*/) const {
  return std::nullopt;
}

std::optional<Ending> VariantRules::ending(const Position& position) const {
  const Mark mover = other(position.to_move());
  const Board& board = position.board();
  const Cell cell = *position.moves().back();
  // #region full
  if (board.completes_line(cell, mover)) return Ending{.winner = mover};
  if (board.is_full()) return Ending{};  // No winner: a draw.
  // #endregion
  return std::nullopt;
}

std::vector<Line> VariantRules::deciding_lines(const Position& position) const {
  return position.board().completed_lines(*position.moves().back(), other(position.to_move()));
}

bool VariantRules::is_drawn_early(const Position& position) const {
  // Children expect to fill a 3x3 board, even when nobody can make a row on it any more.
  return position.shape() != Shape::classic() && !position.board().has_open_line();
}

const VariantRules& variant_rules(Variant variant) {
  switch (variant) {
    case Variant::Vanishing: return vanishing_rules();
    case Variant::Reverse: return reverse_rules();
    case Variant::Ultimate: return ultimate_rules();
    case Variant::Standard: break;
  }
  static constexpr StandardRules rules;
  return rules;
}

}  // namespace ttt
