#include "cli/solve_command.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "cli/json.hpp"
#include "engine/roboto.hpp"
#include "host/memory_limit.hpp"
#include "rules/notation.hpp"

namespace ttt {
namespace {

/// More than the web page uses, because the longest proofs need it.
constexpr std::size_t solver_memory = std::size_t{256} << 20U;

/// A move of unknown value may yet be a win, so it ranks above a draw.
constexpr std::array best_first{Value::Win, Value::Unknown, Value::Draw, Value::Loss};

struct Answer {
  Solution solution;
  /// Empty unless asked for.
  MoveValues moves;
  std::uint64_t nodes = 0;
};

/// A position's value equals its best move's value, so this fills in either one from the other.
void reconcile(Solution& solution, MoveValues& moves) {
  const auto first_with = [&](Value value) {
    return std::ranges::find(moves, value, &MoveValues::value_type::second);
  };
  for (const Value value : best_first) {
    if (solution.value != Value::Unknown || first_with(value) == moves.end()) continue;
    solution.value = value;
    solution.best = first_with(value)->first;
    break;
  }
  for (auto& [cell, value] : moves) {
    if (value == Value::Unknown && (cell == solution.best || solution.value == Value::Loss)) {
      value = solution.value;
    }
  }
}

bool is_proved_to_lose(Cell cell, const MoveValues& moves) {
  return std::ranges::count(moves, std::pair(cell, Value::Loss)) > 0;
}

class PositionSolver {
 public:
  Answer solve(const Position& position, bool all_moves, Budget& budget) {
    // A little time is held back, to choose a move in case nothing is proved.
    Answer answer = budget.lend(95, [&](Budget& part) { return prove(position, all_moves, part); });
    if (answer.solution.value == Value::Unknown) {
      Random random(0);
      const Cell choice = roboto_.choose(position, Level::Master, random, budget);
      if (!is_proved_to_lose(choice, answer.moves)) answer.solution.best = choice;
    }
    answer.nodes = budget.nodes();
    return answer;
  }

 private:
  Answer prove(const Position& position, bool all_moves, Budget& budget) {
    GameEngine& solver = roboto_.engine_for(position.rules());
    if (!all_moves) return {solver.solve(position, budget), {}};
    // Keep time for the moves: many are quick to refute even if the position cannot be solved.
    Solution solution = budget.lend(60, [&](Budget& part) { return solver.solve(position, part); });
    MoveValues moves = solver.solve_moves(position, budget);
    reconcile(solution, moves);
    return {solution, std::move(moves)};
  }

  /// With less memory than they want, the solver and the search keep their shares: 8 to 1.
  std::size_t memory_ = affordable_memory(solver_memory + solver_memory / 8);
  Roboto roboto_{memory_ / 18, memory_ / 9 * 8};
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
  for (const Value group : best_first) {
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
  PositionSolver solver;
  return answer_each(options.batch, [&](const Position& position, Budget& budget) {
    const Answer answer = solver.solve(position, options.all_moves, budget);
    return options.batch.json ? as_json(answer) : as_text(answer, position.to_move());
  });
}

}  // namespace ttt
