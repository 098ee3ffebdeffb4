#pragma once

#include <cstddef>
#include <span>

#include "coach/lessons.hpp"
#include "rules/random.hpp"

namespace ttt::coach {

/// Every lesson has more boards than this, even if turned and mirrored ones count as the same.
inline constexpr std::size_t max_earlier_puzzles = 3;

/// Generates a puzzle that the lesson's advice solves, that has a wrong answer, and in which every
/// answer is proved at every turn. Its board is none of the `earlier` ones, turned or mirrored;
/// there may be `max_earlier_puzzles` of them.
///
/// It uses rejection sampling: random boards are tried until one passes the lesson's test. The same
/// seed gives the same puzzle on every platform.
Puzzle make_puzzle(Lesson lesson, Random& random, std::span<const Position> earlier = {});

/// A puzzle of the lesson ForcedWin on 6x6 that takes this many threats, from two to four.
Puzzle make_forced_win(int threats, Random& random, std::span<const Position> earlier = {});

}  // namespace ttt::coach
