#pragma once

#include <memory>

#include "coach/game_coach.hpp"

namespace ttt::coach {

/// `solver` must outlive the coach.
std::unique_ptr<GameCoach> standard_coach(Shape shape, Solver& solver);
std::unique_ptr<GameCoach> reverse_coach();
/// It promises no win that the match's limit of moves would cut off, unless `position` has already
/// been played on beyond that limit.
std::unique_ptr<GameCoach> vanishing_coach(const Position& position);
std::unique_ptr<GameCoach> ultimate_coach();

/// The rows of a 3x3 board, or of Ultimate's small board at `corner`, in which `mark` lacks only
/// one cell. That cell may be taken.
std::vector<Row> rows_of_two(const Board& board, Mark mark, Cell corner = {});

/// The cell of one of `rows_of_two` that its side lacks.
Cell gap_of(const Board& board, const Row& row);

/// A hint whose rows show both its reason and its message.
Hint plain_hint(Cell cell, Value value, Reason reason, HintMessage message, std::vector<Row> rows);

}  // namespace ttt::coach
