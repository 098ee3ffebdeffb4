#include "match/discard.hpp"

#include <utility>

#include "match/scores.hpp"

namespace ttt {
namespace {

Opponent other_opponent(Opponent opponent) {
  return opponent == Opponent::Computer ? Opponent::SecondPlayer : Opponent::Computer;
}

/// Whether `earlier` has a person's play, or points, that `later` lacks.
bool holds_more(const Table& earlier, const Table& later, Opponent opponent) {
  const bool has_lost_moves =
      later.game.position.moves().size() < earlier.game.position.moves().size();
  return (has_lost_moves && earlier.game.person_has_played(opponent)) ||
         total_points(earlier) != total_points(later);
}

void keep_table(const Match& before, const Table& now, Opponent opponent,
                std::optional<Discarded>& kept) {
  const Table* earlier = before.table_against(opponent);
  if (kept || earlier == nullptr || !holds_more(*earlier, now, opponent)) return;
  kept = Discarded{*earlier, before.settings, before.revision};
  kept->settings.opponent = opponent;
}

/// The player has left this table by themselves, so its Undo no longer leads to the other one.
void forget_way_back(Match& match) {
  std::optional<Discarded>& kept = match.discarded_aside;
  const Opponent opponent = other_opponent(match.settings.opponent);
  if (!kept || kept->settings.opponent == opponent) return;
  kept->settings.opponent = opponent;
  if (!holds_more(kept->table, *match.set_aside, opponent)) kept.reset();
}

/// Whether the latest turn of a person's was lost to the clock.
bool has_just_timed_out(const Match& match) {
  if (!match.person_has_played()) return false;
  const Seat last_mover = other(match.game().seat_to_move());
  return match.game().was_timeout(match.player_of(last_mover) == Actor::Computer ? 2 : 1);
}

}  // namespace

void keep_discarded(const Match& before, Match& after, bool returns_to_opponent) {
  const Opponent opponent = after.settings.opponent;
  if (opponent != before.settings.opponent) {
    forget_way_back(after);
    if (returns_to_opponent && before.person_has_played() && !after.discarded) {
      after.discarded = {before.set_aside.value_or(after.table), before.settings, before.revision};
    }
  }
  keep_table(before, after.table, opponent, after.discarded);
  if (after.set_aside) {
    keep_table(before, *after.set_aside, other_opponent(opponent), after.discarded_aside);
  }
}

bool undo_brings_back(const Match& match) { return match.discarded && !has_just_timed_out(match); }

void bring_back(Match& match) {
  Discarded kept = *std::exchange(match.discarded, std::nullopt);
  change_level(match, kept.settings.level);
  match.table = std::move(kept.table);
  if (match.discarded_aside && match.discarded_aside->revision == kept.revision) {
    match.set_aside = std::exchange(match.discarded_aside, std::nullopt)->table;
  }
  if (kept.settings.opponent != match.settings.opponent) swap_tables(match);
  match.settings = kept.settings;
}

void swap_tables(Match& match) {
  Table next = match.set_aside.value_or(Table{});
  match.set_aside = std::exchange(match.table, std::move(next));
  std::swap(match.discarded, match.discarded_aside);
}

}  // namespace ttt
