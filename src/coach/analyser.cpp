#include "coach/analyser.hpp"

#include <algorithm>
#include <utility>

#include "coach/budget_split.hpp"
#include "coach/game_analysis.hpp"

namespace ttt::coach {
namespace {

/// With at most this many empty cells, every move is proved and counted, so that the order of the
/// lines is exact. With more, only the moves that are shown.
constexpr int small_position_cells = 16;

/// A turn lasts half as long as all the earlier turns of its task, within these bounds.
constexpr std::uint64_t least_turn_nodes = 1000;
constexpr std::uint64_t most_turn_nodes = 400'000;

}  // namespace

Analyser::Analyser(Position position, int line_count, Roboto& roboto)
    : position_(std::move(position)),
      line_count_(line_count),
      roboto_(roboto),
      coach_(coach_for(position_, roboto)),
      opinion_(position_, *coach_) {
  for (const Cell cell : coach_->most_instructive_first(position_)) candidates_.push_back({cell});
}

Analysis Analyser::deepen(Budget& budget) {
  GameEngine& engine = roboto_.engine_for(position_.rules());
  may_be_solved_ = engine.may_be_solved(position_);
  rank(engine);
  const bool is_done = run_with_budget(budget, position_.shape(), [&](Budget& part) {
    for (std::optional<Task> task = next_task(); task; task = next_task()) {
      if (!part.spend()) return false;
      run(*task, engine, part);
      rank(engine);
    }
    return true;
  });

  Analysis analysis{opinion_.solution().value, search_.plies(), 0, {}, is_done};
  for (const std::uint64_t nodes : nodes_) analysis.nodes += nodes;
  for (const Candidate* candidate : best_) analysis.lines.push_back(line_of(*candidate));
  if (search_.lines().empty()) analysis.depth = static_cast<int>(analysis.lines[0].moves.size());
  return analysis;
}

/// The task that is furthest behind its share. A solver's node takes several times as long as a
/// search's, so equal nodes give the proofs most of the time.
std::optional<Analyser::Task> Analyser::next_task() const {
  const bool is_proof_likely =
      has_decisive_estimate() || percent_for_proofs(position_.shape()) > 50;
  std::optional<Task> next;
  std::uint64_t least = 0;
  const auto offer = [&](Task task, bool is_needed, std::uint64_t cost) {
    const std::uint64_t used = nodes_[static_cast<int>(task)] * cost;
    if (!is_needed || (next && used >= least)) return;
    next = task;
    least = used;
  };
  offer(Task::Refine, needs_refining(), 1);
  offer(Task::Prove, needs_proof(), is_proof_likely ? 1 : 12);
  offer(Task::Search, search_.can_deepen(position_), 1);
  return next;
}

void Analyser::run(Task task, GameEngine& engine, Budget& budget) {
  std::uint64_t& used = nodes_[static_cast<int>(task)];
  used +=
      budget.lend_nodes(std::clamp(used / 2, least_turn_nodes, most_turn_nodes), [&](Budget& part) {
        if (task == Task::Refine) refine(engine, part);
        if (task == Task::Prove) prove(engine, part);
        if (task == Task::Search) search_.deepen(position_, engine, part);
        return part.nodes() + 1;
      });
}

void Analyser::prove(GameEngine& engine, Budget& budget) {
  std::vector<Cell> unproved;
  for (const Candidate* candidate : best_) {
    if (value_of(candidate->cell) == Value::Unknown) unproved.push_back(candidate->cell);
  }
  if (unproved.empty()) {
    opinion_.search_moves(engine, budget);
    return;
  }

  opinion_.solve(engine, budget, 50);
  auto left = std::ssize(unproved);
  for (const Cell cell : unproved) {
    const int percent = share_among(left--);
    if (value_of(cell) != Value::Unknown || !pay_for_set_up(position_, budget)) continue;
    const Position next = after(position_, cell);
    const Solution reply =
        budget.lend(percent, [&](Budget& part) { return engine.solve(next, part); });
    opinion_.learn(cell, opposite(reply.value));
  }
}

/// A first count and a first line for each move come before any attempt at a shorter one.
void Analyser::refine(GameEngine& engine, Budget& budget) {
  for (const Candidate* candidate : best_) {
    ProvedLine* proof = candidate->proof.get();
    if (proof == nullptr || budget.is_spent()) continue;
    if (proof->needs_count() && !proof->marks()) {
      budget.lend(30, [&](Budget& part) {
        proof->count(*coach_, part);
        return true;
      });
    }
    if (proof->needs_play_out()) proof->play_out(engine, *coach_, budget);
  }
  for (const Candidate& candidate : candidates_) {
    const bool is_wanted = is_small() || std::ranges::count(best_, &candidate) > 0;
    if (is_wanted && candidate.proof && candidate.proof->needs_count() && !budget.is_spent()) {
      candidate.proof->count(*coach_, budget);
    }
  }
}

void Analyser::rank(GameEngine& engine) {
  aim_search(engine);
  std::vector<std::pair<int, Candidate*>> ranked;
  ranked.reserve(candidates_.size());
  for (Candidate& candidate : candidates_) ranked.emplace_back(rank_of(candidate), &candidate);

  best_.clear();
  while (std::ssize(best_) < line_count_ && !ranked.empty()) {
    const auto best = std::ranges::max_element(ranked, {}, &std::pair<int, Candidate*>::first);
    best_.push_back(best->second);
    ranked.erase(best);
  }
  for (Candidate& candidate : candidates_) {
    const Value value = value_of(candidate.cell);
    const bool is_wanted = is_small() || std::ranges::count(best_, &candidate) > 0;
    if (is_wanted && value != Value::Unknown && !candidate.proof) {
      candidate.proof = std::make_unique<ProvedLine>(position_, candidate.cell, value);
    }
  }
}

/// The search looks among the unproved moves. Where losses have to be shown and are too many to
/// count, it also picks those that hold out longest.
void Analyser::aim_search(GameEngine& engine) {
  const auto count_of = [&](Value value) {
    return std::ranges::count(opinion_.moves(), value, &MoveValues::value_type::second);
  };
  const auto places = std::max<std::ptrdiff_t>(line_count_ - count_of(Value::Win), 0);
  const auto places_for_losses = places - count_of(Value::Unknown) - count_of(Value::Draw);
  const bool searches_losses = places_for_losses > 0 && !is_small();

  std::vector<Cell> skipped;
  for (const auto& [cell, value] : opinion_.moves()) {
    if (value != Value::Unknown && (value != Value::Loss || !searches_losses)) {
      skipped.push_back(cell);
    }
  }
  const auto count = std::min(places, std::ssize(candidates_) - std::ssize(skipped));
  search_.aim(position_, std::move(skipped), count, engine);
}

Value Analyser::value_of(Cell cell) const {
  return std::ranges::lower_bound(opinion_.moves(), cell, {}, &MoveValues::value_type::first)
      ->second;
}

const EstimatedLine* Analyser::estimate_of(Cell cell) const {
  for (const EstimatedLine& line : search_.lines()) {
    if (line.moves[0] == cell) return &line;
  }
  return nullptr;
}

/// Greater is better. Each kind of move has a band of its own.
int Analyser::rank_of(const Candidate& candidate) const {
  constexpr int band = 4 * search::infinite_score;
  const std::optional<int> marks = candidate.proof ? candidate.proof->marks() : std::nullopt;
  const EstimatedLine* estimate = estimate_of(candidate.cell);
  switch (value_of(candidate.cell)) {
    case Value::Win: return 5 * band - marks.value_or(Shape::max_cells);
    case Value::Draw: return (opinion_.solution().value == Value::Draw ? 4 : 3) * band;
    case Value::Unknown: return estimate != nullptr ? 3 * band + estimate->score : 2 * band;
    case Value::Loss: break;
  }
  return (estimate != nullptr ? band : 0) + marks.value_or(0);
}

bool Analyser::is_small() const {
  return position_.shape().cell_count() - position_.board().mark_count() <= small_position_cells;
}

bool Analyser::has_decisive_estimate() const {
  return std::ranges::any_of(search_.lines(), [&](const EstimatedLine& line) {
    return search::is_decisive(line.score) && value_of(line.moves[0]) == Value::Unknown;
  });
}

/// While a move is unproved, unless it is not shown and cannot be better than those that are.
bool Analyser::needs_proof() const {
  if (!may_be_solved_ && !has_decisive_estimate()) return false;
  const auto is_unproved = [&](const Candidate* each) {
    return value_of(each->cell) == Value::Unknown;
  };
  const Value value = opinion_.solution().value;
  if (std::ranges::any_of(best_, is_unproved)) return true;
  return std::ranges::count(opinion_.moves(), Value::Unknown, &MoveValues::value_type::second) >
             0 &&
         (is_small() || value_of(best_.back()->cell) != value);
}

bool Analyser::needs_refining() const {
  return std::ranges::any_of(candidates_, [&](const Candidate& candidate) {
    if (!candidate.proof) return false;
    const bool is_shown = std::ranges::count(best_, &candidate) > 0;
    return (candidate.proof->needs_count() && (is_shown || is_small())) ||
           (candidate.proof->needs_play_out() && is_shown);
  });
}

AnalysedLine Analyser::line_of(const Candidate& candidate) const {
  const Value value = value_of(candidate.cell);
  if (const ProvedLine* proof = candidate.proof.get()) {
    const std::optional<int> marks = proof->marks();
    return {proof->moves(), value, Chance::of(value), marks, marks && proof->is_shortest()};
  }
  const EstimatedLine* estimate = estimate_of(candidate.cell);
  // Only where the search thinks as little of an unproved move as of the losses.
  if (estimate == nullptr) {
    return {{candidate.cell}, value, Chance::of(-search::max_eval, position_.rules())};
  }
  Chance chance = Chance::of(estimate->score, position_.rules());
  if (opinion_.solution().value == Value::Draw) chance = std::min(chance, Chance::of(Value::Draw));
  return {estimate->moves, value, chance};
}

}  // namespace ttt::coach
