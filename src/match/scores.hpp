#pragma once

// A score is kept for each board and level. A table shows one, and has the others on file.

#include <array>
#include <cstddef>
#include <cstdint>

#include "match/match.hpp"

namespace ttt {

/// When a table has more scores on file, it drops the one that was shown longest ago. The limit
/// keeps the largest save well within a request to match.wasm.
inline constexpr std::size_t max_filed_scores = 64;

/// Sets the level, and has the computer's table show the score for it.
void change_level(Match& match, Level level);

/// Makes the last game's result final, and shows the score for the board of the next.
void open_score(Match& match, Rules board);

/// Adds the result of the game, which is over. A win or a draw counts at the weakest level that has
/// moved in it, so that a late change of level earns nothing.
void count_result(Match& match);

/// Takes the game's result off whichever score has it.
void uncount_result(Table& table);

void clear_scores(Table& table);

/// Replaces every score of `match` by that of `earlier`.
void copy_scores(const Match& earlier, Match& match);

/// Seat one's wins, seat two's wins and the draws, over all boards and levels.
std::array<std::int64_t, 3> total_points(const Table& table);

}  // namespace ttt
