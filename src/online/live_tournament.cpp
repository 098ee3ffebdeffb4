#include "online/live_tournament.hpp"

#include <utility>

#include "online/digests.hpp"
#include "online/log.hpp"
#include "online/presence.hpp"
#include "online/visitor_limits.hpp"
#include "protocol/tournament_save.hpp"
#include "tournament/pending.hpp"

namespace ttt {
namespace {

constexpr std::string_view no_such_tournament = "no tournament has this code, or it has expired";

}  // namespace

void LiveTournament::enter(job::EnterTournament entry) {
  audience_.visitors().push_back({entry.client, entry.key, {}});
  entries_.push_back(std::move(entry));
  // The visitor may have joined on another node, which this copy lacks.
  invalidate();
}

void LiveTournament::leave(ClientId client) {
  audience_.leave(client);
  last_sent_.erase(client);
}

void LiveTournament::add_report(const job::ReportGame& report) {
  const auto found = games_.find(report.game);
  if (found == games_.end()) return;
  found->second.is_stored = true;
  found->second.outcome = report.outcome;
}

bool LiveTournament::can_unload(NodeId node) const {
  if (!audience_.visitors().empty() || has_unconfirmed_write()) return false;
  return !tournament_ ||
         (!tournament_->is_under_way() && is_presence_current(*tournament_, {}, node));
}

bool LiveTournament::load(const std::string* state, OutgoingMessages& messages) {
  tournament_.reset();
  if (state == nullptr) return false;
  auto tournament = read_tournament(*state);
  if (tournament) {
    tournament_ = std::move(*tournament);
    return true;
  }
  audience_.disconnect_all(tournament.error(), "tournament", ErrorCode::DamagedTournament,
                           messages);
  entries_.clear();
  return false;
}

std::optional<std::string> LiveTournament::draft(const NodeContext& context,
                                                 OutgoingMessages& messages) {
  draft_ = tournament_;
  std::erase_if(entries_, [&](const job::EnterTournament& entry) {
    std::optional<OutgoingMessage> error = admit(entry);
    if (error) audience_.turn_away({*error}, messages);
    return error.has_value();
  });
  if (!draft_) {
    audience_.disconnect_all(ErrorCode::NoSuchTournament, no_such_tournament, messages);
    return std::nullopt;
  }

  const auto is_member = [&](const SeatKey& key) { return draft_->is_member(key); };
  audience_.turn_away(reject_excess_visitors(audience_.visitors(), is_member, max_watchers_),
                      messages);
  for (auto& [sender, request, answer] : audience_.requests()) {
    answer =
        tournament_ack_message(request.id, step(*draft_, sender.key, request.command, context.now));
  }
  for (const auto& [number, game] : games_) {
    if (game.outcome) record_outcome(*draft_, number, *game.outcome);
  }
  update_presence(*draft_, audience_.visitors(), context);
  advance(
      *draft_, [&](const Entrant& entrant) { return is_present(entrant.nodes, context); },
      context.now);
  if (draft_ != tournament_) return write_tournament(*draft_);
  draft_.reset();
  return std::nullopt;
}

void LiveTournament::publish(const NodeContext& context, OutgoingMessages& messages) {
  if (draft_) tournament_ = std::exchange(draft_, std::nullopt);
  entries_.clear();
  audience_.send_answers(messages);
  if (!tournament_) return;
  const TournamentPending due = pending(*tournament_);
  deadline_ = due.deadline.value_or(Instant::max());
  order_games(due.games);
  broadcast(context.now, messages);
}

void LiveTournament::abandon(OutgoingMessages& messages) {
  audience_.abandon(messages);
  entries_.clear();
  draft_.reset();
}

std::optional<OutgoingMessage> LiveTournament::admit(const job::EnterTournament& entry) {
  const auto refuse = [&](ErrorCode code, std::string_view cause) {
    return closing_error_to(entry.client, code, cause);
  };
  // So no limit ever locks out a class that is playing.
  if (draft_ && draft_->is_member(entry.key)) return std::nullopt;

  if (!entry.new_tournament) {
    if (!entry.may_guess(/*is_wrong=*/!draft_)) {
      log_throttled("Refused a class code: over --max-wrong-codes");
      return refuse(ErrorCode::TooManyWrongCodes,
                    "too many wrong codes have come from this address in the last hour");
    }
    if (!draft_) return refuse(ErrorCode::NoSuchTournament, no_such_tournament);
    return std::nullopt;
  }

  if (!entry.may_create()) {
    log_throttled("Refused a tournament: over --max-new-tournaments");
    return refuse(ErrorCode::TooManyTournaments,
                  "too many tournaments have been made from this address in the last hour");
  }
  if (draft_) return refuse(ErrorCode::CodeTaken, "this token's code is in use: make a new token");
  draft_ = Tournament{entry.key, *entry.new_tournament};
  return std::nullopt;
}

void LiveTournament::order_games(const std::map<GameNumber, GameOrder>& orders) {
  std::erase_if(games_, [&](const auto& game) { return !orders.contains(game.first); });
  for (const auto& [number, order] : orders) {
    const auto [found, is_new] = games_.try_emplace(number);
    OrderedGame& game = found->second;
    if (!is_new && game.order == order) continue;
    game.order = order;
    game.room = room_id_of(tournament_->teacher, number);
    next_jobs_.push_back({game.room, job::RunGame{id(), number, order}});
  }
}

void LiveTournament::broadcast(Instant now, OutgoingMessages& messages) {
  const RoomFinder room_of = [&](GameNumber number) {
    const OrderedGame& game = games_.at(number);
    return game.is_stored ? std::optional(game.room) : std::nullopt;
  };
  for (Visitor& visitor : audience_.visitors()) {
    TournamentView shown = view(*tournament_, visitor.key, room_of);
    TournamentView& last = last_sent_[visitor.client];
    if (!std::exchange(visitor.is_new, false) && shown == last) continue;
    last = shown;
    messages.push_back(message_to(visitor.client, tournament_message(id(), std::move(shown), now)));
  }
}

}  // namespace ttt
