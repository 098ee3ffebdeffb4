#include "tune/self_play.hpp"

#include <cstdlib>

namespace ttt::tune {
namespace {

/// An opening whose score is further from zero than this is too unbalanced to learn from.
constexpr search::Score max_opening_edge = search::score_per_logit;
/// A game this long is called a draw.
constexpr int max_marks = 140;
/// Root noise, so that the games also contain the slightly worse moves that a search must evaluate.
constexpr search::Score noise = 20;

/// A few marks scattered around some cell, which may be near an edge.
Position random_opening(Shape shape, Random& random) {
  const Cell centre{2 + random.below(shape.width() - 4), 2 + random.below(shape.height() - 4)};
  const int spread = 2 + random.below(3);
  const int marks = 2 + random.below(6);
  const auto offset = [&] { return random.below(2 * spread + 1) - spread; };

  Position opening(shape);
  while (opening.board().mark_count() < marks) {
    const Cell cell{centre.column + offset(), centre.row + offset()};
    if (!opening.check(cell)) opening.play(cell);
    if (opening.is_finished()) opening.undo();
  }
  return opening;
}

}  // namespace

GameRecord play_game(Shape shape, std::uint64_t nodes_per_move, search::Engine& engine,
                     Random& random) {
  const auto think = [&](const Position& position) {
    Budget budget = Budget::of_nodes(nodes_per_move);
    return engine.choose(position, {.root_noise = noise}, random, budget);
  };

  GameRecord game{random_opening(shape, random), {}};
  while (std::abs(think(game.end).score) > max_opening_edge)
    game.end = random_opening(shape, random);

  while (!game.end.is_over() && game.end.board().mark_count() < max_marks) {
    const search::Choice choice = think(game.end);
    game.end.play(choice.cell);
    game.scores.push_back(choice.score);
  }
  return game;
}

}  // namespace ttt::tune
