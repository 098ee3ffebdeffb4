#include "arena/bout.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "arena/interruption.hpp"
#include "gomocup/words.hpp"
#include "host/surroundings.hpp"

namespace ttt {
namespace {

std::optional<Forfeit> take_turn(Entrant& entrant, Position& position) {
  const Millis began = steady_time();
  const auto cell = entrant.contestant->choose(position);
  if (!cell) return cell.error();

  const Millis used = steady_time() - began;
  ++entrant.moves;
  entrant.total_time += used;
  entrant.longest_time = std::max(entrant.longest_time, used);

  if (const std::optional<MoveError> error = position.check(*cell)) {
    return Forfeit{fmt::format("played {}, which is {}", gomocup::to_point(*cell),
                               error == MoveError::CellTaken ? "taken" : "off the board")};
  }
  position.play(*cell);
  return std::nullopt;
}

Bout play_out(Position position, Entrant& x, Entrant& o, Random random) {
  const auto entrant = [&](Mark mark) -> Entrant& { return mark == Mark::X ? x : o; };
  for (const Mark mark : {Mark::X, Mark::O}) {
    const auto forfeit =
        entrant(mark).contestant->begin_game(position.shape(), Random(random.next()));
    if (forfeit) return {position, other(mark), forfeit};
  }
  while (!position.is_finished() && position.board().has_open_line()) {
    throw_if_interrupted();
    const Mark mark = position.to_move();
    if (const auto forfeit = take_turn(entrant(mark), position))
      return {position, other(mark), forfeit};
  }
  return {position, position.winner()};
}

}  // namespace

Bout play_bout(const Position& opening, Entrant& x, Entrant& o, Random random) {
  Bout bout = play_out(opening, x, o, random);
  x.contestant->end_game();
  o.contestant->end_game();
  return bout;
}

std::string describe(const Bout& bout, const Entrant& x, const Entrant& o) {
  std::string winner = x.name + " (X)";
  std::string loser = o.name + " (O)";
  if (!bout.winner) return fmt::format("{} drew with {}", winner, loser);
  if (bout.winner == Mark::O) std::swap(winner, loser);
  return fmt::format("{} beat {}{}", winner, loser,
                     bout.forfeit ? " by forfeit: it " + bout.forfeit->cause : "");
}

}  // namespace ttt
