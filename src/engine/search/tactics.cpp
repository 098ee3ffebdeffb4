#include "engine/search/tactics.hpp"

namespace ttt::search {
namespace {

/// The squares where the mover can reduce the opponent's `threat` on `square` to a lesser one.
SquareSet defences_against(const PatternBoard& board, Square square, Threat threat) {
  const Mark attacker = board.opponent();
  SquareSet found;
  found.insert(square);
  for (int direction = 0; direction < 4; ++direction) {
    if (pattern_along(board.pattern_code(square, attacker), direction) < Pattern::OpenThree)
      continue;
    board.for_each_neighbour(square, direction, [&](Square neighbour, int steps) {
      if (board.threat_if_blocked(square, attacker, direction, steps) < threat) {
        found.insert(neighbour);
      }
    });
  }
  return found;
}

/// The forced reply after `mark` makes a single four on `square`.
Square reply_to_four(const PatternBoard& board, Square square, Mark mark) {
  Square reply = no_square;
  for (int direction = 0; direction < 4; ++direction) {
    if (pattern_along(board.pattern_code(square, mark), direction) != Pattern::Four) continue;
    board.for_each_neighbour(square, direction, [&](Square neighbour, int steps) {
      if (pattern_along(board.pattern_code(neighbour, mark), direction) >= Pattern::Four &&
          board.threat_if_blocked(square, mark, direction, steps) < Threat::Four) {
        reply = neighbour;
      }
    });
  }
  return reply;
}

/// The possible defences against a four-three on `square`: the moves that break it, and those that
/// turn the forced reply to its four into a counter-four.
SquareSet defences_against_four_three(const PatternBoard& board, Square square) {
  const Mark defender = board.mover();
  const Square reply = reply_to_four(board, square, board.opponent());
  if (board.threat(reply, defender) >= Threat::Four) return board.empty_squares();

  SquareSet answers = defences_against(board, square, Threat::FourThree);
  for (int direction = 0; direction < 4; ++direction) {
    if (pattern_along(board.pattern_code(reply, defender), direction) < Pattern::Three) continue;
    board.for_each_neighbour(reply, direction, [&](Square neighbour, int /*steps*/) {
      if (pattern_along(board.pattern_code(neighbour, defender), direction) >= Pattern::Three) {
        answers.insert(neighbour);
      }
    });
  }
  return answers;
}

/// A four-three wins unless the forced reply to its four makes a counter-four.
bool has_winning_four_three(const PatternBoard& board) {
  const Mark attacker = board.mover();
  if (board.best_threat(board.opponent()) < Threat::Four) return true;
  return no_square != board.fours(attacker).find([&](Square square) {
    return board.threat(square, attacker) == Threat::FourThree &&
           board.threat(reply_to_four(board, square, attacker), board.opponent()) < Threat::Four;
  });
}

/// A depth-first search for a victory by continuous fours.
class VcfSearch {
 public:
  VcfSearch(PatternBoard& board, Budget& budget) : board_(board), budget_(budget) {}

  /// Tries each promising four among `squares`.
  std::optional<Score> attack(const SquareSet& squares, int ply) {
    std::optional<Score> win;
    squares.find([&](Square square) {
      if (board_.threat(square, board_.mover()) >= Threat::FourPlus) win = try_four(square, ply);
      return win.has_value();
    });
    return win;
  }

 private:
  /// Fours can be played in many orders, and the cost of trying them all must stay bounded.
  static constexpr int max_fours = 64;

  std::optional<Score> try_four(Square square, int ply) {
    if (++fours_ > max_fours || !budget_.spend()) return std::nullopt;
    board_.play(square);
    board_.play(board_.find(board_.opponent(), Threat::Five));
    const std::optional<Score> win = follow_up(square, ply + 2);
    board_.undo();
    board_.undo();
    return win;
  }

  std::optional<Score> follow_up(Square last_four, int ply) {
    if (const auto score = tactical_score(board_, ply))
      return is_win(*score) ? score : std::nullopt;

    const Mark attacker = board_.mover();
    if (board_.best_threat(board_.opponent()) == Threat::Five) {
      const Square block = board_.find(board_.opponent(), Threat::Five);
      if (board_.threat(block, attacker) < Threat::Four) return std::nullopt;
      return try_four(block, ply);
    }
    if (board_.best_threat(attacker) < Threat::FourPlus) return std::nullopt;

    // Tries only the fours that depend on the last one. Independent ones were tried at an earlier
    // ply.
    SquareSet related;
    for (int direction = 0; direction < 4; ++direction) {
      board_.for_each_neighbour(last_four, direction, [&](Square neighbour, int /*steps*/) {
        if (pattern_along(board_.pattern_code(neighbour, attacker), direction) >= Pattern::Three) {
          related.insert(neighbour);
        }
      });
    }
    return attack(related, ply);
  }

  PatternBoard& board_;
  Budget& budget_;
  int fours_ = 0;
};

}  // namespace

std::optional<Score> tactical_score(const PatternBoard& board, int ply) {
  const Threat own = board.best_threat(board.mover());
  const Threat theirs = board.best_threat(board.opponent());
  if (own == Threat::Five) return win_at(ply + 1);
  if (theirs == Threat::Five) {
    if (board.count(board.opponent(), Threat::Five) > 1) return loss_at(ply + 2);
    return std::nullopt;
  }
  if (own == Threat::OpenFour) return win_at(ply + 3);
  if (own == Threat::FourThree && has_winning_four_three(board)) return win_at(ply + 5);
  if (theirs < Threat::Four && board.count(board.mover(), Threat::DoubleThree) > 0) {
    return win_at(ply + 5);
  }
  if (board.is_full()) return 0;
  return std::nullopt;
}

SquareSet candidate_moves(const PatternBoard& board) {
  const Mark attacker = board.opponent();
  const Threat worst = board.best_threat(attacker);
  if (worst < Threat::FourThree) return board.nearby_squares();

  SquareSet moves;
  if (worst == Threat::Five) {
    moves.insert(board.find(attacker, Threat::Five));
    return moves;
  }
  moves = board.empty_squares();
  board.fours(attacker).for_each([&](Square square) {
    if (board.threat(square, attacker) != worst) return;
    moves &= worst == Threat::OpenFour ? defences_against(board, square, worst)
                                       : defences_against_four_three(board, square);
  });
  moves |= board.fours(board.mover());
  return moves;
}

std::optional<Score> vcf_score(PatternBoard& board, int ply, Budget& budget) {
  if (board.best_threat(board.mover()) < Threat::FourPlus) return std::nullopt;
  const SquareSet fours = board.fours(board.mover());  // A copy, since playing moves the original.
  return VcfSearch(board, budget).attack(fours, ply);
}

}  // namespace ttt::search
