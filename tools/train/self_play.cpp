#include "train/self_play.hpp"

#include <cmath>

#include "engine/ultimate/levels.hpp"

namespace ttt::train {
namespace {

using ultimate::Move;
using ultimate::State;

/// How much of a position's chance comes from the position after it.
constexpr float lambda = 0.7F;
constexpr int most_random_openers = 6;
/// A search evaluates the bad moves too, so the network must see what follows them.
constexpr int exploring_percent = 12;
constexpr search::Score exploring_noise = 500;

struct Turn {
  State state;
  float chance;
  bool is_best_played;
};

float chance_of(search::Score score) {
  if (search::is_decisive(score)) return score > 0 ? 1 : 0;
  return 1 / (1 + std::exp(-static_cast<float>(score) / search::score_per_logit));
}

Move plausible_move(const State& state, ultimate::Evaluator& evaluator, Random& random) {
  ultimate::MoveList list;
  evaluator.score_moves(state, 0, search::infinite_score, list);
  std::vector<ultimate::RootMove> moves(list.size());
  for (int i = 0; i < list.size(); ++i) moves[i] = {list[i].move, list[i].score};
  return ultimate::best_with_noise(moves, exploring_noise, random);
}

}  // namespace

std::vector<Example> play_game(ultimate::Evaluator& evaluator, ultimate::Search& search,
                               std::uint64_t nodes, Random& random) {
  std::vector<Turn> turns;
  State state;
  for (int openers = 1 + random.below(most_random_openers); !state.is_over(); --openers) {
    Budget budget = Budget::of_nodes(nodes);
    const ultimate::RootMove best = search.best_move(state, budget, state.open_squares());
    Move move = best.move;
    if (openers > 0) {
      move = Move::of_cell(random.pick(state.legal_cells()));
    } else if (random.happens(exploring_percent)) {
      move = plausible_move(state, evaluator, random);
    }
    turns.push_back({state, chance_of(best.score), move == best.move});
    state = state.after(move);
  }

  std::vector<Example> examples;
  float later = state.winner() ? static_cast<float>(state.winner() == state.to_move()) : 0.5F;
  for (; !turns.empty(); turns.pop_back()) {
    const Turn& turn = turns.back();
    later = turn.is_best_played ? std::lerp(turn.chance, 1 - later, lambda) : turn.chance;
    if (!turn.state.has_winning_move()) examples.push_back({turn.state, later});
  }
  return examples;
}

}  // namespace ttt::train
