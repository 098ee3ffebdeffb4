#include "rules/set_up.hpp"

#include <algorithm>

namespace ttt {

Result<Position, SetUpError> set_up(Rules rules, Mark mover, std::span<const Cell> movers,
                                    std::span<const Cell> opponents) {
  std::vector<Move> moves;
  for (std::size_t ago = std::max(movers.size(), opponents.size()); ago > 0; --ago) {
    for (const std::span<const Cell> cells : {movers, opponents}) {
      const Move move = ago <= cells.size() ? Move(cells[cells.size() - ago]) : pass;
      if (move != pass || !moves.empty()) moves.push_back(move);
    }
  }

  Position position(rules, moves.size() % 2 == 0 ? mover : other(mover));
  for (const Move move : moves) {
    if (position.is_finished()) break;
    if (const auto error = position.check(move)) return SetUpError{*error, move};
    position.play(move);
  }
  return position;
}

}  // namespace ttt
