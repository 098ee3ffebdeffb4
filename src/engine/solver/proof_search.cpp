#include "engine/solver/proof_search.hpp"

#include <algorithm>

#include "engine/solver/fours.hpp"
#include "engine/solver/moves.hpp"

namespace ttt::solver {
namespace {

/// The helpers are cut short: whatever they miss, the search itself will find.
constexpr std::uint64_t nodes_for_fours = 50;
constexpr std::uint64_t nodes_for_blocking = 100;
constexpr int most_lines_for_blocking = 64;

}  // namespace

ProofSearch::ProofSearch(Field& field, DrawProver& draws, std::size_t memory_bytes)
    : field_(&field),
      draws_(&draws),
      table_(static_cast<int>(field.marks().size()), memory_bytes) {}

std::optional<Answer> ProofSearch::prove(Mark attacker, Mark to_move, Allowance allowance) {
  attacker_ = attacker;
  const Estimate estimate = search({to_move, Stage::Sharp}, {never, never}, allowance);
  if (!estimate.is_proved()) return std::nullopt;
  return Answer{estimate.success == 0, estimate.move};
}

ProofSearch::Estimate ProofSearch::search(Node node, Estimate limit, Allowance allowance) {
  const Estimate* known = table_.find(used_part(key_of(node)));
  if (known != nullptr && known->is_proved()) return *known;
  const std::uint64_t start = allowance.nodes();
  allowance.spend();

  std::optional<Estimate> estimate;
  if (node.stage == Stage::Quiet) {
    estimate = settle_by_blocking(node, allowance.at_most(nodes_for_blocking));
  } else if (known == nullptr) {
    estimate = settle(node, allowance);
  }
  if (!estimate) {
    const std::size_t first_branch = branches_.size();
    add_branches(node, allowance);
    // A wide node counts as several, or the clock would be read too seldom on large boards.
    for (std::size_t index = first_branch + 8; index < branches_.size(); index += 8) {
      allowance.spend();
    }
    estimate = descend(node, first_branch, limit, allowance);
    branches_.resize(first_branch);
  }
  table_.store(used_part(key_of(node)), *estimate, allowance.nodes() - start);
  return *estimate;
}

std::optional<ProofSearch::Estimate> ProofSearch::settle(Node node, Allowance allowance) {
  if (const CellSet wins = field_->gaps(node.mover, 1); wins.any()) {
    return Estimate::succeeded(wins.first());
  }
  const CellSet blocks = field_->gaps(other(node.mover), 1);
  if (blocks.has_several()) return Estimate::failed();
  if (const auto win = find_win_by_fours(*field_, node.mover, allowance.at_most(nodes_for_fours))) {
    return Estimate::succeeded(win->first_move);
  }
  if (node.mover != attacker_) {
    if (field_->open_line_count(attacker_) > 0) return std::nullopt;
    return Estimate::succeeded(no_cell);
  }
  return blocks.any() ? std::nullopt : settle_by_blocking(node, allowance.at_most(2));
}

std::optional<ProofSearch::Estimate> ProofSearch::settle_by_blocking(Node node,
                                                                     Allowance allowance) {
  if (field_->open_line_count(attacker_) > most_lines_for_blocking) return std::nullopt;
  const Defence defence = draws_->prove(*field_, attacker_, node.mover, allowance);
  if (defence.verdict != Verdict::Holds) return std::nullopt;
  return node.mover == attacker_ ? Estimate::failed() : Estimate::succeeded(defence.move);
}

ProofSearch::Estimate ProofSearch::descend(Node node, std::size_t first_branch, Estimate limit,
                                           Allowance allowance) {
  std::int16_t last_tried = no_cell;
  for (;;) {
    const auto [whole, cheapest, runner_up] = choose(first_branch);
    if (whole.failure == 0) return {never, 0, last_tried};
    if (whole.success == 0 || whole.success >= limit.success || whole.failure >= limit.failure ||
        allowance.is_spent()) {
      return whole;
    }
    // Staying a little past the runner-up saves many switches between two close branches.
    const Branch branch = branches_[cheapest];
    const Estimate inner{std::min(limit.success, runner_up + runner_up / 4 + 3),
                         limit.failure - whole.failure + branch.estimate.failure};
    const Estimate result = follow(node, branch.move, inner, allowance);
    branches_[cheapest].estimate = result;
    last_tried = result.move;
  }
}

ProofSearch::Estimate ProofSearch::follow(Node node, int move, Estimate limit,
                                          Allowance allowance) {
  if (move == no_cell) return search({node.mover, Stage::Quiet}, limit, allowance);
  field_->play(move, node.mover);
  const Estimate reply = search({other(node.mover), Stage::Sharp}, limit.turned(), allowance);
  field_->undo(move);
  return reply.before(move);
}

ProofSearch::Choice ProofSearch::choose(std::size_t first_branch) const {
  Choice choice{Estimate::failed(), first_branch, never};
  Cost dearest_failure = 0;
  Cost unrefuted = 0;
  for (std::size_t index = first_branch; index < branches_.size(); ++index) {
    const Estimate& estimate = branches_[index].estimate;
    if (estimate.success == 0) return {estimate, index, never};
    if (estimate.failure == 0) continue;
    dearest_failure = std::max(dearest_failure, estimate.failure);
    ++unrefuted;
    choice.runner_up = std::min(choice.runner_up, std::max(estimate.success, choice.whole.success));
    if (estimate.success < choice.whole.success) {
      choice.whole = estimate;
      choice.cheapest = index;
    }
  }
  // Branches share most of their positions, so a sum would count those many times over.
  if (unrefuted > 0) choice.whole.failure = dearest_failure + unrefuted - 1;
  return choice;
}

void ProofSearch::add_branches(Node node, Allowance allowance) {
  if (const CellSet blocks = field_->gaps(other(node.mover), 1); blocks.any()) {
    add_branch(node, blocks.first(), {});
    return;
  }
  // If the opponent would win by fours after a pass, only a move in that win's zone can help.
  const auto threat =
      find_win_by_fours(*field_, other(node.mover), allowance.at_most(nodes_for_fours));
  const CellSet& cells = threat ? threat->zone : field_->empty();
  const Cost width = field_->empty().size();

  if (node.mover != attacker_) {
    if (threat || node.stage == Stage::Quiet) {
      add_in_order(node, cells, 1, 1);
    } else {
      add_branch(node, no_cell, {1, width});
    }
    return;
  }
  const CellSet quiet = cells - field_->gaps(attacker_, 2) - field_->gaps(attacker_, 3);
  const Cost quiet_cost = width / 4 + 1;
  if (node.stage == Stage::Quiet) {
    add_in_order(node, quiet, quiet_cost, 12);
    return;
  }
  add_threats(node, cells - quiet);
  if (quiet.any()) add_branch(node, no_cell, {quiet_cost, 1});
}

void ProofSearch::add_threats(Node node, const CellSet& cells) {
  // By how many lines the move leaves two marks short of a win.
  constexpr std::array<Cost, 4> cost_of_four{4, 1, 1, 1};
  constexpr std::array<Cost, 4> cost_of_three{5, 5, 4, 2};
  for (const int move : distinct_moves(*field_, cells)) {
    const bool is_four = field_->lines_through(move, node.mover, 2) > 0;
    const int threes = std::min(field_->lines_through(move, node.mover, 3), 3);
    add_branch(node, move, {(is_four ? cost_of_four : cost_of_three)[threes], 1});
  }
}

void ProofSearch::add_in_order(Node node, const CellSet& cells, Cost first_cost, Cost step) {
  Cost cost = first_cost;
  for (const int move : distinct_moves(*field_, cells)) {
    add_branch(node, move, {cost, 1});
    cost += step;
  }
}

void ProofSearch::add_branch(Node node, int move, Estimate guess) {
  if (move == no_cell) {
    const Estimate* known = table_.find(used_part(key_of({node.mover, Stage::Quiet})));
    branches_.push_back({move, known != nullptr ? *known : guess});
    return;
  }
  const Estimate* known = table_.find(used_part(key_of({other(node.mover), Stage::Sharp}, move)));
  branches_.push_back({move, (known != nullptr ? *known : guess.turned()).before(move)});
}

ProofSearch::Key ProofSearch::key_of(Node node, int move) const {
  Key key;
  std::ranges::copy(field_->marks(), key.begin());
  const auto set = [&](int index) { key[index / 64] |= bit(index % 64); };
  if (move != no_cell) set(Field::mark_bit(move, other(node.mover)));
  if (node.mover == Mark::O) set(field_->spare_bit());
  if (attacker_ == Mark::O) set(field_->spare_bit() + 1);
  if (node.stage == Stage::Quiet) set(field_->spare_bit() + 2);
  return key;
}

std::span<const Bits> ProofSearch::used_part(const Key& key) const {
  return {key.data(), field_->marks().size()};
}

}  // namespace ttt::solver
