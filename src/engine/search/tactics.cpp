#include "engine/search/tactics.hpp"

namespace ttt::search {
namespace {

/// The spots where a mark of the mover's takes the sting out of the other side's `threat` on
/// `spot`.
SpotSet spoilers(const PatternBoard& board, Spot spot, Threat threat) {
  const Mark attacker = board.waiter();
  SpotSet found;
  found.insert(spot);
  for (int direction = 0; direction < 4; ++direction) {
    if (pattern_along(board.cross(spot, attacker), direction) < Pattern::OpenThree) continue;
    board.for_each_neighbour(spot, direction, [&](Spot neighbour, int steps) {
      if (board.threat_if_blocked(spot, attacker, direction, steps) < threat) {
        found.insert(neighbour);
      }
    });
  }
  return found;
}

/// The spot on which `mark` could finish after making a single four on `spot`.
Spot reply_to_four(const PatternBoard& board, Spot spot, Mark mark) {
  Spot reply = no_spot;
  for (int direction = 0; direction < 4; ++direction) {
    if (pattern_along(board.cross(spot, mark), direction) != Pattern::Four) continue;
    board.for_each_neighbour(spot, direction, [&](Spot neighbour, int steps) {
      if (pattern_along(board.cross(neighbour, mark), direction) >= Pattern::Four &&
          board.threat_if_blocked(spot, mark, direction, steps) < Threat::Four) {
        reply = neighbour;
      }
    });
  }
  return reply;
}

/// The moves that might meet a four and three on `spot`: those that spoil it, and those after which
/// the forced reply to its four is a four in turn.
SpotSet answers_to_four_three(const PatternBoard& board, Spot spot) {
  const Mark defender = board.mover();
  const Spot reply = reply_to_four(board, spot, board.waiter());
  if (board.threat(reply, defender) >= Threat::Four) return board.empty_spots();

  SpotSet answers = spoilers(board, spot, Threat::FourThree);
  for (int direction = 0; direction < 4; ++direction) {
    if (pattern_along(board.cross(reply, defender), direction) < Pattern::Three) continue;
    board.for_each_neighbour(reply, direction, [&](Spot neighbour, int /*steps*/) {
      if (pattern_along(board.cross(neighbour, defender), direction) >= Pattern::Three) {
        answers.insert(neighbour);
      }
    });
  }
  return answers;
}

/// A four and three wins unless the reply to its four is a four too.
bool has_winning_four_three(const PatternBoard& board) {
  const Mark attacker = board.mover();
  if (board.best_threat(board.waiter()) < Threat::Four) return true;
  return no_spot != board.fours(attacker).find([&](Spot spot) {
    return board.threat(spot, attacker) == Threat::FourThree &&
           board.threat(reply_to_four(board, spot, attacker), board.waiter()) < Threat::Four;
  });
}

/// One search for a win by fours.
class FourChain {
 public:
  FourChain(PatternBoard& board, Budget& budget) : board_(board), budget_(budget) {}

  /// Tries each promising four among `spots`.
  std::optional<Score> attack(const SpotSet& spots, int ply) {
    std::optional<Score> win;
    spots.find([&](Spot spot) {
      if (board_.threat(spot, board_.mover()) >= Threat::FourPlus) win = try_four(spot, ply);
      return win.has_value();
    });
    return win;
  }

 private:
  /// Fours can be played in many orders, and the cost of trying them all must stay bounded.
  static constexpr int max_fours = 64;

  std::optional<Score> try_four(Spot spot, int ply) {
    if (++fours_ > max_fours || !budget_.spend()) return std::nullopt;
    board_.play(spot);
    board_.play(board_.find(board_.waiter(), Threat::Five));
    const std::optional<Score> win = follow_up(spot, ply + 2);
    board_.undo();
    board_.undo();
    return win;
  }

  std::optional<Score> follow_up(Spot last_four, int ply) {
    if (const auto score = evident_score(board_, ply)) return is_win(*score) ? score : std::nullopt;

    const Mark attacker = board_.mover();
    if (board_.best_threat(board_.waiter()) == Threat::Five) {
      const Spot block = board_.find(board_.waiter(), Threat::Five);
      if (board_.threat(block, attacker) < Threat::Four) return std::nullopt;
      return try_four(block, ply);
    }
    if (board_.best_threat(attacker) < Threat::FourPlus) return std::nullopt;

    // Only a four that builds on the last one: the others could as well have come first.
    SpotSet related;
    for (int direction = 0; direction < 4; ++direction) {
      board_.for_each_neighbour(last_four, direction, [&](Spot neighbour, int /*steps*/) {
        if (pattern_along(board_.cross(neighbour, attacker), direction) >= Pattern::Three) {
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

std::optional<Score> evident_score(const PatternBoard& board, int ply) {
  const Threat own = board.best_threat(board.mover());
  const Threat theirs = board.best_threat(board.waiter());
  if (own == Threat::Five) return win_at(ply + 1);
  if (theirs == Threat::Five) {
    if (board.count(board.waiter(), Threat::Five) > 1) return loss_at(ply + 2);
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

SpotSet sensible_moves(const PatternBoard& board) {
  const Mark attacker = board.waiter();
  const Threat worst = board.best_threat(attacker);
  if (worst < Threat::FourThree) return board.nearby_spots();

  SpotSet moves;
  if (worst == Threat::Five) {
    moves.insert(board.find(attacker, Threat::Five));
    return moves;
  }
  moves = board.empty_spots();
  board.fours(attacker).for_each([&](Spot spot) {
    if (board.threat(spot, attacker) != worst) return;
    moves &= worst == Threat::OpenFour ? spoilers(board, spot, worst)
                                       : answers_to_four_three(board, spot);
  });
  moves |= board.fours(board.mover());
  return moves;
}

std::optional<Score> win_by_fours(PatternBoard& board, int ply, Budget& budget) {
  if (board.best_threat(board.mover()) < Threat::FourPlus) return std::nullopt;
  const SpotSet fours = board.fours(board.mover());  // A copy, since playing moves the original.
  return FourChain(board, budget).attack(fours, ply);
}

}  // namespace ttt::search
