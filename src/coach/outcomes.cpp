#include "coach/outcomes.hpp"

#include <algorithm>
#include <map>

#include "coach/budget_split.hpp"
#include "coach/opinion.hpp"

namespace ttt::coach {
namespace {

using OutcomeList = std::vector<Outcome>;

bool has(const OutcomeList& cells, Value value) {
  return std::ranges::count(cells, value, &Outcome::value) > 0;
}

const Outcome& hinted_in(const Outcomes& outcomes) {
  return *std::ranges::find(outcomes.cells, outcomes.hint.cell, &Outcome::cell);
}

/// Fills in `moves` for each outcome of `value`, a win or a loss, by iterative deepening.
void count_moves(const Position& position, Value value, OutcomeList& cells, GameCoach& coach,
                 Budget& budget) {
  const Mark winner = value == Value::Win ? position.to_move() : other(position.to_move());
  const auto is_open = [&](const Outcome& each) { return each.value == value && !each.moves; };
  for (int marks = 0; std::ranges::any_of(cells, is_open); ++marks) {
    for (Outcome& outcome : cells) {
      if (!is_open(outcome)) continue;
      const auto wins = coach.wins_within(after(position, outcome.cell), winner, marks, budget);
      if (!wins) return;
      if (*wins) outcome.moves = value == Value::Win ? marks + 1 : marks;
    }
  }
}

/// The engine's score for each unproved cell, in their order. It keeps only the last depth that was
/// completed for all of them, so that the scores are comparable.
std::vector<search::Score> score_unproved(const Position& position, const OutcomeList& cells,
                                          GameEngine& engine, Budget& budget) {
  constexpr int deepest = 12;
  std::vector<search::Score> scores;
  for (int plies = 0; plies <= deepest; plies += 2) {
    std::vector<search::Score> deeper;
    for (const Outcome& outcome : cells) {
      if (outcome.value != Value::Unknown) continue;
      const Position next = after(position, outcome.cell);
      deeper.push_back(-engine.estimate(next, plies, budget).score);
      if (plies > 0 && budget.is_spent()) return scores;
    }
    scores = std::move(deeper);
  }
  return scores;
}

/// Grades each unproved cell by how far it falls behind the best. Grades for the odds themselves
/// would be the same on every cell whenever one side leads.
void add_guesses(const Position& position, Outcomes& outcomes, GameEngine& engine, Budget& budget) {
  constexpr std::size_t most_good_cells = 4;
  const std::vector<search::Score> scores =
      score_unproved(position, outcomes.cells, engine, budget);
  std::vector<search::Score> ranked = scores;
  std::ranges::sort(ranked, std::greater());
  // Cells that tie for the last good place are all left out.
  search::Score good_above = ranked.front() - search::score_per_logit / 2;
  if (ranked.size() > most_good_cells) good_above = std::max(good_above, ranked[most_good_cells]);
  // No guess rivals a hint whose cell is proved.
  if (hinted_in(outcomes).value != Value::Unknown) good_above = search::infinite_score;
  const search::Score bad_below = ranked.front() - 2 * search::score_per_logit;

  auto score = scores.begin();
  for (Outcome& outcome : outcomes.cells) {
    if (outcome.value != Value::Unknown) continue;
    // The hint comes from a deeper search than these scores.
    const bool is_good = outcome.cell == outcomes.hint.cell || *score > good_above;
    outcome.guess = *score < bad_below ? Guess::Bad : Guess::Even;
    if (is_good) outcome.guess = Guess::Good;
    ++score;
  }
}

/// Equal for outcomes that look the same, and lower for a better one.
int rank_of(const Outcome& outcome) {
  constexpr int uncounted = Shape::max_cells;
  const int moves = outcome.moves.value_or(uncounted);
  if (outcome.value == Value::Win) return moves;
  if (outcome.value == Value::Loss) return 3 * uncounted - moves;
  return outcome.guess ? uncounted + 4 - static_cast<int>(*outcome.guess) : uncounted + 1;
}

/// The counts may show a faster win, or a slower loss, than the hint had the budget to find.
void follow_counts(const Position& position, Outcomes& outcomes, GameCoach& coach) {
  const Value value = outcomes.hint.value;
  if (value != Value::Win && value != Value::Loss) return;
  const Outcome& best = *std::ranges::min_element(outcomes.cells, {}, rank_of);
  if (rank_of(best) < rank_of(hinted_in(outcomes)))
    outcomes.hint = coach.hint_at(position, best.cell, value);
}

/// Leaves the commonest outcome unmarked. The others are marked from the best down, each on all of
/// its cells or on none, as long as they stay few.
void mark_only_exceptions(Outcomes& outcomes) {
  std::map<int, int> counts;
  for (const Outcome& outcome : outcomes.cells) ++counts[rank_of(outcome)];
  const auto by_count = [](const auto& entry) { return entry.second; };
  const int commonest = std::ranges::max_element(counts, {}, by_count)->first;

  // The hint's cell has a place kept, so that it is marked even if many are as good.
  int room = max_marked_cells - 1;
  for (const auto& [rank, count] : counts) {
    const bool fits = rank != commonest && count <= room;
    if (fits) room -= count;
    for (Outcome& outcome : outcomes.cells) {
      if (rank_of(outcome) != rank) continue;
      outcome.is_marked = fits || outcome.cell == outcomes.hint.cell;
    }
  }
}

Outcomes evaluate_cells(const Position& position, Roboto& roboto, Budget& budget) {
  GameEngine& engine = roboto.engine_for(position.rules());
  const auto coach = coach_for(position, roboto);
  Opinion opinion(position, *coach);
  budget.lend(40, [&](Budget& part) {
    opinion.search(engine, part);
    return true;
  });
  budget.lend(percent_for_proofs(position.shape()), [&](Budget& part) {
    opinion.search_moves(engine, part);
    return true;
  });
  Outcomes outcomes{{}, budget.lend(30, [&](Budget& part) {
                      return hint_from(position, opinion.solution(), *coach, part);
                    })};
  opinion.learn(outcomes.hint.cell, outcomes.hint.value);

  OutcomeList& cells = outcomes.cells;
  for (const auto& [cell, value] : opinion.moves()) cells.push_back({cell, value});
  for (const Value value : {Value::Win, Value::Loss}) {
    if (!has(cells, value)) continue;
    const bool is_last =
        !has(cells, Value::Unknown) && (value == Value::Loss || !has(cells, Value::Loss));
    budget.lend(is_last ? 100 : 40, [&](Budget& part) {
      count_moves(position, value, cells, *coach, part);
      return true;
    });
  }
  follow_counts(position, outcomes, *coach);
  if (has(cells, Value::Unknown)) add_guesses(position, outcomes, engine, budget);
  const bool is_large = position.shape().cell_count() > 6 * 6;
  if (is_large && (position.rules().is_standard() || std::ssize(cells) > max_marked_cells))
    mark_only_exceptions(outcomes);
  return outcomes;
}

}  // namespace

Outcomes outcomes(const Position& position, Roboto& roboto, Budget& budget) {
  return run_with_budget(budget, position.shape(),
                         [&](Budget& part) { return evaluate_cells(position, roboto, part); });
}

}  // namespace ttt::coach
