#include "coach/oracle.hpp"

#include <gtest/gtest.h>

#include "support/positions.hpp"

namespace ttt::checker {
namespace {

/// Several times what the tests give the coach for a whole game.
constexpr std::uint64_t nodes_to_confirm = 400'000;

}  // namespace

std::optional<int> marks_to_finish(const Position& position) {
  const Mark mover = position.to_move();
  if (!naive::finishes(position.board(), mover).empty()) return 1;
  for (const Cell cell : naive::forks(position.board(), mover)) {
    if (naive::finishes(played(position, cell).board(), other(mover)).empty()) return 2;
  }
  return std::nullopt;
}

int marks_given_away(const Position& position, Move move) {
  return naive::ending_of(position).marks - naive::ending_after(position, move).marks;
}

bool Oracle::is_exact(const Position& position) {
  return position.shape().cell_count() <= 12 || position.board().empty_cells().size() <= 7;
}

void Oracle::confirm_value(const Position& position, Value claimed) {
  if (claimed == Value::Unknown) return;
  const Value value = value_of(position);
  if (value == Value::Unknown) {
    ++tally_.out_of_reach;
    return;
  }
  ++tally_.confirmed;
  EXPECT_EQ(to_string(claimed), to_string(value)) << to_string(position);
}

void Oracle::confirm_value(const Position& position, Move move, Value claimed) {
  confirm_value(played(position, move), opposite(claimed));
}

std::optional<int> Oracle::marks_after(const Position& position, Move move, Value value) {
  if (is_exact(position)) return naive::ending_after(position, move).marks;
  const Position next = played(position, move);
  if (next.is_finished()) return 1;
  if (value == Value::Loss) return marks_to_finish(next);
  if (naive::finishes(next.board(), position.to_move()).size() > 1) return 2;
  return std::nullopt;
}

Value Oracle::value_of(const Position& position) {
  if (position.winner() || is_exact(position)) return naive::ending_of(position).value;
  if (!naive::finishes(position.board(), position.to_move()).empty()) return Value::Win;
  if (naive::finishes(position.board(), other(position.to_move())).size() > 1) return Value::Loss;
  Budget budget = Budget::of_nodes(nodes_to_confirm);
  return solver_.solve(position, budget).value;
}

Position played(Position position, Move move) {
  position.play(move);
  return position;
}

}  // namespace ttt::checker
