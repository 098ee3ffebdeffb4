#include "coach/examples.hpp"

#include <algorithm>

#include "coach/random_board.hpp"
#include "engine/solver/solver.hpp"

namespace ttt::coach {
namespace {

/// Whether some move with this value is not among the cells that `choice` offers.
bool rejects_move_of(Value value, const Position& position, const RuleChoice& choice) {
  Budget budget = Budget::unlimited();
  return std::ranges::any_of(Solver().solve_moves(position, budget), [&](const auto& move) {
    return move.second == value && std::ranges::count(choice.cells, move.first) == 0;
  });
}

/// Whether the position shows the rule clearly, with nothing else on the board to explain the move.
bool is_clear_example(const Position& position, const RuleChoice& choice) {
  const std::vector<Cell> blocks = finishing_cells(position.board(), Mark::X);
  switch (choice.rule) {
    case Rule::Block:
    case Rule::SometimesBlock: return blocks.size() == 1 && choice.cells == blocks;
    case Rule::FastestWin: return rejects_move_of(Value::Win, position, choice);
    case Rule::NeverLose: {
      Budget budget = Budget::unlimited();
      return blocks.empty() && Solver().solve(position, budget).value == Value::Draw &&
             rejects_move_of(Value::Loss, position, choice);
    }
    case Rule::Trap: return blocks.empty() && rejects_move_of(Value::Draw, position, choice);
    default: return blocks.empty();
  }
}

std::vector<Row> rows_showing(Rule rule, const Position& position, Cell cell) {
  switch (rule) {
    case Rule::Any:
    case Rule::Edge: return {};
    case Rule::Centre:
    case Rule::Corner:
    case Rule::Trap: return rows_started(position.board(), cell, Mark::O);
    default: return explain(position, cell, rule == Rule::FastestWin).rows;
  }
}

}  // namespace

std::optional<RuleExample> example_of(Level level, Rule rule, Random& random) {
  if (std::ranges::count(rules_of(level), rule) == 0) return std::nullopt;
  for (int tries = 0;; ++tries) {
    // Starts with few marks, and allows more only if no example turns up.
    const int marks = 1 + random.below(std::min(4 + tries / 100, 7));
    RandomBoard random_board(Shape::classic(), random);
    random_board.add_anywhere(Mark::O, marks / 2).add_anywhere(Mark::X, marks - marks / 2);
    const std::optional<Position> position = random_board.position(Mark::O);
    if (!position) continue;
    RuleChoice choice = classic_choice(*position, level, random);
    if (choice.rule != rule || !is_clear_example(*position, choice)) continue;
    const Cell chosen = random.pick(choice.cells);
    return RuleExample{*position, std::move(choice.cells), chosen,
                       rows_showing(rule, *position, chosen)};
  }
}

}  // namespace ttt::coach
