#include "match/scores.hpp"

#include <algorithm>

namespace ttt {
namespace {

/// Little ones has one score, which goes on while Roboto changes its own level.
ScoreKey shown_key(const Match& match, const Table& table, Opponent opponent) {
  const Rules board = table.game.position.rules();
  if (opponent != Opponent::Computer) return {board, std::nullopt};
  return {board, match.is_for_little_ones ? Level::Playmate : match.settings.level};
}

/// A run of results ends when its score is put away.
Score without_runs(const Score& score) { return {.wins = score.wins, .draws = score.draws}; }

/// Files the table's score under `from`, and shows the one for `to`.
void exchange_score(Table& table, const ScoreKey& from, const ScoreKey& to) {
  if (from == to) return;
  const FiledScore leaving{from, without_runs(table.score), without_runs(table.score_before)};
  table.score = table.score_before = {};
  std::vector<FiledScore>& filed = table.filed;
  if (const auto found = std::ranges::find(filed, to, &FiledScore::key); found != filed.end()) {
    table.score = found->score;
    table.score_before = found->score_before;
    filed.erase(found);
  }
  if (leaving.score != Score{}) filed.push_back(leaving);
  if (filed.size() > max_filed_scores) filed.erase(filed.begin());
}

void settle(Table& table) {
  table.score_before = table.score;
  for (FiledScore& filed : table.filed) filed.score_before = filed.score;
}

void add_result(Score& score, std::optional<Seat> winner, bool is_classic_against_computer) {
  score.classic_draws = !winner && is_classic_against_computer ? score.classic_draws + 1 : 0;
  if (!winner) {
    ++score.draws;
    score.streak = 0;
    return;
  }
  ++score.wins[static_cast<int>(*winner)];
  score.streak =
      winner == Seat::One ? std::max(score.streak, 0) + 1 : std::min(score.streak, 0) - 1;
}

}  // namespace

void change_level(Match& match, Level level) {
  if (Table* table = match.table_against(Opponent::Computer)) {
    const ScoreKey shown = shown_key(match, *table, Opponent::Computer);
    exchange_score(*table, shown, {shown.board, level});
  }
  match.settings.level = level;
}

void open_score(Match& match, Rules board) {
  settle(match.table);
  const ScoreKey shown = shown_key(match, match.table, match.settings.opponent);
  exchange_score(match.table, shown, {board, shown.level});
}

void count_result(Match& match) {
  const Game& game = match.game();
  const ScoreKey shown = shown_key(match, match.table, match.settings.opponent);
  ScoreKey earned = shown;
  if (shown.level && game.weakest && game.winner() != Seat::Two) {
    earned.level = weaker_of(*shown.level, *game.weakest);
  }
  exchange_score(match.table, shown, earned);
  add_result(match.table.score, game.winner(), shown.level && shown.board.is_classic());
  exchange_score(match.table, earned, shown);
}

void uncount_result(Table& table) {
  table.score = table.score_before;
  for (FiledScore& filed : table.filed) filed.score = filed.score_before;
  std::erase_if(table.filed, [](const FiledScore& filed) { return filed.score == Score{}; });
}

void clear_scores(Table& table) {
  table.score = table.score_before = {};
  table.filed.clear();
}

void copy_scores(const Match& earlier, Match& match) {
  for (const Opponent opponent : {Opponent::Computer, Opponent::SecondPlayer}) {
    const Table* from = earlier.table_against(opponent);
    Table* to = match.table_against(opponent);
    if (from == nullptr) continue;
    if (to == nullptr) to = &match.set_aside.emplace();
    to->score = from->score;
    to->filed = from->filed;
    settle(*to);
    exchange_score(*to, shown_key(earlier, *from, opponent), shown_key(match, *to, opponent));
  }
  // An Undo would bring back the scores that these have replaced.
  match.discarded = match.discarded_aside = std::nullopt;
  ++match.revision;
}

std::array<std::int64_t, 3> total_points(const Table& table) {
  std::array<std::int64_t, 3> total{};
  const auto add = [&](const Score& score) {
    total = {total[0] + score.wins[0], total[1] + score.wins[1], total[2] + score.draws};
  };
  add(table.score);
  for (const FiledScore& filed : table.filed) add(filed.score);
  return total;
}

}  // namespace ttt
