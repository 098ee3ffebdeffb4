#include "engine/solver/solver.hpp"

#include <array>

namespace ttt {

std::string_view to_string(Value value) {
  constexpr std::array<std::string_view, 4> names{"loss", "draw", "win", "unknown"};
  return names[static_cast<std::size_t>(value)];
}

/// Plain minimax.
class Solver::Search {
 public:
  static Solution solve(Position& position, Budget& budget) {
    const std::vector<Cell> cells = position.board().empty_cells();
    for (const Cell cell : cells) {
      if (position.board().completes_line(cell, position.to_move())) return {Value::Win, cell};
    }
    Solution solution{Value::Loss, cells.front()};
    for (const Cell cell : cells) {
      const Value value = value_of(position, cell, budget);
      if (value > solution.value) solution = {value, cell};
      if (value >= Value::Win) break;
    }
    return solution;
  }

  static Value value_of(Position& position, Cell cell, Budget& budget) {
    if (position.board().completes_line(cell, position.to_move())) return Value::Win;
    if (!budget.spend()) return Value::Unknown;
    position.play(cell);
    const Value reply = position.is_finished() ? Value::Draw : solve(position, budget).value;
    position.undo();
    if (reply == Value::Win) return Value::Loss;
    return reply == Value::Loss ? Value::Win : reply;
  }
};

Solver::Solver(std::size_t /*memory_bytes*/) : search_(std::make_unique<Search>()) {}
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): plain minimax has no state.
Solution Solver::solve(const Position& position, Budget& budget) {
  Position copy = position;
  return Search::solve(copy, budget);
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): plain minimax has no state.
std::vector<std::pair<Cell, Value>> Solver::solve_moves(const Position& position, Budget& budget) {
  Position copy = position;
  std::vector<std::pair<Cell, Value>> values;
  for (const Cell cell : position.board().empty_cells()) {
    values.emplace_back(cell, Search::value_of(copy, cell, budget));
  }
  return values;
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): plain minimax has no state.
std::optional<Cell> Solver::winning_move(const Position& position, Budget& budget) {
  const Solution solution = solve(position, budget);
  if (solution.value != Value::Win) return std::nullopt;
  return solution.best;
}

// NOLINTNEXTLINE(readability-convert-member-functions-to-static): plain minimax has no state.
std::optional<Cell> Solver::safe_move(const Position& position, Cell favourite, Budget& budget) {
  Position copy = position;
  const auto is_safe = [](Value value) { return value == Value::Draw || value == Value::Win; };
  if (is_safe(Search::value_of(copy, favourite, budget))) return favourite;
  const Solution solution = solve(position, budget);
  if (!is_safe(solution.value)) return std::nullopt;
  return solution.best;
}

}  // namespace ttt
