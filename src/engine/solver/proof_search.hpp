#pragma once

// Depth-first proof-number search of the real game, on any board. It answers one question: can the
// attacker force a win? Threats are tried first and quiet moves only when those look dearer, so the
// same search proves long threat sequences on large boards and exhausts small ones.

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
  /// How it succeeds, or a stubborn way to fail; `no_cell` if all moves are alike.
  int move = no_cell;
};

class ProofSearch {
 public:
  ProofSearch(LineBoard& board, DrawProver& draws, std::size_t memory_bytes);

  /// Nothing if the allowance runs out. Asking again carries on from there.
  std::optional<Answer> prove(Mark attacker, Mark to_move, NodeSlice slice);

 private:
  using Cost = std::uint32_t;
  static constexpr Cost infinite = 1U << 30;

  /// Guesses at the work left to show that the mover succeeds, or fails. Only 0 is a fact.
  struct ProofNumbers {
    Cost proof = 1;
    Cost disproof = 1;
    std::int16_t move = no_cell;

    static ProofNumbers proved(int by) { return {0, infinite, static_cast<std::int16_t>(by)}; }
    static ProofNumbers disproved() { return {infinite, 0}; }

    bool is_solved() const { return proof == 0 || disproof == 0; }
    ProofNumbers swapped() const { return {disproof, proof}; }
    /// As the side sees it that comes here by playing `cell`.
    ProofNumbers for_parent(int cell) const {
      return {disproof, proof, static_cast<std::int16_t>(cell)};
    }
  };

  /// A position has two nodes. The second holds its quiet moves and is a child of the first.
  enum class Stage : std::uint8_t { Threats, Quiet };
  struct Node {
    Mark mover;
    Stage stage;
  };

  /// A move, or `no_cell` for the step to the quiet node, as the side that takes it sees it.
  struct Child {
    int move;
    ProofNumbers numbers;
  };

  /// A node's branches, summed up.
  struct Selection {
    ProofNumbers parent;
    std::size_t best;
    /// The cost of success by the next cheapest branch.
    Cost second_best;
  };

  static constexpr int max_key_words = words_for(2 * Shape::max_cells + 3);
  using Key = std::array<Bits, max_key_words>;

  /// Works on `node` until it is proved or one of its costs reaches `threshold`.
  ProofNumbers search(Node node, ProofNumbers threshold, NodeSlice slice);
  /// The proof, if one is to be had without branching.
  std::optional<ProofNumbers> prove_without_search(Node node, NodeSlice slice);
  std::optional<ProofNumbers> prove_by_blocking(Node node, NodeSlice slice);
  ProofNumbers search_children(Node node, std::size_t first_child, ProofNumbers threshold,
                               NodeSlice slice);
  ProofNumbers search_child(Node node, int move, ProofNumbers threshold, NodeSlice slice);
  Selection select_child(std::size_t first_child) const;

  void add_children(Node node, NodeSlice slice);
  void add_threats(Node node, const CellSet& cells);
  void add_in_order(Node node, const CellSet& cells, Cost first_cost, Cost step);
  void add_child(Node node, int move, ProofNumbers initial);

  Key key_of(Node node, int move = no_cell) const;
  std::span<const Bits> used_part(const Key& key) const;

  LineBoard* board_;
  DrawProver* draws_;
  Mark attacker_ = Mark::X;
  ProofTable<ProofNumbers> table_;
  /// The branches of each node on the search's path, one list after another.
  std::vector<Child> children_;
};

}  // namespace ttt::solver
