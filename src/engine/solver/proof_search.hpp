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

#include "engine/solver/allowance.hpp"
#include "engine/solver/draw_prover.hpp"
#include "engine/solver/field.hpp"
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
  ProofSearch(Field& field, DrawProver& draws, std::size_t memory_bytes);

  /// Nothing if the allowance runs out. Asking again carries on from there.
  std::optional<Answer> prove(Mark attacker, Mark to_move, Allowance allowance);

 private:
  using Cost = std::uint32_t;
  static constexpr Cost never = 1U << 30;

  /// Guesses at the work left to show that the mover succeeds, or fails. Only 0 is a fact.
  struct Estimate {
    Cost success = 1;
    Cost failure = 1;
    std::int16_t move = no_cell;

    static Estimate succeeded(int by) { return {0, never, static_cast<std::int16_t>(by)}; }
    static Estimate failed() { return {never, 0}; }

    bool is_proved() const { return success == 0 || failure == 0; }
    Estimate turned() const { return {failure, success}; }
    /// As the side sees it that comes here by playing `cell`.
    Estimate before(int cell) const { return {failure, success, static_cast<std::int16_t>(cell)}; }
  };

  /// A position has two nodes. The second holds its quiet moves and is a child of the first.
  enum class Stage : std::uint8_t { Sharp, Quiet };
  struct Node {
    Mark mover;
    Stage stage;
  };

  /// A move, or `no_cell` for the step to the quiet node, as the side that takes it sees it.
  struct Branch {
    int move;
    Estimate estimate;
  };

  /// A node's branches, summed up.
  struct Choice {
    Estimate whole;
    std::size_t cheapest;
    /// The cost of success by the next cheapest branch.
    Cost runner_up;
  };

  static constexpr int most_key_words = words_for(2 * Shape::max_cells + 3);
  using Key = std::array<Bits, most_key_words>;

  /// Works on `node` until it is proved or one of its costs reaches `limit`.
  Estimate search(Node node, Estimate limit, Allowance allowance);
  /// The proof, if one is to be had without branching.
  std::optional<Estimate> settle(Node node, Allowance allowance);
  std::optional<Estimate> settle_by_blocking(Node node, Allowance allowance);
  Estimate descend(Node node, std::size_t first_branch, Estimate limit, Allowance allowance);
  Estimate follow(Node node, int move, Estimate limit, Allowance allowance);
  Choice choose(std::size_t first_branch) const;

  void add_branches(Node node, Allowance allowance);
  void add_threats(Node node, const CellSet& cells);
  void add_in_order(Node node, const CellSet& cells, Cost first_cost, Cost step);
  void add_branch(Node node, int move, Estimate guess);

  Key key_of(Node node, int move = no_cell) const;
  std::span<const Bits> used_part(const Key& key) const;

  Field* field_;
  DrawProver* draws_;
  Mark attacker_ = Mark::X;
  ProofTable<Estimate> table_;
  /// The branches of each node on the search's path, one list after another.
  std::vector<Branch> branches_;
};

}  // namespace ttt::solver
