#include "online/live_room.hpp"

#include <algorithm>
#include <map>

#include <fmt/core.h>

#include "match/pending.hpp"
#include "online/limits.hpp"
#include "online/log.hpp"
#include "protocol/room_save.hpp"

namespace ttt {
namespace {

constexpr std::string_view database_trouble = "the server cannot reach its database: try again";

bool is_running(NodeId node, const Situation& situation) {
  return std::ranges::binary_search(situation.nodes, node);
}

}  // namespace

void LiveRoom::enter(job::Enter arrival) {
  visitors_.push_back({arrival.client, arrival.key});
  if (arrival.plan) founder_ = std::move(arrival);
  // The visitor may come from another node, with a seat or a move that this copy lacks.
  doubt();
}

void LiveRoom::take(job::Obey order) {
  const auto sender = std::ranges::find(visitors_, order.client, &Visitor::client);
  if (sender != visitors_.end()) requests_.push_back({*sender, std::move(order.order)});
}

void LiveRoom::leave(ClientId client) {
  std::erase_if(visitors_, [&](const Visitor& visitor) { return visitor.client == client; });
}

void LiveRoom::learn(const StoredRoom* stored, Letters& letters) {
  is_doubtful_ = may_have_written_ = false;
  if (stored != nullptr && stored->revision == revision_) return;
  room_.reset();
  revision_ = 0;
  if (stored == nullptr) {
    if (!founder_)
      dismiss_all(ErrorCode::NoSuchRoom, "there is no such room, or it has expired", letters);
    return;
  }

  auto room = read_room(stored->state);
  if (room) {
    room_ = std::move(*room);
    revision_ = stored->revision;
  } else if (room.error().kind == SaveError::Kind::Newer) {
    // During an upgrade, the next try may reach a newer node.
    log_sparingly("A room was written by a newer version: upgrade this node");
    dismiss_all(ErrorCode::Unavailable, room.error().message, letters);
  } else {
    log_sparingly("A stored room is damaged; it is left as it is");
    dismiss_all(ErrorCode::DamagedRoom, "the stored room is damaged: " + room.error().message,
                letters);
  }
}

std::optional<StoredRoom> LiveRoom::draft(const Situation& situation, Letters& letters) {
  draft_ = room_;
  bool has_changed = false;
  if (!draft_ && founder_) {
    const RoomPlan& plan = *founder_->plan;
    draft_ = new_room({founder_->key, plan.character}, plan.board, plan.clock, situation.now);
    has_changed = true;
  }
  if (!draft_) return std::nullopt;

  turn_away_crowd(*draft_, situation.max_watchers, letters);
  for (Request& request : requests_) {
    const CommandResult answer =
        apply_command(*draft_, request.sender.key, request.order, situation.now);
    request.refusal = answer.refusal;
    has_changed |= answer.has_changed;
  }
  has_changed |= apply_timeout(*draft_, situation.now);
  has_changed |= record_presence(*draft_, situation);
  if (has_changed) return StoredRoom{id_, revision_ + 1, write_room(*draft_)};
  draft_.reset();
  return std::nullopt;
}

void LiveRoom::conclude(const Situation& situation, Letters& letters) {
  if (draft_) {
    room_ = std::exchange(draft_, std::nullopt);
    ++revision_;
  }
  founder_.reset();
  for (const Request& request : std::exchange(requests_, {})) {
    letters.push_back(
        letter_to(request.sender.client, ack_message(request.order.id, request.refusal)));
  }
  if (!room_) return;
  deadline_ = deadline(room_->match, situation.now).value_or(Instant::max());
  broadcast(situation, letters);
}

void LiveRoom::give_up(Letters& letters) {
  for (const Request& request : std::exchange(requests_, {})) {
    letters.push_back(complaint_to(request.sender.client, ErrorCode::Unavailable, database_trouble,
                                   request.order.id));
  }
  dismiss_all(ErrorCode::Unavailable, database_trouble, letters);
  may_have_written_ |= draft_.has_value();
  draft_.reset();
  doubt();
}

bool LiveRoom::is_deserted(NodeId node) const {
  const auto is_right = [&](Seat seat) { return !is_recorded_wrongly(room_->player(seat), node); };
  return visitors_.empty() && !may_have_written_ &&
         (!room_ || std::ranges::all_of(both_seats, is_right));
}

bool LiveRoom::is_here(const Player& player) const {
  return std::ranges::find(visitors_, player.key, &Visitor::key) != visitors_.end();
}

bool LiveRoom::is_recorded_wrongly(const Player* player, NodeId node) const {
  return player != nullptr && is_here(*player) != (std::ranges::count(player->nodes, node) > 0);
}

bool LiveRoom::record_presence(Room& room, const Situation& situation) const {
  bool has_changed = false;
  for (const Seat seat : both_seats) {
    Player* player = room.player(seat);
    if (!is_recorded_wrongly(player, situation.node)) continue;
    std::erase_if(player->nodes, [&](NodeId node) {
      return node == situation.node || !is_running(node, situation);
    });
    if (is_here(*player)) player->nodes.push_back(situation.node);
    has_changed = true;
  }
  return has_changed;
}

LiveRoom::Shown LiveRoom::to_show(const Situation& situation) const {
  Shown shown{room_->match.revision, room_->news_count};
  for (const Seat seat : both_seats) {
    const Player* player = room_->player(seat);
    if (player == nullptr) continue;
    const bool is_present = std::ranges::any_of(
        player->nodes, [&](NodeId node) { return is_running(node, situation); });
    shown.players[static_cast<int>(seat)] = {player->character, !is_present};
  }
  return shown;
}

void LiveRoom::turn_away_crowd(const Room& room, int most, Letters& letters) {
  if (std::ssize(visitors_) <= std::min(most, max_sockets_per_seat)) return;
  std::map<std::optional<Seat>, int> counts;
  for (Visitor& visitor : std::exchange(visitors_, {})) {
    const std::optional<Seat> seat = room.seat_of(visitor.key);
    if (++counts[seat] <= (seat ? max_sockets_per_seat : most) || !visitor.is_new) {
      visitors_.push_back(std::move(visitor));
      continue;
    }
    std::erase_if(requests_,
                  [&](const Request& request) { return request.sender.client == visitor.client; });
    letters.push_back(
        dismissal_of(visitor.client, ErrorCode::TooManyWatchers,
                     seat ? fmt::format("a seat takes at most {} sockets", max_sockets_per_seat)
                          : fmt::format("a room takes at most {} watchers", most)));
  }
}

void LiveRoom::dismiss_all(ErrorCode trouble, std::string_view cause, Letters& letters) {
  for (const Visitor& visitor : std::exchange(visitors_, {})) {
    letters.push_back(dismissal_of(visitor.client, trouble, cause));
  }
  requests_.clear();
  founder_.reset();
}

void LiveRoom::broadcast(const Situation& situation, Letters& letters) {
  const Shown before = std::exchange(shown_, to_show(situation));
  // One text for each kind of viewer. Arrivals get none of the news.
  std::map<std::pair<std::optional<Seat>, std::int64_t>, std::shared_ptr<const std::string>> texts;
  for (Visitor& visitor : visitors_) {
    const bool is_new = std::exchange(visitor.is_new, false);
    if (!is_new && shown_ == before) continue;
    const std::optional<Seat> seat = room_->seat_of(visitor.key);
    const std::int64_t news_seen = is_new ? shown_.news_count : before.news_count;
    auto& text = texts[{seat, news_seen}];
    if (!text) {
      text = std::make_shared<const std::string>(
          room_message(id_, view(*room_, seat, shown_.players, news_seen, situation.now)));
    }
    letters.push_back({visitor.client, text});
  }
}

}  // namespace ttt
