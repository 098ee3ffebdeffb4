#pragma once

#include <optional>
#include <string>
#include <vector>

#include "online/broadcaster.hpp"
#include "online/commit_loop.hpp"
#include "online/visitor.hpp"

namespace ttt {

/// This node's copy of one room, with its visitors on this node and their unanswered commands.
class LiveRoom final : public LiveRecord {
 public:
  LiveRoom(RoomId id, int max_watchers) : LiveRecord(std::move(id)), max_watchers_(max_watchers) {}

  void enter(job::Enter entry);
  /// A command from a client who is not in the room is dropped.
  void add_command(job::Apply request);
  void leave(ClientId client);

  /// The move clock has run out, so the turn must be passed.
  bool is_past_deadline(Instant now) const { return now >= deadline_; }
  /// Nobody is here, and the stored room does not say otherwise.
  bool can_unload(NodeId node) const;

 private:
  struct PendingCommand {
    Visitor sender;
    RoomCommand command;
    /// The answer from the latest draft.
    std::optional<Refusal> refusal{};
  };

  bool load(const std::string* state, OutgoingMessages& messages) override;
  std::optional<std::string> draft(const NodeContext& context, OutgoingMessages& messages) override;
  void publish(const NodeContext& context, OutgoingMessages& messages) override;
  void abandon(OutgoingMessages& messages) override;

  void enforce_visitor_limits(const Room& room, OutgoingMessages& messages);
  void disconnect_all(ErrorCode code, std::string_view cause, OutgoingMessages& messages);

  int max_watchers_;
  Instant deadline_ = Instant::max();
  /// As committed. Empty until the room is known to exist.
  std::optional<Room> room_;
  std::optional<Room> draft_;
  /// The visitor who creates the room if it does not exist.
  std::optional<job::Enter> creator_;
  Visitors visitors_;
  std::vector<PendingCommand> commands_;
  Broadcaster broadcaster_;
};

}  // namespace ttt
