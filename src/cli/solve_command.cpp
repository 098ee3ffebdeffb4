#include "cli/solve_command.hpp"

#include <fmt/core.h>

#include "cli/json.hpp"
#include "engine/roboto.hpp"
#include "engine/solver/solver.hpp"
#include "host/surroundings.hpp"
#include "rules/notation.hpp"

namespace ttt {
namespace {

/// A desktop can spare more than the page, and the longest proofs need it.
constexpr std::size_t solver_memory = std::size_t{256} << 20U;

using MoveValues = std::vector<std::pair<Cell, Value>>;

struct Answer {
  Solution solution;
  /// Empty unless asked for.
  MoveValues moves;
  std::uint64_t nodes = 0;
};

/// The best move's value is the position's, so either proof may complete the other.
void reconcile(Solution& solution, MoveValues& moves) {
  for (auto& [cell, value] : moves) {
    if (value == Value::Win && solution.value == Value::Unknown) {
      solution.value = value;
      solution.best = cell;
    }
    if (value == Value::Unknown && (cell == solution.best || solution.value == Value::Loss)) {
      value = solution.value;
    }
  }
}

class Analyst {
 public:
  Answer solve(const Position& position, bool all_moves, Budget budget) {
    // A little time is held back, to choose a move in case nothing is proved.
    Answer answer = budget.lend(95, [&](Budget& part) {
      Answer proved{solver_.solve(position, part), {}};
      if (all_moves) proved.moves = solver_.solve_moves(position, part);
      return proved;
    });
    reconcile(answer.solution, answer.moves);
    if (answer.solution.value == Value::Unknown) {
      Random random(0);
      answer.solution.best = roboto_.choose(position, Level::Master, random, budget);
    }
    answer.nodes = budget.nodes();
    return answer;
  }

 private:
  Solver solver_{solver_memory};
  Roboto roboto_;
};

std::string as_json(const Answer& answer) {
  Json json{{"value", to_string(answer.solution.value)},
            {"best", to_string(answer.solution.best)},
            {"nodes", answer.nodes}};
  for (const auto& [cell, value] : answer.moves) json["moves"][to_string(cell)] = to_string(value);
  return to_line(json);
}

/// Such as `win for X, best b2 (31 nodes); win: a2 b2; draw: c1`.
std::string as_text(const Answer& answer, Mark to_move) {
  std::string text = fmt::format("{} for {}, best {} ({} nodes)", to_string(answer.solution.value),
                                 to_string(to_move), to_string(answer.solution.best), answer.nodes);
  for (const Value group : {Value::Win, Value::Draw, Value::Unknown, Value::Loss}) {
    std::string cells;
    for (const auto& [cell, value] : answer.moves) {
      if (value == group) cells += ' ' + to_string(cell);
    }
    if (!cells.empty()) text += fmt::format("; {}:{}", to_string(group), cells);
  }
  return text;
}

}  // namespace

int run_solve(const SolveOptions& options) {
  Analyst analyst;
  return answer_each(options.batch, [&](const Position& position) {
    const Answer answer = analyst.solve(position, options.all_moves, budget_of(options.time));
    return options.batch.json ? as_json(answer) : as_text(answer, position.to_move());
  });
}

}  // namespace ttt
