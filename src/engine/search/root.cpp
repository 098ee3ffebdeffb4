#include "engine/search/root.hpp"

#include <algorithm>
#include <limits>
#include <vector>

#include "engine/search/alpha_beta.hpp"
#include "engine/search/pruning.hpp"
#include "engine/search/tactics.hpp"

namespace ttt::search {
namespace {

/// The evaluation can hardly tell the cells of an empty board apart, and the middle has most room.
Square most_central(const PatternBoard& board, const SquareSet& skipped) {
  Square best = no_square;
  int least = std::numeric_limits<int>::max();
  board.empty_squares().for_each([&](Square square) {
    const int columns = 2 * cell_of(square).column + 1 - board.shape().width();
    const int rows = 2 * cell_of(square).row + 1 - board.shape().height();
    if (skipped.contains(square) || columns * columns + rows * rows >= least) return;
    least = columns * columns + rows * rows;
    best = square;
  });
  return best;
}

/// Iterative deepening over the moves of one position.
class RootSearch {
 public:
  RootSearch(PatternBoard& board, SearchMemory& memory, Budget& budget)
      : board_(board), alpha_beta_(board, memory.table, memory.history, budget), budget_(budget) {}

  Choice choose(Style style, Random& random) {
    generate_moves(style.root_noise, random);
    int plies = 0;
    while (plies < style.max_plies && !is_clear(plies) && deepen((plies + 1) * one_ply)) ++plies;
    return {cell_of(best_move()), score_, plies, is_clear(plies)};
  }

  std::optional<Choice> iterate(const Iteration& iteration) {
    generate_other_moves(iteration);
    const bool has_guess = moves_.front().square == iteration.first;
    score_ = has_guess && !is_decisive(iteration.expected) ? iteration.expected : board_.evaluate();
    if (!deepen(iteration.plies * one_ply)) return std::nullopt;
    return Choice{cell_of(moves_.front().square), score_, iteration.plies};
  }

 private:
  struct RootMove {
    Square square;
    int policy_gap;
    Score bonus;
    bool loses = false;
  };

  void generate_moves(Score noise, Random& random) {
    const MoveHistory empty_history;
    MovePicker picker(board_, empty_history, 0, no_square);
    while (const auto move = picker.next()) {
      moves_.push_back({move->square, move->policy_gap, random.below(noise + 1)});
    }
    score_ = board_.evaluate();
    if (moves_.empty()) {
      // No move defends, so the game is lost. Block the worst threat, in case the opponent errs.
      moves_.push_back(
          {board_.find(board_.opponent(), board_.best_threat(board_.opponent())), 0, 0});
      score_ = loss_at(4);
    }
  }

  void generate_other_moves(const Iteration& iteration) {
    if (board_.is_empty()) {
      moves_.push_back({most_central(board_, iteration.skipped), 0, 0});
      return;
    }
    const MoveHistory empty_history;
    MovePicker picker(board_, empty_history, 0, iteration.first);
    while (const auto move = picker.next()) {
      if (!iteration.skipped.contains(move->square)) {
        moves_.push_back({move->square, move->policy_gap, 0});
      }
    }
    // The generator leaves out the moves that are far from every mark, or that ignore a threat.
    if (std::ranges::any_of(moves_,
                            [&](RootMove move) { return move.square != iteration.first; })) {
      return;
    }
    board_.empty_squares().for_each([&](Square square) {
      if (square != iteration.first && !iteration.skipped.contains(square)) {
        moves_.push_back({square, 0, 0});
      }
    });
  }

  /// The first move that is not known to lose. That may not be the front one, if the budget ran out
  /// just after the front one was found to lose.
  Square best_move() const {
    const auto playable = std::ranges::find(moves_, false, &RootMove::loses);
    return playable != moves_.end() ? playable->square : moves_.front().square;
  }

  /// An only move is still searched to `min_plies`, a few hundred nodes, so that it has a real
  /// score.
  bool is_clear(int plies) const {
    constexpr int min_plies = 4;
    const auto playable = std::ranges::count(moves_, false, &RootMove::loses);
    return is_decisive(score_) || (playable == 1 && plies >= min_plies);
  }

  /// One iteration. Searches in an aspiration window around the last score, and widens the window
  /// after each fail high or fail low. Returns false if the budget ran out.
  bool deepen(Depth depth) {
    Score margin = pruning::aspiration_margin;
    Node node{.depth = depth};
    if (depth > 3 * one_ply) node = {score_ - margin, score_ + margin, depth};
    while (true) {
      const Score score = search_moves(node);
      if (budget_.is_spent()) return false;
      margin *= 2;
      if (score <= node.alpha) {
        node.alpha = is_decisive(score - margin) ? -infinite_score : score - margin;
      } else if (score >= node.beta) {
        node.beta = is_decisive(score + margin) ? infinite_score : score + margin;
      } else {
        score_ = score;
        return true;
      }
    }
  }

  /// Moves each new best move to the front, so that an interrupted iteration is still useful.
  Score search_moves(Node node) {
    Score best = -infinite_score;
    for (int rank = 0; rank < std::ssize(moves_) && best < node.beta; ++rank) {
      const auto move = moves_.begin() + rank;
      if (move->loses && !is_loss(best) && rank > 0) continue;
      const Score score = search_move(node, *move, rank);
      if (budget_.is_spent()) break;
      move->loses = is_loss(score);
      best = std::max(best, score);
      if (score > node.alpha) {
        node.alpha = score;
        std::rotate(moves_.begin(), move, move + 1);
      }
    }
    return best;
  }

  /// The move's score plus its random bonus. A win or a loss gets no bonus.
  Score search_move(Node node, const RootMove& move, int rank) {
    const auto shifted = [](Score score, Score bonus) {
      return is_decisive(score) ? score : std::clamp(score + bonus, -max_eval, max_eval);
    };
    node.alpha = shifted(node.alpha, -move.bonus);
    node.beta = std::max(shifted(node.beta, -move.bonus), node.alpha + 1);
    return shifted(alpha_beta_.search_move(node, {move.square, rank, move.policy_gap}), move.bonus);
  }

  PatternBoard& board_;
  AlphaBeta alpha_beta_;
  Budget& budget_;
  /// The best so far is first.
  std::vector<RootMove> moves_;
  Score score_ = 0;
};

}  // namespace

Cell opening_move(Shape shape, Random& random) {
  const auto near_middle = [&](int side) {
    const int leeway = side >= 2 * shape.line_length() - 1 ? 1 : 0;
    const int first = (side - 1) / 2 - leeway;
    return first + random.below(side / 2 + leeway - first + 1);
  };
  return {near_middle(shape.width()), near_middle(shape.height())};
}

Choice search_root(PatternBoard& board, SearchMemory& memory, Style style, Random& random,
                   Budget& budget) {
  if (board.is_empty()) return {.cell = opening_move(board.shape(), random), .is_clear = true};
  const Square five = board.find(board.mover(), Threat::Five);
  if (five != no_square) return {.cell = cell_of(five), .score = win_at(1), .is_clear = true};
  memory.table.new_search();
  memory.history = MoveHistory();
  return RootSearch(board, memory, budget).choose(style, random);
}

std::optional<Choice> search_iteration(PatternBoard& board, SearchMemory& memory,
                                       const Iteration& iteration, Budget& budget) {
  const Square five = board.fours(board.mover()).find([&](Square square) {
    return board.threat(square, board.mover()) == Threat::Five &&
           !iteration.skipped.contains(square);
  });
  if (five != no_square) return Choice{cell_of(five), win_at(1), iteration.plies, true};
  // The first iteration of a position's first line starts its search.
  if (iteration.first == no_square && iteration.skipped == SquareSet()) memory.table.new_search();
  return RootSearch(board, memory, budget).iterate(iteration);
}

}  // namespace ttt::search
