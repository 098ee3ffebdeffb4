#pragma once

#include "coach/lessons.hpp"
#include "rules/random.hpp"

namespace ttt::coach {

/// Generates a puzzle that teaches the lesson's idea and has at least one wrong answer. It uses
/// rejection sampling: random boards are tried until one passes the lesson's test. The same seed
/// gives the same puzzle on every platform.
Puzzle make_puzzle(Lesson lesson, Random& random);

}  // namespace ttt::coach
