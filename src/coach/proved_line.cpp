#include "coach/proved_line.hpp"

#include <utility>

#include "coach/resistance.hpp"

namespace ttt::coach {
namespace {

/// Each step to a longer count costs many times the last, so more nodes would seldom help.
constexpr std::uint64_t max_count_nodes = 150'000;
constexpr std::uint64_t max_play_out_nodes = 300'000;
/// What a call is charged at least, so that one that gets nowhere is not repeated for ever.
constexpr std::uint64_t nodes_per_call = 5000;

/// The nodes for finding each move's fastest win or longest resistance: few where the count itself
/// was out of reach, since only the last moves of the line will be short enough.
constexpr std::uint64_t counted_move_nodes = 50'000;
constexpr std::uint64_t uncounted_move_nodes = 1000;

/// A draw has no end to show, and in Vanishing may not end at all.
constexpr std::size_t max_drawn_moves = 9;

}  // namespace

ProvedLine::ProvedLine(const Position& position, Cell cell, Value value)
    : next_(after(position, cell)), value_(value), moves_{cell} {
  if (next_.is_finished()) enough_ = 0;
}

bool ProvedLine::needs_count() const {
  return value_ != Value::Draw && !is_counted() && count_nodes_ < max_count_nodes;
}

bool ProvedLine::needs_play_out() const {
  return !is_played_out_ && play_out_nodes_ < max_play_out_nodes;
}

std::optional<int> ProvedLine::marks() const {
  if (value_ == Value::Draw || !enough_) return std::nullopt;
  return *enough_ + (value_ == Value::Win ? 1 : 0);
}

void ProvedLine::count(GameCoach& coach, Budget& budget) {
  const Mark winner = value_ == Value::Win ? other(next_.to_move()) : next_.to_move();
  const std::uint64_t start = budget.nodes();
  if (!enough_) enough_ = coach.marks_enough(next_, winner, budget);
  while (!is_counted()) {
    const std::optional<bool> wins = coach.wins_within(next_, winner, least_, budget);
    if (!wins) break;
    if (*wins) enough_ = least_;
    if (!*wins) ++least_;
  }
  if (is_counted()) is_played_out_ = false;
  count_nodes_ += budget.nodes() - start + nodes_per_call;
}

void ProvedLine::play_out(GameEngine& engine, GameCoach& coach, Budget& budget) {
  const std::uint64_t start = budget.nodes();
  std::vector<Cell> moves{moves_.front()};
  Position position = next_;
  const auto is_complete = [&] {
    return position.is_over() || (value_ == Value::Draw && moves.size() == max_drawn_moves);
  };
  while (!is_complete()) {
    const std::optional<Cell> cell = next_move(position, engine, coach, budget);
    if (!cell) break;
    moves.push_back(*cell);
    position.play(cell);
  }
  is_played_out_ = is_complete();
  if (is_played_out_ || moves_.size() == 1) moves_ = std::move(moves);
  if (is_played_out_) {
    marks_played_ = (static_cast<int>(moves_.size()) + (value_ == Value::Win ? 1 : 0)) / 2;
  }
  play_out_nodes_ += budget.nodes() - start + nodes_per_call;
}

std::optional<Cell> ProvedLine::next_move(const Position& position, GameEngine& engine,
                                          GameCoach& coach, Budget& budget) const {
  const Solution solution = engine.solve(position, budget);
  if (solution.value == Value::Unknown) return std::nullopt;
  if (const auto urgent = coach.urgent_move(position)) return urgent;

  const bool is_exact = is_counted() || position.shape() == Shape::classic();
  const Cell cell =
      budget.lend_nodes(is_exact ? counted_move_nodes : uncounted_move_nodes, [&](Budget& part) {
        if (solution.value != Value::Loss) return hint_from(position, solution, coach, part).cell;
        const Resistance resistance = longest_resistance(position, coach, part);
        return resistance.is_longest ? resistance.cell : solution.best;
      });
  // A move that was chosen in a hurry could make the line differ from its count.
  return budget.is_spent() ? std::nullopt : std::optional(cell);
}

}  // namespace ttt::coach
