#include "arena/bot_opponent.hpp"

#include <fmt/format.h>

#include "arena/arena_game.hpp"
#include "arena/interrupt_handler.hpp"
#include "rules/notation.hpp"

namespace ttt {
namespace {

bool is_one_move_on(const Position& earlier, Position position) {
  if (position.moves().empty()) return false;
  position.undo();
  return position == earlier;
}

}  // namespace

BotOpponent::BotOpponent(const BotCommand& command, const MoveLimits& limits)
    : name_(command.name()), player_(make_program_player(command, limits)) {}

void BotOpponent::start(const Position& position) {
  const InterruptHandler handler;
  player_->end_game();
  known_.reset();
  if (const auto forfeit = player_->begin_game(position.rules(), Random(0)))
    fail(*forfeit, position);
}

Cell BotOpponent::choose(const Position& position) {
  if (known_ && !is_one_move_on(*known_, position)) start(position);
  const InterruptHandler handler;
  if (!known_) {
    if (const auto forfeit = catch_up(position)) fail(*forfeit, position);
  }
  const auto cell = player_->choose(position);
  if (!cell) fail(cell.error(), position);
  known_ = position;
  if (const auto forfeit = play_if_legal(*cell, *known_)) fail(*forfeit, position);
  return *cell;
}

std::optional<Forfeit> BotOpponent::catch_up(const Position& position) {
  Position earlier = position.start();
  for (const Move move : position.moves()) {
    if (earlier.to_move() == position.to_move() && move != pass) {
      const auto cell = player_->choose_in_opening(earlier, *move);
      if (!cell) return cell.error();
      if (*cell != *move) {
        return Forfeit{"cannot go on after an undo, since it ignores the list of legal moves"};
      }
    }
    earlier.play(move);
  }
  return std::nullopt;
}

void BotOpponent::fail(const Forfeit& forfeit, const Position& position) const {
  const bool may_speak_another = position.rules().variant() == Variant::Ultimate && !known_;
  throw Failure(
      fmt::format("{} {}. {}The game so far: {}", name_, forfeit.cause,
                  may_speak_another ? "On Ultimate a bot must speak CodinGame's turn format. " : "",
                  to_string(position)));
}

}  // namespace ttt
