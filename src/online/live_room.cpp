#include "online/live_room.hpp"

#include <utility>

#include "online/log.hpp"
#include "online/presence.hpp"
#include "online/visitor_limits.hpp"
#include "protocol/room_save.hpp"

namespace ttt {

void LiveRoom::enter(job::Enter entry) {
  audience_.visitors().push_back({entry.client, entry.key, entry.presence, entry.variants});
  if (entry.new_room) creator_ = std::move(entry);
  // The visitor may have taken a seat or made a move on another node, which this copy lacks.
  invalidate();
}

void LiveRoom::run_game(job::RunGame game) {
  tournament_game_ = std::move(game);
  has_reported_ = false;
  // A room that could not be read must be found so again, or it would be taken for a missing one.
  if (!room_) invalidate();
}

bool LiveRoom::can_unload(NodeId node) const {
  // An unconfirmed write may have recorded that a player is here.
  return audience_.visitors().empty() && !tournament_game_ && !has_unconfirmed_write() &&
         (!room_ || is_presence_current(*room_, audience_.visitors(), node));
}

bool LiveRoom::load(const std::string* state, OutgoingMessages& messages) {
  room_.reset();
  if (state == nullptr) {
    if (!creator_ && !tournament_game_) {
      audience_.disconnect_all(ErrorCode::NoSuchRoom, "there is no such room, or it has expired",
                               messages);
    }
    return false;
  }

  auto room = read_room(*state);
  if (room) {
    room_ = std::move(*room);
    return true;
  }
  audience_.disconnect_all(room.error(), "room", ErrorCode::DamagedRoom, messages);
  // Its players must not wait for ever. A newer version's room is left to that version's nodes.
  if (tournament_game_ && room.error().kind == SaveError::Kind::Damaged) report(GameOutcome{});
  creator_.reset();
  tournament_game_.reset();
  return false;
}

std::optional<std::string> LiveRoom::draft(const NodeContext& context, OutgoingMessages& messages) {
  draft_ = room_ ? room_ : create(context.now, messages);
  if (!draft_) return std::nullopt;
  bool has_changed = !room_;

  const Visitors& visitors = audience_.visitors();
  const auto has_seat = [&](const SeatKey& key) { return draft_->seat_of(key).has_value(); };
  audience_.turn_away(reject_outdated_visitors(visitors, *draft_), messages);
  audience_.turn_away(reject_excess_visitors(visitors, has_seat, max_watchers_), messages);

  for (auto& [sender, command, answer] : audience_.requests()) {
    const CommandResult result = apply_command(*draft_, sender.key, command, context.now);
    answer = ack_message(command.id, result.refusal);
    has_changed |= result.has_changed;
  }
  if (tournament_game_ && tournament_game_->order.must_stop)
    has_changed |= call_off(*draft_, CallOff::Stopped);
  has_changed |= update_presence(*draft_, visitors, context);
  has_changed |= advance(*draft_, presence_of(player_views(*draft_, context)), context.now);
  if (has_changed) return write_room(*draft_);
  draft_.reset();
  return std::nullopt;
}

void LiveRoom::publish(const NodeContext& context, OutgoingMessages& messages) {
  if (draft_) room_ = std::exchange(draft_, std::nullopt);
  creator_.reset();
  audience_.send_answers(messages);
  if (!room_) return;
  deadline_ = deadline(*room_, context.now).value_or(Instant::max());
  broadcaster_.broadcast(id(), *room_, audience_.visitors(), context, messages);

  const std::optional<GameOutcome> outcome = outcome_of(*room_);
  if (tournament_game_ && (outcome || !has_reported_)) report(outcome);
}

void LiveRoom::abandon(OutgoingMessages& messages) {
  audience_.abandon(messages);
  creator_.reset();
  draft_.reset();
}

std::optional<Room> LiveRoom::create(Instant now, OutgoingMessages& messages) {
  if (tournament_game_) return new_tournament_room(tournament_game_->order, now);
  if (!creator_) return std::nullopt;
  if (creator_->may_create()) {
    const RoomOptions& options = *creator_->new_room;
    return new_room({creator_->key, options.character}, options.board, options.clock, now);
  }
  log_throttled("Refused a room: over --max-new-rooms");
  audience_.disconnect_all(ErrorCode::TooManyRooms,
                           "too many rooms have been made from this address in the last hour",
                           messages);
  return std::nullopt;
}

void LiveRoom::report(std::optional<GameOutcome> outcome) {
  next_jobs_.push_back(
      {tournament_game_->tournament, job::ReportGame{tournament_game_->game, outcome}});
  has_reported_ = true;
  if (outcome) tournament_game_.reset();
}

}  // namespace ttt
