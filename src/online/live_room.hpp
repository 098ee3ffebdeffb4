#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "online/post.hpp"
#include "store/store.hpp"

namespace ttt {

/// What a room needs to know of the service around it.
struct Situation {
  NodeId node;
  /// Those that are running, in ascending order.
  std::vector<NodeId> nodes;
  Instant now;
  int max_watchers;
};

/// One room as one node has it: a copy of what is stored, the visitors on this node, and their
/// unanswered orders. It does no I/O. Its caller goes round:
///
///     is_doubtful? -> learn -> draft -> (write, and if that is beaten, doubt and go back) ->
///     conclude
///
/// Nothing of a draft reaches a visitor before `conclude`.
class LiveRoom {
 public:
  explicit LiveRoom(RoomId id) : id_(std::move(id)) {}

  const RoomId& id() const { return id_; }

  void enter(job::Enter arrival);
  void take(job::Obey order);
  void leave(ClientId client);

  /// The stored room may have changed.
  void doubt() { is_doubtful_ = true; }
  bool is_doubtful() const { return is_doubtful_; }
  /// What the store holds; null for nothing.
  void learn(const StoredRoom* stored, Letters& letters);

  /// Lets arrivals in and carries out the orders, on a copy. Gives what must be written, if
  /// anything.
  std::optional<StoredRoom> draft(const Situation& situation, Letters& letters);
  /// The draft is stored, or needed no storing: acknowledges, and shows what has changed.
  void conclude(const Situation& situation, Letters& letters);
  /// The database has failed. Sends every visitor away, to try again here or on a healthy node.
  void give_up(Letters& letters);

  /// Going round would do something, though no visitor has asked for anything. That is also so when
  /// a node has started or stopped, which the caller must see to.
  bool needs_attention(Instant now) const { return is_doubtful_ || now >= deadline_; }
  /// Nobody is here, and the store knows it.
  bool is_deserted(NodeId node) const;

 private:
  struct Visitor {
    ClientId client;
    SeatKey key;
    /// Has yet to be shown the room.
    bool is_new = true;
  };

  struct Request {
    Visitor sender;
    RoomCommand order;
    std::optional<Refusal> refusal{};
  };

  /// Enough to tell whether visitors have anything new to see.
  struct Shown {
    std::int64_t match_revision = 0;
    std::int64_t news_count = 0;
    PlayerViews players{};

    friend bool operator==(const Shown&, const Shown&) = default;
  };

  bool is_here(const Player& player) const;
  bool is_recorded_wrongly(const Player* player, NodeId node) const;
  bool record_presence(Room& room, const Situation& situation) const;
  Shown to_show(const Situation& situation) const;
  void turn_away_crowd(const Room& room, int most, Letters& letters);
  void dismiss_all(ErrorCode trouble, std::string_view cause, Letters& letters);
  void broadcast(const Situation& situation, Letters& letters);

  Instant deadline_ = Instant::max();
  bool is_doubtful_ = true;
  RoomId id_;
  /// As stored at `revision_`; nothing, and 0, until it is known to exist.
  std::optional<Room> room_;
  std::int64_t revision_ = 0;
  /// A write seemed to fail, yet the store may hold it, and so a record that a player is here.
  bool may_have_written_ = false;
  /// The arrival who makes the room if it does not exist.
  std::optional<job::Enter> founder_;
  std::optional<Room> draft_;
  std::vector<Visitor> visitors_;
  std::vector<Request> requests_;
  Shown shown_;
};

}  // namespace ttt
