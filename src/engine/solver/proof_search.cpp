#include "engine/solver/proof_search.hpp"

#include <algorithm>

#include "engine/solver/moves.hpp"
#include "engine/solver/vcf.hpp"

namespace ttt::solver {
namespace {

/// The VCF search and the DrawProver get few nodes at each call. The main search finds what they
/// miss.
constexpr std::uint64_t vcf_nodes = 50;
constexpr std::uint64_t draw_prover_nodes = 100;
constexpr int max_draw_prover_lines = 64;

}  // namespace

ProofSearch::ProofSearch(LineBoard& board, DrawProver& draws, std::size_t memory_bytes)
    : board_(&board),
      draws_(&draws),
      table_(static_cast<int>(board.marks().size()), memory_bytes) {}

std::optional<Answer> ProofSearch::prove(Mark attacker, Mark to_move, NodeSlice slice) {
  attacker_ = attacker;
  const ProofNumbers numbers = search({to_move, Stage::Threats}, {infinite, infinite}, slice);
  if (!numbers.is_solved()) return std::nullopt;
  return Answer{numbers.proof == 0, numbers.move, numbers.marks};
}

ProofSearch::ProofNumbers ProofSearch::search(Node node, ProofNumbers threshold, NodeSlice slice) {
  const ProofNumbers* known = table_.find(used_part(key_of(node)));
  if (known != nullptr && known->is_solved()) return *known;
  const std::uint64_t start = slice.nodes();
  slice.spend();

  std::optional<ProofNumbers> numbers;
  if (node.stage == Stage::Quiet) {
    numbers = prove_by_blocking(node, slice.at_most(draw_prover_nodes));
  } else if (known == nullptr) {
    numbers = prove_without_search(node, slice);
  }
  if (!numbers) {
    const std::size_t first_child = children_.size();
    const int marks_for_others = add_children(node, slice);
    // A wide node counts as several, or the clock would be read too seldom on large boards.
    for (std::size_t index = first_child + 8; index < children_.size(); index += 8) {
      slice.spend();
    }
    numbers = search_children(node, first_child, threshold, slice);
    if (numbers->disproof == 0 && marks_for_others > numbers->marks) {
      numbers->marks = static_cast<std::int16_t>(marks_for_others);
    }
    children_.resize(first_child);
  }
  table_.store(used_part(key_of(node)), *numbers, slice.nodes() - start);
  return *numbers;
}

std::optional<ProofSearch::ProofNumbers> ProofSearch::prove_without_search(Node node,
                                                                           NodeSlice slice) {
  if (const CellSet wins = board_->gaps(node.mover, 1); wins.any()) {
    return ProofNumbers::proved(wins.first(), 1);
  }
  const CellSet blocks = board_->gaps(other(node.mover), 1);
  if (blocks.has_several()) return ProofNumbers::disproved(1);
  if (const auto win = find_vcf(*board_, node.mover, slice.at_most(vcf_nodes))) {
    return ProofNumbers::proved(win->first_move, win->marks);
  }
  if (node.mover != attacker_) {
    if (board_->open_line_count(attacker_) > 0) return std::nullopt;
    return ProofNumbers::proved(no_cell);
  }
  return blocks.any() ? std::nullopt : prove_by_blocking(node, slice.at_most(2));
}

std::optional<ProofSearch::ProofNumbers> ProofSearch::prove_by_blocking(Node node,
                                                                        NodeSlice slice) {
  if (board_->open_line_count(attacker_) > max_draw_prover_lines) return std::nullopt;
  const Defence defence = draws_->prove(*board_, attacker_, node.mover, slice);
  if (defence.verdict != Verdict::BreakerWins) return std::nullopt;
  return node.mover == attacker_ ? ProofNumbers::disproved() : ProofNumbers::proved(defence.move);
}

ProofSearch::ProofNumbers ProofSearch::search_children(Node node, std::size_t first_child,
                                                       ProofNumbers threshold, NodeSlice slice) {
  for (;;) {
    const auto [parent, best, second_best] = select_child(first_child);
    if (parent.disproof == 0) return longest_refutation(first_child);
    if (parent.proof == 0 || parent.proof >= threshold.proof ||
        parent.disproof >= threshold.disproof || slice.is_spent()) {
      return parent;
    }
    // The 1 + epsilon trick: a threshold a little above the second best child avoids switching back
    // and forth between two close children.
    const Child child = children_[best];
    const ProofNumbers child_threshold{
        std::min(threshold.proof, second_best + second_best / 4 + 3),
        threshold.disproof - parent.disproof + child.numbers.disproof};
    const ProofNumbers result = search_child(node, child.move, child_threshold, slice);
    children_[best].numbers = result;
  }
}

ProofSearch::ProofNumbers ProofSearch::search_child(Node node, int move, ProofNumbers threshold,
                                                    NodeSlice slice) {
  if (move == no_cell) return search({node.mover, Stage::Quiet}, threshold, slice);
  board_->play(move, node.mover);
  const ProofNumbers reply =
      search({other(node.mover), Stage::Threats}, threshold.swapped(), slice);
  board_->undo(move);
  return seen_from(node, move, reply);
}

ProofSearch::ProofNumbers ProofSearch::seen_from(Node node, int cell, ProofNumbers reply) const {
  return {reply.disproof, reply.proof, static_cast<std::int16_t>(cell),
          static_cast<std::int16_t>(reply.marks + (node.mover == attacker_ ? 1 : 0))};
}

ProofSearch::ProofNumbers ProofSearch::longest_refutation(std::size_t first_child) const {
  ProofNumbers longest = ProofNumbers::disproved();
  for (const Child& child : std::span(children_).subspan(first_child)) {
    if (child.numbers.marks >= longest.marks) longest = child.numbers;
  }
  return {infinite, 0, longest.move, longest.marks};
}

ProofSearch::Selection ProofSearch::select_child(std::size_t first_child) const {
  Selection selection{ProofNumbers::disproved(), first_child, infinite};
  Cost max_disproof = 0;
  Cost unrefuted = 0;
  for (std::size_t index = first_child; index < children_.size(); ++index) {
    const ProofNumbers& numbers = children_[index].numbers;
    if (numbers.proof == 0) return {numbers, index, infinite};
    if (numbers.disproof == 0) continue;
    max_disproof = std::max(max_disproof, numbers.disproof);
    ++unrefuted;
    selection.second_best =
        std::min(selection.second_best, std::max(numbers.proof, selection.parent.proof));
    if (numbers.proof < selection.parent.proof) {
      selection.parent = numbers;
      selection.best = index;
    }
  }
  // Weak proof numbers: the maximum plus the number of other children, in place of the sum.
  // Children share many transpositions, which a sum would count many times.
  if (unrefuted > 0) selection.parent.disproof = max_disproof + unrefuted - 1;
  return selection;
}

int ProofSearch::add_children(Node node, NodeSlice slice) {
  if (const CellSet blocks = board_->gaps(other(node.mover), 1); blocks.any()) {
    add_child(node, blocks.first(), {});
    return 1;
  }
  // Null move threat detection: if the opponent has a VCF, only a move in its zone can defend.
  const auto threat = find_vcf(*board_, other(node.mover), slice.at_most(vcf_nodes));
  const CellSet& cells = threat ? threat->zone : board_->empty();
  const Cost width = board_->empty().size();

  if (node.mover != attacker_) {
    if (threat || node.stage == Stage::Quiet) {
      add_in_order(node, cells, 1, 1);
    } else {
      add_child(node, no_cell, {1, width});
    }
    return threat ? threat->marks : 0;
  }
  const CellSet quiet = cells - board_->gaps(attacker_, 2) - board_->gaps(attacker_, 3);
  const Cost quiet_cost = width / 4 + 1;
  if (node.stage == Stage::Quiet) {
    add_in_order(node, quiet, quiet_cost, 12);
    return 0;
  }
  add_threats(node, cells - quiet);
  if (quiet.any()) add_child(node, no_cell, {quiet_cost, 1});
  return 0;
}

void ProofSearch::add_threats(Node node, const CellSet& cells) {
  // Initial proof numbers, indexed by how many lines the move leaves two marks short of a win.
  constexpr std::array<Cost, 4> cost_of_four{4, 1, 1, 1};
  constexpr std::array<Cost, 4> cost_of_three{5, 5, 4, 2};
  for (const int move : distinct_moves(*board_, cells)) {
    const bool is_four = board_->lines_through(move, node.mover, 2) > 0;
    const int threes = std::min(board_->lines_through(move, node.mover, 3), 3);
    add_child(node, move, {(is_four ? cost_of_four : cost_of_three)[threes], 1});
  }
}

void ProofSearch::add_in_order(Node node, const CellSet& cells, Cost first_cost, Cost step) {
  Cost cost = first_cost;
  for (const int move : distinct_moves(*board_, cells)) {
    add_child(node, move, {cost, 1});
    cost += step;
  }
}

void ProofSearch::add_child(Node node, int move, ProofNumbers initial) {
  if (move == no_cell) {
    const ProofNumbers* known = table_.find(used_part(key_of({node.mover, Stage::Quiet})));
    children_.push_back({move, known != nullptr ? *known : initial});
    return;
  }
  const ProofNumbers* known =
      table_.find(used_part(key_of({other(node.mover), Stage::Threats}, move)));
  children_.push_back({move, seen_from(node, move, known != nullptr ? *known : initial.swapped())});
}

ProofSearch::Key ProofSearch::key_of(Node node, int move) const {
  Key key;
  std::ranges::copy(board_->marks(), key.begin());
  const auto set = [&](int index) { key[index / 64] |= bit(index % 64); };
  if (move != no_cell) set(LineBoard::mark_bit(move, other(node.mover)));
  if (node.mover == Mark::O) set(board_->spare_bit());
  if (attacker_ == Mark::O) set(board_->spare_bit() + 1);
  if (node.stage == Stage::Quiet) set(board_->spare_bit() + 2);
  return key;
}

std::span<const Bits> ProofSearch::used_part(const Key& key) const {
  return {key.data(), board_->marks().size()};
}

}  // namespace ttt::solver
