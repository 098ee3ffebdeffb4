#include "coach/examples.hpp"

#include <algorithm>

#include "coach/sketch.hpp"
#include "engine/solver/solver.hpp"

namespace ttt::coach {
namespace {

/// Whether a cell that the ruling leaves out has this value.
bool passes_over(Value value, const Position& position, const Ruling& ruling) {
  Budget budget = Budget::unlimited();
  return std::ranges::any_of(Solver().solve_moves(position, budget), [&](const auto& move) {
    return move.second == value && std::ranges::count(ruling.cells, move.first) == 0;
  });
}

/// Whether one can see the rule at work, and not something else that happens to be on the board.
bool is_telling(const Position& position, const Ruling& ruling) {
  const std::vector<Cell> blocks = finishing_cells(position.board(), Mark::X);
  switch (ruling.rule) {
    case Rule::Block:
    case Rule::SometimesBlock: return blocks.size() == 1 && ruling.cells == blocks;
    case Rule::FastestWin: return passes_over(Value::Win, position, ruling);
    case Rule::NeverLose: {
      Budget budget = Budget::unlimited();
      return blocks.empty() && Solver().solve(position, budget).value == Value::Draw &&
             passes_over(Value::Loss, position, ruling);
    }
    case Rule::Trap: return blocks.empty() && passes_over(Value::Draw, position, ruling);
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
    // Boards fill up only for a rule that needs it.
    const int marks = 1 + random.below(std::min(4 + tries / 100, 7));
    Sketch sketch(Shape::classic(), random);
    sketch.scatter(Mark::O, marks / 2).scatter(Mark::X, marks - marks / 2);
    const std::optional<Position> position = sketch.position(Mark::O);
    if (!position) continue;
    Ruling ruling = classic_ruling(*position, level, random);
    if (ruling.rule != rule || !is_telling(*position, ruling)) continue;
    const Cell chosen = random.pick(ruling.cells);
    return RuleExample{*position, std::move(ruling.cells), chosen,
                       rows_showing(rule, *position, chosen)};
  }
}

}  // namespace ttt::coach
