#pragma once

// The engine for Ultimate tic-tac-toe. docs/ultimate.md describes the method.
//
//     ultimate::State state;
//     state.play(40);  // Cells are row * 9 + column.
//     ultimate::Engine engine;
//     Budget budget = Budget::of_nodes(100'000);
//     state.play(engine.search(state, budget).cell);

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "engine/budget.hpp"
#include "engine/search/score.hpp"
#include "engine/solver/solver.hpp"
#include "engine/ultimate/state.hpp"
#include "rules/level.hpp"
#include "rules/random.hpp"

namespace ttt::ultimate {

/// A move, and what it is worth to the side that makes it.
struct Analysis {
  int cell = 0;
  /// Log-odds, or a win or a loss with its distance, as in score.hpp. It is not a proof.
  search::Score score = 0;
  /// The proved outcome of the move, or Unknown.
  Value value = Value::Unknown;
  /// The expected play, starting with `cell`.
  std::vector<int> line;
  /// The plies of the deepest search that was completed.
  int depth = 0;
  /// The nodes of the whole call.
  std::uint64_t nodes = 0;
};

/// One depth of a search, for a caller that deepens it step by step.
struct Iteration {
  int plies = 1;
  /// At least one legal cell must be left.
  std::vector<int> skipped{};
  /// The cell and the score that the depth before gave.
  std::optional<int> first{};
  search::Score expected = 0;
};

/// Whether so few squares are open that a short search may prove the result.
bool is_ending(const State& state);

struct SolvedMove {
  int cell = 0;
  /// For the side that makes the move.
  Value value = Value::Unknown;
};

/// Keeps its tables between calls, so a repeated question gets further. Every call needs a state
/// that is not over, and gives legal moves however little budget is left. The same calls with the
/// same seeds and node budgets, in the same order, give the same answers on every platform.
class Engine {
 public:
  static constexpr std::size_t default_memory = std::size_t{16} << 20;

  /// The hash tables take at most `memory_bytes`, and the evaluation 5 MB more. Nothing is
  /// allocated before it is needed.
  explicit Engine(std::size_t memory_bytes = default_memory);
  Engine(Engine&& other) noexcept;
  Engine& operator=(Engine&& other) noexcept;
  ~Engine();

  /// The cell that `level` plays.
  int choose(const State& state, Level level, Random& random, Budget& budget);

  /// The best move. It stops early at a proof, or at a depth of `max_plies`. A proved value is the
  /// position's value too.
  Analysis search(const State& state, Budget& budget, int max_plies = cell_count);

  /// The best move that is not skipped, with no proof. Nothing if the budget runs out.
  std::optional<Analysis> iterate(const State& state, const Iteration& iteration, Budget& budget);

  /// The position's exact value and a move that keeps it; or Unknown and a guess.
  SolvedMove solve(const State& state, Budget& budget);

  /// Every legal move in reading order, with its exact value or Unknown.
  std::vector<SolvedMove> solve_moves(const State& state, Budget& budget);

 private:
  struct Parts;

  Parts& parts();

  std::size_t memory_bytes_;
  std::unique_ptr<Parts> parts_;
};

}  // namespace ttt::ultimate
