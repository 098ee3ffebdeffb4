#include "online/live_room.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "match/pending.hpp"
#include "online/log.hpp"
#include "online/presence.hpp"
#include "online/visitor_limits.hpp"
#include "protocol/room_save.hpp"

namespace ttt {

void LiveRoom::enter(job::Enter entry) {
  visitors_.push_back({entry.client, entry.key, entry.attention, entry.variants});
  if (entry.new_room) creator_ = std::move(entry);
  // The visitor may have taken a seat or made a move on another node, which this copy lacks.
  invalidate();
}

void LiveRoom::add_command(job::Apply request) {
  const auto sender = std::ranges::find(visitors_, request.client, &Visitor::client);
  if (sender != visitors_.end()) commands_.push_back({*sender, std::move(request.command)});
}

void LiveRoom::leave(ClientId client) {
  std::erase_if(visitors_, [&](const Visitor& visitor) { return visitor.client == client; });
}

bool LiveRoom::can_unload(NodeId node) const {
  // An unconfirmed write may have recorded that a player is here.
  return visitors_.empty() && !has_unconfirmed_write() &&
         (!room_ || is_presence_current(*room_, visitors_, node));
}

bool LiveRoom::load(const std::string* state, OutgoingMessages& messages) {
  room_.reset();
  if (state == nullptr) {
    if (!creator_)
      disconnect_all(ErrorCode::NoSuchRoom, "there is no such room, or it has expired", messages);
    return false;
  }

  auto room = read_room(*state);
  if (room) {
    room_ = std::move(*room);
  } else if (room.error().kind == SaveError::Kind::Newer) {
    // During an upgrade, the client's next try may reach a newer node.
    log_throttled("A room was written by a newer version: upgrade this node");
    disconnect_all(ErrorCode::Unavailable, room.error().message, messages);
  } else {
    log_throttled("A stored room is damaged; it is left as it is");
    disconnect_all(ErrorCode::DamagedRoom, "the stored room is damaged: " + room.error().message,
                   messages);
  }
  return room_.has_value();
}

std::optional<std::string> LiveRoom::draft(const NodeContext& context, OutgoingMessages& messages) {
  draft_ = room_;
  bool has_changed = false;
  if (!draft_ && creator_ && !creator_->may_create()) {
    log_throttled("Refused a room: over --max-new-rooms");
    disconnect_all(ErrorCode::TooManyRooms,
                   "too many rooms have been made from this address in the last hour", messages);
  }
  if (!draft_ && creator_) {
    const RoomOptions& options = *creator_->new_room;
    draft_ =
        new_room({creator_->key, options.character}, options.board, options.clock, context.now);
    has_changed = true;
  }
  if (!draft_) return std::nullopt;

  enforce_visitor_limits(*draft_, messages);
  for (PendingCommand& pending : commands_) {
    const CommandResult result =
        apply_command(*draft_, pending.sender.key, pending.command, context.now);
    pending.refusal = result.refusal;
    has_changed |= result.has_changed;
  }
  has_changed |= update_presence(*draft_, visitors_, context);
  has_changed |= advance(*draft_, presence_of(player_views(*draft_, context)), context.now);
  if (has_changed) return write_room(*draft_);
  draft_.reset();
  return std::nullopt;
}

void LiveRoom::publish(const NodeContext& context, OutgoingMessages& messages) {
  if (draft_) room_ = std::exchange(draft_, std::nullopt);
  creator_.reset();
  for (const PendingCommand& pending : std::exchange(commands_, {})) {
    messages.push_back(
        message_to(pending.sender.client, ack_message(pending.command.id, pending.refusal)));
  }
  if (!room_) return;
  deadline_ = deadline(room_->match, context.now).value_or(Instant::max());
  broadcaster_.broadcast(id(), *room_, visitors_, context, messages);
}

/// Every visitor is disconnected, to try again here or on a healthy node.
void LiveRoom::abandon(OutgoingMessages& messages) {
  constexpr std::string_view cause = "the server cannot reach its database: try again";
  for (const PendingCommand& pending : commands_) {
    messages.push_back(
        error_to(pending.sender.client, ErrorCode::Unavailable, cause, pending.command.id));
  }
  disconnect_all(ErrorCode::Unavailable, cause, messages);
  draft_.reset();
}

void LiveRoom::enforce_visitor_limits(const Room& room, OutgoingMessages& messages) {
  OutgoingMessages rejections = reject_outdated_visitors(visitors_, room);
  std::ranges::move(reject_excess_visitors(visitors_, room, max_watchers_),
                    std::back_inserter(rejections));
  for (OutgoingMessage& rejection : rejections) {
    std::erase_if(commands_, [&](const PendingCommand& pending) {
      return pending.sender.client == rejection.client;
    });
    messages.push_back(std::move(rejection));
  }
}

void LiveRoom::disconnect_all(ErrorCode code, std::string_view cause, OutgoingMessages& messages) {
  for (const Visitor& visitor : std::exchange(visitors_, {})) {
    messages.push_back(closing_error_to(visitor.client, code, cause));
  }
  commands_.clear();
  creator_.reset();
}

}  // namespace ttt
