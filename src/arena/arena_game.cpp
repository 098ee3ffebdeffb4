#include "arena/arena_game.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "arena/codingame.hpp"
#include "arena/interrupt_handler.hpp"
#include "gomocup/parsing.hpp"
#include "host/clock.hpp"
#include "rules/notation.hpp"

namespace ttt {
namespace {

/// Names the move as the program wrote it.
Forfeit forfeit_for(Cell cell, MoveError error, const Position& position) {
  if (!position.rules().is_standard()) {
    return {fmt::format("played {}, which is illegal ({})", codingame::write_move(cell),
                        describe(error, position))};
  }
  return {fmt::format("played {}, which is {}", gomocup::to_point(cell),
                      error == MoveError::CellTaken ? "taken" : "off the board")};
}

std::optional<Forfeit> take_turn(Participant& participant, Position& position) {
  const Millis began = steady_time();
  const auto cell = participant.player->choose(position);
  if (!cell) return cell.error();

  const Millis used = steady_time() - began;
  ++participant.moves;
  participant.total_time += used;
  participant.longest_time = std::max(participant.longest_time, used);

  return play_if_legal(*cell, position);
}

/// Once a program has left the opening, the planned move may be illegal. A random one replaces it.
std::optional<Forfeit> take_opening_turn(ArenaPlayer& player, Position& position, Move planned,
                                         Random& random) {
  if (position.check(planned)) planned = random.pick(position.legal_cells());
  if (planned == pass) {
    position.play(pass);
    return std::nullopt;
  }
  const auto cell = player.choose_in_opening(position, *planned);
  return cell ? play_if_legal(*cell, position) : cell.error();
}

ArenaGame play_out(const Position& opening, Participant& x, Participant& o, Random random) {
  Position position = opening.start();
  const auto participant = [&](Mark mark) -> Participant& { return mark == Mark::X ? x : o; };
  for (const Mark mark : {Mark::X, Mark::O}) {
    const auto forfeit =
        participant(mark).player->begin_game(position.rules(), Random(random.next()));
    if (forfeit) return {opening, other(mark), forfeit};
  }
  for (const Move planned : opening.moves()) {
    if (position.is_finished()) break;
    const Mark mark = position.to_move();
    if (const auto forfeit =
            take_opening_turn(*participant(mark).player, position, planned, random)) {
      return {position, other(mark), forfeit};
    }
  }
  while (!position.is_over()) {
    throw_if_interrupted();
    const Mark mark = position.to_move();
    if (const auto forfeit = take_turn(participant(mark), position))
      return {position, other(mark), forfeit};
  }
  return {position, position.winner()};
}

}  // namespace

std::optional<Forfeit> play_if_legal(Cell cell, Position& position) {
  if (const std::optional<MoveError> error = position.check(cell)) {
    return forfeit_for(cell, *error, position);
  }
  position.play(cell);
  return std::nullopt;
}

ArenaGame play_arena_game(const Position& opening, Participant& x, Participant& o, Random random) {
  ArenaGame game = play_out(opening, x, o, random);
  x.player->end_game();
  o.player->end_game();
  return game;
}

std::string describe(const ArenaGame& game, const Participant& x, const Participant& o) {
  std::string winner = x.name + " (X)";
  std::string loser = o.name + " (O)";
  if (!game.winner) return fmt::format("{} drew with {}", winner, loser);
  if (game.winner == Mark::O) std::swap(winner, loser);
  return fmt::format("{} beat {}{}", winner, loser,
                     game.forfeit ? " by forfeit: it " + game.forfeit->cause : "");
}

}  // namespace ttt
