#pragma once

#include <optional>
#include <string>

#include "online/audience.hpp"
#include "online/broadcaster.hpp"
#include "online/commit_loop.hpp"

namespace ttt {

/// This node's copy of one room, with its visitors on this node and their unanswered commands.
class LiveRoom final : public LiveRecord {
 public:
  static constexpr RecordKind kind = RecordKind::Room;

  /// Its reports to a tournament are added to `next_jobs`.
  LiveRoom(RoomId id, int max_watchers, Jobs& next_jobs)
      : LiveRecord(std::move(id)), max_watchers_(max_watchers), next_jobs_(next_jobs) {}

  void enter(job::Enter entry);
  void add_command(job::Apply request) {
    audience_.add_request(request.client, std::move(request.command));
  }
  void leave(ClientId client) { audience_.leave(client); }
  void run_game(job::RunGame game);

  /// The move clock has run out, or a tournament's players have not come in time.
  bool is_past_deadline(Instant now) const { return now >= deadline_; }
  /// Nobody is here, the stored room does not say otherwise, and no tournament waits for it.
  bool can_unload(NodeId node) const;

 private:
  bool load(const std::string* state, OutgoingMessages& messages) override;
  std::optional<std::string> draft(const NodeContext& context, OutgoingMessages& messages) override;
  void publish(const NodeContext& context, OutgoingMessages& messages) override;
  void abandon(OutgoingMessages& messages) override;

  std::optional<Room> create(Instant now, OutgoingMessages& messages);
  void report(std::optional<GameOutcome> outcome);

  int max_watchers_;
  Jobs& next_jobs_;
  Instant deadline_ = Instant::max();
  /// As committed. Empty until the room is known to exist.
  std::optional<Room> room_;
  std::optional<Room> draft_;
  /// The visitor who creates the room if it does not exist.
  std::optional<job::Enter> creator_;
  /// Kept until the game's outcome has been reported.
  std::optional<job::RunGame> tournament_game_;
  bool has_reported_ = false;
  Audience<RoomCommand> audience_;
  Broadcaster broadcaster_;
};

}  // namespace ttt
