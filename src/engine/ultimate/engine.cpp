#include "engine/ultimate/engine.hpp"

#include <algorithm>
#include <optional>

#include "engine/ultimate/endgame.hpp"
#include "engine/ultimate/levels.hpp"
#include "engine/ultimate/search.hpp"

namespace ttt::ultimate {
namespace {

/// With more open squares than this, a short search seldom proves anything.
constexpr int ending_squares = 32;
/// With at least this many, Master varies its play among the moves that are nearly best.
constexpr int opening_squares = 79;
constexpr Score opening_noise = 32;
/// The search that orders the solver's moves gets at most this share of a budget.
constexpr int guide_percent = 30;

/// Makes a score agree with a proof.
Score score_given(Value value, Score score) {
  switch (value) {
    case Value::Win: return std::max(score, search::max_eval);
    case Value::Loss: return std::min(score, -search::max_eval);
    case Value::Draw: return 0;
    case Value::Unknown: break;
  }
  return score;
}

}  // namespace

struct Engine::Parts {
  explicit Parts(std::size_t memory_bytes)
      : search(evaluator, memory_bytes / 2), solver_bytes(memory_bytes / 2) {}

  EndgameSolver& solver() {
    if (!endgame) endgame.emplace(evaluator, search, solver_bytes);
    return *endgame;
  }

  /// Searches on `percent` of the budget, but no deeper than the game can last.
  RootMove guess(const State& state, Budget& budget, int percent, int max_plies = cell_count) {
    const int plies = std::min(max_plies, state.open_squares());
    return budget.lend(percent, [&](Budget& part) { return search.best_move(state, part, plies); });
  }

  /// The position's value, with `favourite` if no move is better.
  SolvedMove prove(const State& state, Move favourite, Budget& budget) {
    SolvedMove best{favourite.cell(), solver().value_of(state, favourite, budget)};
    state.for_each_move([&](Move move) {
      while (best.value < Value::Win) {
        const Value goal = best.value == Value::Loss ? Value::Draw : Value::Win;
        const bool is_better = solver().reaches(state, move, goal, budget);
        if (budget.is_spent()) best.value = Value::Unknown;
        if (budget.is_spent() || !is_better) break;
        best = {move.cell(), goal};
      }
    });
    return best;
  }

  /// Gives each move an equal share of the budget, in rounds, so that a hard one starves no other.
  void prove_each(const State& state, std::vector<SolvedMove>& moves, Budget& budget) {
    const auto is_open = [](const SolvedMove& move) { return move.value == Value::Unknown; };
    for (std::uint64_t nodes = 1000; !budget.is_spent() && std::ranges::any_of(moves, is_open);
         nodes *= 2) {
      for (SolvedMove& move : moves) {
        if (!is_open(move)) continue;
        move.value = budget.lend_nodes(nodes, [&](Budget& part) {
          return solver().value_of(state, Move::of_cell(move.cell), part);
        });
      }
    }
  }

  Analysis analysis_of(const State& state, const RootMove& root, Value value) const {
    Analysis analysis{root.move.cell(), score_given(value, root.score), value, {}, root.depth};
    State next = state;
    for (std::optional<Move> move = root.move; move; move = search.remembered_move(next)) {
      analysis.line.push_back(move->cell());
      next = next.after(*move);
    }
    return analysis;
  }

  Evaluator evaluator{trained_weights()};
  Search search;
  std::size_t solver_bytes;
  std::optional<EndgameSolver> endgame;
};

bool is_ending(const State& state) { return state.open_squares() <= ending_squares; }

Engine::Engine(std::size_t memory_bytes) : memory_bytes_(memory_bytes) {}
Engine::Engine(Engine&& other) noexcept = default;
Engine& Engine::operator=(Engine&& other) noexcept = default;
Engine::~Engine() = default;

Engine::Parts& Engine::parts() {
  if (!parts_) parts_ = std::make_unique<Parts>(memory_bytes_);
  return *parts_;
}

int Engine::choose(const State& state, Level level, Random& random, Budget& budget) {
  if (level == Level::Hard) return hard_move(state, parts().search, random, budget).cell();
  if (level == Level::Medium) return medium_move(state, random).cell();
  if (level == Level::Easy) return easy_move(state, random).cell();
  if (level == Level::Beginner) return beginner_move(state, random).cell();
  if (level == Level::Playmate) return playmate_move(state, random).cell();

  if (const std::vector<int> cells = state.legal_cells(); cells.size() == 1) return cells[0];
  if (state.open_squares() < opening_squares) return search(state, budget).cell;
  return best_with_noise(parts().search.all_moves(state, budget, cell_count), opening_noise, random)
      .cell();
}

Analysis Engine::search(const State& state, Budget& budget, int max_plies) {
  const std::uint64_t nodes_before = budget.nodes();
  RootMove root = parts().guess(state, budget, is_ending(state) ? guide_percent : 100, max_plies);
  SolvedMove proof;
  if (is_ending(state) || search::is_decisive(root.score)) {
    proof = budget.lend(50, [&](Budget& part) { return parts().prove(state, root.move, part); });
  }
  if (proof.value != Value::Unknown) {
    if (proof.cell != root.move.cell()) root = {Move::of_cell(proof.cell), 0, root.depth};
  } else if (is_ending(state)) {
    const RootMove again = parts().guess(state, budget, 100, max_plies);
    if (again.depth >= root.depth || search::is_decisive(again.score)) root = again;
  }
  Analysis analysis = parts().analysis_of(state, root, proof.value);
  analysis.nodes = budget.nodes() - nodes_before;
  return analysis;
}

std::optional<Analysis> Engine::iterate(const State& state, const Iteration& iteration,
                                        Budget& budget) {
  std::vector<RootMove> moves = parts().search.start(state, budget);
  std::erase_if(moves, [&](const RootMove& root) {
    return std::ranges::count(iteration.skipped, root.move.cell()) > 0;
  });
  const auto first = std::ranges::find_if(
      moves, [&](const RootMove& root) { return root.move.cell() == iteration.first; });
  const bool has_first = first != moves.end();
  if (has_first) std::rotate(moves.begin(), first, first + 1);
  if (iteration.plies > 1) {
    parts().search.deepen(state, moves, iteration.plies,
                          has_first ? iteration.expected : moves[0].score);
  }
  if (budget.is_spent()) return std::nullopt;
  return parts().analysis_of(state, moves[0], Value::Unknown);
}

SolvedMove Engine::solve(const State& state, Budget& budget) {
  return parts().prove(state, parts().guess(state, budget, guide_percent).move, budget);
}

std::vector<SolvedMove> Engine::solve_moves(const State& state, Budget& budget) {
  budget.lend(guide_percent, [&](Budget& part) {
    return parts().search.all_moves(state, part, state.open_squares());
  });
  std::vector<SolvedMove> moves;
  for (const int cell : state.legal_cells()) moves.push_back({cell});
  parts().prove_each(state, moves, budget);
  return moves;
}

}  // namespace ttt::ultimate
