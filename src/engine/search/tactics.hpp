#pragma once

// What the threats on a board settle without a general search.

#include <optional>

#include "engine/budget.hpp"
#include "engine/search/pattern_board.hpp"

namespace ttt::search {

/// The score, `ply` moves from the root, if the board is full or a win is in plain sight.
std::optional<Score> tactical_score(const PatternBoard& board, int ply);

/// Whether the mover loses by force unless it attends to the other side's threats.
inline bool is_threatened(const PatternBoard& board) {
  return board.best_threat(board.opponent()) >= Threat::OpenFour;
}

/// The moves worth a search: under a threat, only those that might meet it, of which there may be
/// none; otherwise all that are near a mark.
SquareSet candidate_moves(const PatternBoard& board);

/// Looks for a win by fours alone, each of which leaves a single reply. It follows only promising
/// fours, so it can miss one. The position has no evident score, and no five to block.
std::optional<Score> vcf_score(PatternBoard& board, int ply, Budget& budget);

}  // namespace ttt::search
