#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "online/audience.hpp"
#include "online/commit_loop.hpp"
#include "tournament/view.hpp"

namespace ttt {

/// This node's copy of one tournament, with its visitors on this node. It has this node run the
/// room of each of its games. Other nodes do the same, which is safe: a room is made once, and an
/// outcome is recorded once.
class LiveTournament final : public LiveRecord {
 public:
  static constexpr RecordKind kind = RecordKind::Tournament;

  /// Its orders to rooms are added to `next_jobs`.
  LiveTournament(ClassCode code, int max_watchers, Jobs& next_jobs)
      : LiveRecord(std::move(code)), max_watchers_(max_watchers), next_jobs_(next_jobs) {}

  void enter(job::EnterTournament entry);
  void add_command(job::ApplyInTournament job) {
    audience_.add_request(job.client, std::move(job.request));
  }
  void leave(ClientId client);
  void add_report(const job::ReportGame& report);

  bool is_past_deadline(Instant now) const { return now >= deadline_; }
  /// Nobody is here, the stored tournament does not say otherwise, and it is not under way.
  bool can_unload(NodeId node) const;

 private:
  /// A game that this node has told its room to run.
  struct OrderedGame {
    GameOrder order;
    RoomId room;
    /// Only then are its players told, since they may open it on any node.
    bool is_stored = false;
    std::optional<GameOutcome> outcome{};
  };

  bool load(const std::string* state, OutgoingMessages& messages) override;
  std::optional<std::string> draft(const NodeContext& context, OutgoingMessages& messages) override;
  void publish(const NodeContext& context, OutgoingMessages& messages) override;
  void abandon(OutgoingMessages& messages) override;

  /// Creates the draft for a teacher. Gives the error for a visitor who may not enter.
  std::optional<OutgoingMessage> admit(const job::EnterTournament& entry);
  void order_games(const std::map<GameNumber, GameOrder>& orders);
  void broadcast(Instant now, OutgoingMessages& messages);

  int max_watchers_;
  Jobs& next_jobs_;
  Instant deadline_ = Instant::max();
  /// As committed. Empty until the tournament is known to exist.
  std::optional<Tournament> tournament_;
  std::optional<Tournament> draft_;
  /// The visitors who have come since the last commit.
  std::vector<job::EnterTournament> entries_;
  Audience<message::TournamentRequest> audience_;
  std::map<ClientId, TournamentView> last_sent_;
  std::map<GameNumber, OrderedGame> games_;
};

}  // namespace ttt
