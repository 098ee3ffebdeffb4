#include "coach/budget_split.hpp"

namespace ttt::coach {

int percent_for_proofs(Shape shape) { return shape.cell_count() <= 49 ? 80 : 35; }

bool pay_for_set_up(const Position& position, Budget& budget) {
  int nodes = position.shape().cell_count() / 8 + position.board().mark_count() / 2;
  while (nodes > 0 && budget.spend()) --nodes;
  return nodes == 0;
}

}  // namespace ttt::coach
