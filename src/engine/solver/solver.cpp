#include "engine/solver/solver.hpp"

#include <algorithm>
#include <array>
#include <cassert>

#include "engine/solver/draw_prover.hpp"
#include "engine/solver/field.hpp"
#include "engine/solver/moves.hpp"
#include "engine/solver/proof_search.hpp"

namespace ttt {
namespace {

using solver::Allowance;
using solver::Answer;
using solver::no_cell;
using solver::Verdict;

/// Nobody can tell which question will be the easy one, so they take turns of growing length:
/// calls `turn(nodes)` until it says that it is done or the budget is spent.
template <class Turn>
void take_turns(Budget& budget, Turn turn) {
  constexpr std::uint64_t longest = std::uint64_t{1} << 40;
  std::uint64_t nodes = 256;
  while (!turn(nodes) && !budget.is_spent()) nodes = std::min(2 * nodes, longest);
}

/// The two questions that make a value, each for the side to move.
struct Inquiry {
  std::optional<Answer> wins;
  std::optional<Answer> holds;

  Value value() const {
    if (wins && wins->succeeds) return Value::Win;
    if (holds && !holds->succeeds) return Value::Loss;
    return wins && holds ? Value::Draw : Value::Unknown;
  }
};

}  // namespace

std::string_view to_string(Value value) {
  constexpr std::array<std::string_view, 4> names{"loss", "draw", "win", "unknown"};
  return names[static_cast<std::size_t>(value)];
}

/// The provers for one shape of board, and the position that they work on.
class Solver::Search {
 public:
  Search(Shape shape, std::size_t memory_bytes)
      : field(shape), draws_(field, memory_bytes / 2), proofs_(field, draws_, memory_bytes / 2) {}

  /// One turn of about `nodes` at whether `attacker` can force a win.
  std::optional<Answer> ask(Mark attacker, Mark to_move, Budget& budget, std::uint64_t nodes) {
    const Allowance all(budget);
    const solver::Defence defence = draws_.prove(field, attacker, to_move, all.at_most(nodes));
    if (defence.verdict == Verdict::Holds) return Answer{to_move != attacker, defence.move};
    // A win in the real game is a win in the blockade too, and seldom the easier one to prove.
    if (defence.verdict == Verdict::Unknown) nodes /= 8;
    return proofs_.prove(attacker, to_move, all.at_most(nodes));
  }

  /// Asks until there is an answer or the budget is spent.
  std::optional<Answer> settle(Mark attacker, Mark to_move, Budget& budget) {
    std::optional<Answer> answer;
    take_turns(budget, [&](std::uint64_t nodes) {
      answer = ask(attacker, to_move, budget, nodes);
      return answer.has_value();
    });
    return answer;
  }

  /// One turn at each question that is still open.
  Value pursue(Inquiry& inquiry, Mark to_move, Budget& budget, std::uint64_t nodes) {
    if (!inquiry.wins) inquiry.wins = ask(to_move, to_move, budget, nodes);
    if (!inquiry.holds && inquiry.value() == Value::Unknown) {
      inquiry.holds = ask(other(to_move), to_move, budget, nodes);
    }
    return inquiry.value();
  }

  Cell cell_of(const std::optional<Answer>& answer, Mark to_move) const {
    const bool has_move = answer && answer->move != no_cell;
    return field.shape().cell_at(has_move ? answer->move : solver::likeliest_move(field, to_move));
  }

  solver::Field field;

 private:
  solver::DrawProver draws_;
  solver::ProofSearch proofs_;
};

Solver::Solver(std::size_t memory_bytes) : memory_bytes_(memory_bytes) {}
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

Solver::Search& Solver::search_at(const Position& position) {
  assert(!position.is_finished());
  if (!search_ || search_->field.shape() != position.shape()) {
    search_ = std::make_unique<Search>(position.shape(), memory_bytes_);
  }
  search_->field.set_up(position.board());
  return *search_;
}

Solution Solver::solve(const Position& position, Budget& budget) {
  Search& search = search_at(position);
  const Mark mover = position.to_move();
  Inquiry inquiry;
  take_turns(budget, [&](std::uint64_t nodes) {
    return search.pursue(inquiry, mover, budget, nodes) != Value::Unknown;
  });
  const Value value = inquiry.value();
  return {value, search.cell_of(value == Value::Win ? inquiry.wins : inquiry.holds, mover)};
}

std::vector<std::pair<Cell, Value>> Solver::solve_moves(const Position& position, Budget& budget) {
  Search& search = search_at(position);
  const Mark mover = position.to_move();
  std::vector<std::pair<Cell, Value>> values;
  for (const Cell cell : position.board().empty_cells()) {
    const bool wins = position.board().completes_line(cell, mover);
    values.emplace_back(cell, wins ? Value::Win : Value::Unknown);
  }
  std::vector<Inquiry> replies(values.size());
  take_turns(budget, [&](std::uint64_t nodes) {
    bool is_done = true;
    for (std::size_t index = 0; index < values.size() && !budget.is_spent(); ++index) {
      auto& [cell, value] = values[index];
      if (value != Value::Unknown) continue;
      search.field.play(position.shape().index_of(cell), mover);
      value = opposite(search.pursue(replies[index], other(mover), budget, nodes));
      search.field.undo(position.shape().index_of(cell));
      is_done = is_done && value != Value::Unknown;
    }
    return is_done;
  });
  return values;
}

std::optional<Cell> Solver::winning_move(const Position& position, Budget& budget) {
  Search& search = search_at(position);
  const Mark mover = position.to_move();
  const auto answer = search.settle(mover, mover, budget);
  if (!answer || !answer->succeeds) return std::nullopt;
  return search.cell_of(answer, mover);
}

std::optional<Cell> Solver::safe_move(const Position& position, Cell favourite, Budget& budget) {
  Search& search = search_at(position);
  const Mark mover = position.to_move();
  if (position.board().completes_line(favourite, mover)) return favourite;

  // Some safe move comes first: that is the easier proof, and the one that must not be missed.
  const auto holds =
      budget.lend(75, [&](Budget& part) { return search.settle(other(mover), mover, part); });
  if (holds && !holds->succeeds) return std::nullopt;
  const std::optional<Cell> fallback =
      holds ? std::optional(search.cell_of(holds, mover)) : std::nullopt;
  if (fallback == favourite) return favourite;

  search.field.play(position.shape().index_of(favourite), mover);
  const auto punished = search.settle(other(mover), other(mover), budget);
  return punished && !punished->succeeds ? favourite : fallback;
}

}  // namespace ttt
