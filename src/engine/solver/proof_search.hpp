#pragma once

// Depth-first proof-number search (df-pn) of the real game, on any board. It decides whether the
// attacker can force a win. Threats start with low proof numbers and quiet moves with high ones, so
// the same search finds long threat sequences on large boards and searches small boards
// exhaustively.
//
// The numbers are in negamax form: "proof" and "disproof" refer to the goal of the side to move.

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/solver/draw_prover.hpp"
#include "engine/solver/line_board.hpp"
#include "engine/solver/node_slice.hpp"
#include "engine/solver/proof_table.hpp"

namespace ttt::solver {

/// Whether the side to move reaches its goal: the attacker a win, the defender at least a draw.
struct Answer {
  bool succeeds = false;
  /// The move that succeeds or, on failure, the one whose refutation is longest; `no_cell` if all
  /// moves are equal.
  int move = no_cell;
  /// Where the attacker wins: no defence makes this proof take more of its marks. Another may be
  /// shorter.
  int marks = 0;
};

class ProofSearch {
 public:
  ProofSearch(LineBoard& board, DrawProver& draws, std::size_t memory_bytes);

  /// Returns nothing if the slice runs out. The table is kept, so another call resumes the search.
  std::optional<Answer> prove(Mark attacker, Mark to_move, NodeSlice slice);

 private:
  using Cost = std::uint32_t;
  static constexpr Cost infinite = 1U << 30;

  /// Estimates of the work left to prove and to disprove that the mover succeeds. 0 means done.
  struct ProofNumbers {
    Cost proof = 1;
    Cost disproof = 1;
    std::int16_t move = no_cell;
    /// As in Answer.
    std::int16_t marks = 0;

    static ProofNumbers proved(int by, int marks = 0) {
      return {0, infinite, static_cast<std::int16_t>(by), static_cast<std::int16_t>(marks)};
    }
    static ProofNumbers disproved(int marks = 0) {
      return {infinite, 0, no_cell, static_cast<std::int16_t>(marks)};
    }

    bool is_solved() const { return proof == 0 || disproof == 0; }
    ProofNumbers swapped() const { return {disproof, proof}; }
  };

  /// Staged move generation. A position has a Threats node, with its forcing moves, and a Quiet
  /// node, with the rest. The Quiet node is a child of the Threats node.
  enum class Stage : std::uint8_t { Threats, Quiet };
  struct Node {
    Mark mover;
    Stage stage;
  };

  /// A move, or `no_cell` for the step to the Quiet node, with its numbers from the parent's view.
  struct Child {
    int move;
    ProofNumbers numbers;
  };

  /// A node's numbers, computed from its children, and the index of the child to search next.
  struct Selection {
    ProofNumbers parent;
    std::size_t best;
    /// The second smallest proof number among the children.
    Cost second_best;
  };

  static constexpr int max_key_words = words_for(2 * Shape::max_cells + 3);
  using Key = std::array<Bits, max_key_words>;

  /// Searches `node` until it is solved, one of its numbers reaches `threshold`, or the slice ends.
  ProofNumbers search(Node node, ProofNumbers threshold, NodeSlice slice);
  /// Tries to solve a node without expanding it: by an immediate win or loss, a VCF or the
  /// DrawProver.
  std::optional<ProofNumbers> prove_without_search(Node node, NodeSlice slice);
  std::optional<ProofNumbers> prove_by_blocking(Node node, NodeSlice slice);
  ProofNumbers search_children(Node node, std::size_t first_child, ProofNumbers threshold,
                               NodeSlice slice);
  ProofNumbers search_child(Node node, int move, ProofNumbers threshold, NodeSlice slice);
  Selection select_child(std::size_t first_child) const;

  /// The numbers of a node whose children are all refuted.
  ProofNumbers longest_refutation(std::size_t first_child) const;
  /// The numbers of the node that `cell` leads to, from the view of `node`.
  ProofNumbers seen_from(Node node, int cell, ProofNumbers reply) const;

  /// Returns how many marks refute the moves that it leaves out.
  int add_children(Node node, NodeSlice slice);
  void add_threats(Node node, const CellSet& cells);
  void add_in_order(Node node, const CellSet& cells, Cost first_cost, Cost step);
  void add_child(Node node, int move, ProofNumbers initial);

  Key key_of(Node node, int move = no_cell) const;
  std::span<const Bits> used_part(const Key& key) const;

  LineBoard* board_;
  DrawProver* draws_;
  Mark attacker_ = Mark::X;
  ProofTable<ProofNumbers> table_;
  /// A stack of child lists, one for each node on the current search path.
  std::vector<Child> children_;
};

}  // namespace ttt::solver
