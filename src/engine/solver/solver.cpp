#include "engine/solver/solver.hpp"

#include <algorithm>
#include <cassert>

#include "engine/solver/draw_prover.hpp"
#include "engine/solver/line_board.hpp"
#include "engine/solver/moves.hpp"
#include "engine/solver/proof_search.hpp"

namespace ttt {
namespace {

using solver::Answer;
using solver::no_cell;
using solver::NodeSlice;
using solver::Verdict;

/// Calls `run_slice(nodes)` with a doubling node count, until it returns true or the budget is
/// spent. This interleaves several proofs, since it is not known in advance which one will finish
/// first.
template <class RunSlice>
void run_doubling_slices(Budget& budget, RunSlice run_slice) {
  constexpr std::uint64_t longest = std::uint64_t{1} << 40;
  std::uint64_t nodes = 256;
  while (!run_slice(nodes) && !budget.is_spent()) nodes = std::min(2 * nodes, longest);
}

/// A position's value takes two proofs: whether the side to move wins, and whether it avoids a
/// loss.
struct ValueQuery {
  std::optional<Answer> wins;
  std::optional<Answer> holds;

  Value value() const {
    if (wins && wins->succeeds) return Value::Win;
    if (holds && !holds->succeeds) return Value::Loss;
    return wins && holds ? Value::Draw : Value::Unknown;
  }
};

}  // namespace

/// The provers for one shape of board, and the position that they work on.
class Solver::Search {
 public:
  Search(Shape shape, std::size_t memory_bytes)
      : board(shape), draws_(board, memory_bytes / 2), proofs_(board, draws_, memory_bytes / 2) {}

  /// Gives each prover a slice of up to `nodes` to decide whether `attacker` can force a win.
  std::optional<Answer> prove_slice(Mark attacker, Mark to_move, Budget& budget,
                                    std::uint64_t nodes) {
    const NodeSlice all(budget);
    const solver::Defence defence = draws_.prove(board, attacker, to_move, all.at_most(nodes));
    if (defence.verdict == Verdict::BreakerWins) return Answer{to_move != attacker, defence.move};
    // A real win is also a Maker-Breaker win, which is usually easier to prove. So while that game
    // is undecided, the proof search is unlikely to finish and gets a smaller slice.
    if (defence.verdict == Verdict::Unknown) nodes /= 8;
    return proofs_.prove(attacker, to_move, all.at_most(nodes));
  }

  /// Runs slices until there is an answer or the budget is spent.
  std::optional<Answer> prove(Mark attacker, Mark to_move, Budget& budget) {
    std::optional<Answer> answer;
    run_doubling_slices(budget, [&](std::uint64_t nodes) {
      answer = prove_slice(attacker, to_move, budget, nodes);
      return answer.has_value();
    });
    return answer;
  }

  /// Runs one slice of each proof that `query` still lacks.
  Value advance_query(ValueQuery& query, Mark to_move, Budget& budget, std::uint64_t nodes) {
    if (!query.wins) query.wins = prove_slice(to_move, to_move, budget, nodes);
    if (!query.holds && query.value() == Value::Unknown) {
      query.holds = prove_slice(other(to_move), to_move, budget, nodes);
    }
    return query.value();
  }

  Cell cell_of(const std::optional<Answer>& answer, Mark to_move) const {
    const bool has_move = answer && answer->move != no_cell;
    return board.shape().cell_at(has_move ? answer->move : solver::heuristic_move(board, to_move));
  }

  solver::LineBoard board;

 private:
  solver::DrawProver draws_;
  solver::ProofSearch proofs_;
};

Solver::Solver(std::size_t memory_bytes) : memory_bytes_(memory_bytes) {}
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

Solver::Search& Solver::search_at(const Position& position) {
  assert(position.rules().is_standard() && !position.is_finished());
  if (!search_ || search_->board.shape() != position.shape()) {
    search_ = std::make_unique<Search>(position.shape(), memory_bytes_);
  }
  search_->board.set_up(position.board());
  return *search_;
}

Solution Solver::solve(const Position& position, Budget& budget) {
  Search& search = search_at(position);
  const Mark mover = position.to_move();
  ValueQuery query;
  run_doubling_slices(budget, [&](std::uint64_t nodes) {
    return search.advance_query(query, mover, budget, nodes) != Value::Unknown;
  });
  const Value value = query.value();
  return {value, search.cell_of(value == Value::Win ? query.wins : query.holds, mover)};
}

std::vector<std::pair<Cell, Value>> Solver::solve_moves(const Position& position, Budget& budget) {
  Search& search = search_at(position);
  const Mark mover = position.to_move();
  std::vector<std::pair<Cell, Value>> values;
  for (const Cell cell : position.board().empty_cells()) {
    const bool wins = position.board().completes_line(cell, mover);
    values.emplace_back(cell, wins ? Value::Win : Value::Unknown);
  }
  std::vector<ValueQuery> replies(values.size());
  run_doubling_slices(budget, [&](std::uint64_t nodes) {
    bool is_done = true;
    for (std::size_t index = 0; index < values.size() && !budget.is_spent(); ++index) {
      auto& [cell, value] = values[index];
      if (value != Value::Unknown) continue;
      search.board.play(position.shape().index_of(cell), mover);
      value = opposite(search.advance_query(replies[index], other(mover), budget, nodes));
      search.board.undo(position.shape().index_of(cell));
      is_done = is_done && value != Value::Unknown;
    }
    return is_done;
  });
  return values;
}

std::optional<Cell> Solver::winning_move(const Position& position, Budget& budget) {
  Search& search = search_at(position);
  const Mark mover = position.to_move();
  const auto answer = search.prove(mover, mover, budget);
  if (!answer || !answer->succeeds) return std::nullopt;
  return search.cell_of(answer, mover);
}

std::optional<int> Solver::marks_to_win(const Position& position, Mark winner, Budget& budget) {
  const auto answer = search_at(position).prove(winner, position.to_move(), budget);
  if (!answer || answer->succeeds != (winner == position.to_move())) return std::nullopt;
  return answer->marks;
}

std::optional<Cell> Solver::safe_move(const Position& position, Cell favourite, Budget& budget) {
  Search& search = search_at(position);
  const Mark mover = position.to_move();
  if (position.board().completes_line(favourite, mover)) return favourite;

  // First prove that any safe move exists. That is easier than proving `favourite` safe, and gives
  // a fallback if the budget runs out.
  const auto holds =
      budget.lend(75, [&](Budget& part) { return search.prove(other(mover), mover, part); });
  if (holds && !holds->succeeds) return std::nullopt;
  const std::optional<Cell> fallback =
      holds ? std::optional(search.cell_of(holds, mover)) : std::nullopt;
  if (fallback == favourite) return favourite;

  search.board.play(position.shape().index_of(favourite), mover);
  const auto opponent_wins = search.prove(other(mover), other(mover), budget);
  return opponent_wins && !opponent_wins->succeeds ? favourite : fallback;
}

}  // namespace ttt
