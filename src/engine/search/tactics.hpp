#pragma once

// Threat analysis: short forced wins, the defences against a threat, and VCF search. VCF, "victory
// by continuous fours", is a win in which every attacking move leaves only one reply.

#include <optional>

#include "engine/budget.hpp"
#include "engine/search/pattern_board.hpp"

namespace ttt::search {

/// The score of a node `ply` moves from the root, if the board is full or the threats on it decide
/// the game within five plies.
std::optional<Score> tactical_score(const PatternBoard& board, int ply);

/// Whether the opponent threatens an open four or a five, so that the mover must respond.
inline bool is_threatened(const PatternBoard& board) {
  return board.best_threat(board.opponent()) >= Threat::OpenFour;
}

/// The move generator. Under a threat it gives only the possible defences and the mover's own
/// fours, and may give no move at all. Otherwise it gives every empty square near a mark.
SquareSet candidate_moves(const PatternBoard& board);

/// The winning score, if the mover has a VCF. Only promising fours are tried, so a VCF can be
/// missed. The position must have no `tactical_score`, and no five to block.
std::optional<Score> vcf_score(PatternBoard& board, int ply, Budget& budget);

}  // namespace ttt::search
