#include "coach/advice_checker.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "support/positions.hpp"

namespace ttt::checker {
namespace {

using coach::HintMessage;
using coach::Outcome;
using coach::Remark;
using coach::Review;
using coach::ReviewedMove;
using Rows = std::vector<coach::Row>;
using CellSet = std::set<Cell>;

CellSet finishes(const Position& position, Mark mark) {
  const std::vector<Cell> cells = naive::finishes(position.board(), mark);
  return {cells.begin(), cells.end()};
}

/// Checks that the rows are open to `mark`, and gives their empty cells.
CellSet gaps_of(const Rows& rows, Mark mark, const Position& position) {
  CellSet gaps;
  for (const coach::Row& row : rows) {
    EXPECT_EQ(row.mark, mark);
    EXPECT_GE(naive::gaps_in(row, position.board()), 0);
    for (const Cell cell : row.line.cells()) {
      if (!position.board().at(cell)) gaps.insert(cell);
    }
  }
  return gaps;
}

/// Whether the rows are two different ways in which the side that has just moved would win.
bool are_two_ways(const Rows& rows, const Position& position) {
  const Mark mark = other(position.to_move());
  const CellSet gaps = gaps_of(rows, mark, position);
  return rows.size() > 1 && gaps.size() == rows.size() &&
         std::ranges::includes(finishes(position, mark), gaps);
}

/// Whether the side to move has a move that makes these rows two ways to win, and comes in time.
bool are_a_coming_fork(const Rows& rows, const Position& position) {
  return std::ranges::any_of(gaps_of(rows, position.to_move(), position), [&](Cell cell) {
    const Position next = played(position, cell);
    return are_two_ways(rows, next) && finishes(next, next.to_move()).empty();
  });
}

/// What the words and the drawing say of the marks on the board.
bool shows_the_truth(const Position& position, const coach::Hint& hint) {
  const Mark mover = position.to_move();
  const Mark rival = other(mover);
  const Position next = played(position, hint.cell);
  const Rows& rows = hint.drawing;
  const CellSet only_this{hint.cell};
  switch (hint.message) {
    case HintMessage::Win: return next.winner() && gaps_of(rows, mover, position) == only_this;
    case HintMessage::Block:
      return finishes(position, rival) == only_this && gaps_of(rows, rival, position) == only_this;
    case HintMessage::Fork: return are_two_ways(rows, next);
    case HintMessage::ForcedWin:
      // A win can start with a defence, on a cell through which the mover has no row left.
      return rows.empty() || gaps_of(rows, mover, position).contains(hint.cell);
    case HintMessage::BlockFork:
    case HintMessage::GuessBlockFork:
      return are_two_ways(rows, played(played(position, pass), hint.cell));
    case HintMessage::Threat:
    case HintMessage::GuessThreat:
      return rows.size() == 1 && gaps_of(rows, mover, next) == finishes(next, mover) &&
             finishes(next, rival).empty();
    case HintMessage::TwoThreats: return are_two_ways(rows, position);
    case HintMessage::LateBlock:
      return finishes(position, rival) == only_this &&
             gaps_of({rows.at(0)}, rival, position) == only_this &&
             (rows.size() == 1 || are_a_coming_fork({rows.begin() + 1, rows.end()}, next));
    case HintMessage::ForkComing: return are_a_coming_fork(rows, next);
    case HintMessage::Good:
    case HintMessage::Guess:
    default: break;
  }
  return rows.empty();
}

/// Praise needs a proof, a lost position gets no hope, and a guess is called one.
bool suits_value(HintMessage message, Value value) {
  switch (message) {
    case HintMessage::Win:
    case HintMessage::Fork:
    case HintMessage::ForcedWin: return value == Value::Win;
    case HintMessage::Block: return value != Value::Loss;
    case HintMessage::BlockFork:
    case HintMessage::Threat:
    case HintMessage::Good: return value == Value::Draw;
    case HintMessage::GuessBlockFork:
    case HintMessage::GuessThreat:
    case HintMessage::Guess: return value == Value::Unknown;
    case HintMessage::TwoThreats:
    case HintMessage::LateBlock:
    case HintMessage::ForkComing:
    default: break;
  }
  return value == Value::Loss;
}

/// Whether a player who compares the two badges would choose `cell` over the hint's.
bool looks_better(const Outcome& cell, const Outcome& hinted) {
  if (hinted.value == Value::Unknown) return cell.value == Value::Win || cell.guess > hinted.guess;
  if (cell.value == Value::Unknown) {
    return hinted.value == Value::Loss || cell.guess == coach::Guess::Good;
  }
  if (cell.value != hinted.value) return cell.value > hinted.value;
  if (!cell.moves || !hinted.moves) return false;
  return cell.value == Value::Win ? cell.moves < hinted.moves : cell.moves > hinted.moves;
}

/// Whether the winner needs more marks after `better` than after `move`, or it cannot be counted.
bool holds_out_longer(const Position& position, Cell better, Move move) {
  const std::optional<int> longer = Oracle::marks_after(position, better, Value::Loss);
  const std::optional<int> shorter = Oracle::marks_after(position, move, Value::Loss);
  return !longer || (shorter && shorter < longer);
}

bool is_true(Remark remark, const Position& position, const ReviewedMove& move, bool is_decisive) {
  const Value before = move.before;
  const Value after = move.after;
  const std::optional<Cell> better = move.better ? Move(move.better->cell) : pass;
  const auto could_finish = [&](Mark mark) { return finishes(position, mark).contains(*better); };
  const bool threw_away = (before == Value::Win || before == Value::Draw) && after == Value::Loss;
  switch (remark) {
    case Remark::MissedWin: return could_finish(move.mark) && after != Value::Win;
    case Remark::WinsLater: return could_finish(move.mark) && after == Value::Win;
    case Remark::Turned: return threw_away && is_decisive;
    case Remark::Slip: return threw_away && !is_decisive;
    case Remark::LetWinGo: return before == Value::Win && after == Value::Draw;
    case Remark::MissedBlock: return could_finish(other(move.mark)) && after == Value::Loss;
    case Remark::Hastened:
      return before == Value::Loss && is_decisive && holds_out_longer(position, *better, move.move);
    case Remark::LostAnyway: return before == Value::Loss && is_decisive;
    case Remark::HadWin: return before == Value::Win && after == Value::Unknown;
    case Remark::AllowedWin: return before == Value::Unknown && after == Value::Loss;
    case Remark::Doubtful: break;
  }
  return move.has_unknown_value() && before != Value::Loss && after != Value::Win;
}

void check_loss(const Review& review, Mark loser) {
  std::vector<std::size_t> own;
  std::optional<std::size_t> last_chance;
  for (std::size_t index = 0; index < review.moves.size(); ++index) {
    if (review.moves[index].mark != loser) continue;
    own.push_back(index);
    if (review.moves[index].before != Value::Loss) last_chance = index;
  }
  ASSERT_EQ(review.decisive.has_value(), !own.empty());
  if (own.empty()) return;
  const ReviewedMove& decisive = review.moves[*review.decisive];
  EXPECT_EQ(decisive.mark, loser);
  if (review.costliest) {
    EXPECT_LT(review.costliest, review.decisive);
    EXPECT_EQ(review.moves[*review.costliest].mark, loser);
    EXPECT_TRUE(review.moves[*review.costliest].better);
  }
  if (last_chance) {
    EXPECT_EQ(review.decisive, last_chance);
    EXPECT_EQ(decisive.after, Value::Loss);
    EXPECT_TRUE(decisive.better);
    return;
  }
  // "The first player can force a win here."
  EXPECT_NE(loser, review.moves.front().mark);
  EXPECT_EQ(review.moves.front().before, Value::Win);
  EXPECT_TRUE(decisive.remark == Remark::Hastened || decisive.remark == Remark::LostAnyway);
}

std::optional<Mark> loser_in(const Position& game, const Review& review) {
  if (game.winner()) return other(*game.winner());
  if (review.moves.empty()) return std::nullopt;
  const ReviewedMove& last = review.moves.back();
  if (last.after == Value::Win) return other(last.mark);
  return last.after == Value::Loss ? std::optional(last.mark) : std::nullopt;
}

void check_undecided(const Review& review) {
  std::optional<std::size_t> let_go;
  for (std::size_t index = 0; index < review.moves.size(); ++index) {
    const ReviewedMove& move = review.moves[index];
    if (move.before != Value::Win || move.after == Value::Win) continue;
    // A later win that may still stand keeps an earlier slip from being the last.
    let_go = move.remark ? std::optional(index) : std::nullopt;
  }
  EXPECT_EQ(review.decisive, let_go);
}

void check_summary(const Review& review) {
  const auto has_remark = [](const ReviewedMove& move) { return move.remark.has_value(); };
  const auto is_proved_right = [](const ReviewedMove& move) {
    return move.before != Value::Unknown && move.before == move.after;
  };
  if (std::ranges::any_of(review.moves, has_remark)) {
    EXPECT_EQ(review.summary, coach::Summary::Remarks);
  } else {
    const bool is_clean = std::ranges::all_of(review.moves, is_proved_right);
    EXPECT_EQ(review.summary, is_clean ? coach::Summary::Clean : coach::Summary::NoneFound);
  }
}

}  // namespace

void AdviceChecker::check_hint(const Position& position, const coach::Hint& hint) {
  SCOPED_TRACE(to_string(position) + ", hint " + to_string(hint.cell) + ", message " +
               std::to_string(static_cast<int>(hint.message)));
  ASSERT_FALSE(position.check(hint.cell));
  messages_.insert(hint.message);
  oracle_.confirm_value(position, hint.value);
  oracle_.confirm_value(position, hint.cell, hint.value);
  EXPECT_TRUE(suits_value(hint.message, hint.value));
  EXPECT_TRUE(shows_the_truth(position, hint));
  EXPECT_EQ(hint.message == HintMessage::Win, !finishes(position, position.to_move()).empty());
  if (hint.message == HintMessage::Resist && Oracle::is_exact(position)) {
    EXPECT_EQ(marks_given_away(position, hint.cell), 0);
  }
  // Not even a guess walks into a win in one or a fork.
  if (hint.value == Value::Unknown) {
    EXPECT_EQ(marks_to_finish(played(position, hint.cell)), std::nullopt);
  }
}

void AdviceChecker::check_outcomes(const Position& position, const coach::Outcomes& outcomes) {
  check_hint(position, outcomes.hint);
  const Outcome& hinted = *std::ranges::find(outcomes.cells, outcomes.hint.cell, &Outcome::cell);
  // A move can be proved to draw while it is unknown whether another wins.
  const bool is_safe_guess = outcomes.hint.value == Value::Unknown && hinted.value == Value::Draw;
  EXPECT_TRUE(hinted.value == outcomes.hint.value || is_safe_guess) << to_string(position);
  EXPECT_TRUE(hinted.is_marked);
  std::vector<Cell> cells;
  for (const Outcome& outcome : outcomes.cells) {
    SCOPED_TRACE(to_string(position) + " then " + to_string(outcome.cell));
    cells.push_back(outcome.cell);
    oracle_.confirm_value(position, outcome.cell, outcome.value);
    EXPECT_EQ(outcome.guess.has_value(), outcome.value == Value::Unknown);
    EXPECT_FALSE(looks_better(outcome, hinted));
    if (!outcome.moves) continue;
    EXPECT_TRUE(outcome.value == Value::Win || outcome.value == Value::Loss);
    const std::optional<int> marks = Oracle::marks_after(position, outcome.cell, outcome.value);
    EXPECT_TRUE(marks ? outcome.moves == marks : outcome.moves > 2);
  }
  EXPECT_EQ(cells, position.board().empty_cells());
  const auto marked = std::ranges::count(outcomes.cells, true, &Outcome::is_marked);
  EXPECT_TRUE(position.shape().cell_count() > 36 ? marked <= 12 : marked == std::ssize(cells));
}

void AdviceChecker::check_review(const Position& game, const Review& review) {
  SCOPED_TRACE("review " + to_string(game));
  ASSERT_EQ(review.moves.size(), game.moves().size());
  Position position(game.shape(), game.first());
  for (const ReviewedMove& move : review.moves) {
    check_move(position, move, review.decisive == position.moves().size());
    position.play(move.move);
  }
  EXPECT_EQ(position, game);
  check_summary(review);
  if (const std::optional<Mark> loser = loser_in(game, review)) {
    check_loss(review, *loser);
  } else {
    check_undecided(review);
  }
}

void AdviceChecker::check_move(const Position& position, const ReviewedMove& move,
                               bool is_decisive) {
  SCOPED_TRACE("move " + std::to_string(position.moves().size() + 1));
  EXPECT_EQ(move.mark, position.to_move());
  oracle_.confirm_value(position, move.before);
  oracle_.confirm_value(position, move.move, move.after);
  const bool missed_win =
      !finishes(position, move.mark).empty() && !played(position, move.move).winner();
  EXPECT_EQ(missed_win, move.remark == Remark::MissedWin || move.remark == Remark::WinsLater);
  ASSERT_EQ(move.better.has_value(), move.remark && move.remark != Remark::LostAnyway);
  if (!move.remark) {
    EXPECT_TRUE(move.has_unknown_value() || move.before == move.after);
    EXPECT_FALSE(is_decisive);
    return;
  }
  remarks_.insert(*move.remark);
  EXPECT_TRUE(is_true(*move.remark, position, move, is_decisive))
      << "remark " << static_cast<int>(*move.remark);
  EXPECT_EQ(move.is_estimate(), move.remark >= Remark::HadWin);
  if (!move.better) return;
  EXPECT_NE(move.better->cell, move.move);
  EXPECT_EQ(move.better->value, move.before);
  check_hint(position, *move.better);
}

}  // namespace ttt::checker
