#pragma once

#include "coach/lessons.hpp"
#include "rules/random.hpp"

namespace ttt::coach {

/// A new puzzle that tests the lesson's idea and has a wrong answer too. None is stored: random
/// boards are sketched until the solver passes one. The same seed gives the same puzzle everywhere.
Puzzle make_puzzle(Lesson lesson, Random& random);

}  // namespace ttt::coach
