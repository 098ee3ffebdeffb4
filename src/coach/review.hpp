#pragma once

// Game review: the value before and after each move, the mistakes, and the move that decided the
// game.

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "coach/chance.hpp"
#include "coach/hint.hpp"

namespace ttt::coach {

/// A review's cost grows faster than the game, so a longer one is not judged. Only a game of
/// passes, or Vanishing beyond its limit, can be this long: the largest board is full after 800
/// moves with a pass before each mark.
inline constexpr std::size_t max_reviewed_moves = 1000;

/// What may truthfully be said of a move. Each has one sentence in each front end.
enum class Remark : std::uint8_t {
  // Proved.
  MissedWin,    ///< It could have won at once.
  WinsLater,    ///< The same, but it is proved to win too.
  Turned,       ///< The decisive move: it turned a win or a draw into a loss.
  Slip,         ///< Any other move that did that.
  LetWinGo,     ///< It turned a win into a draw.
  MissedBlock,  ///< It left the opponent's only threat open. The value before it is unknown.
  Hastened,     ///< The decisive move of a game lost from the start: `better` holds out longer.
  LostAnyway,  ///< The same, where no move of the game was found to shorten it. It has no `better`.
  // Estimates: the move is not proved wrong.
  HadWin,      ///< `better` wins, and the move is not known to.
  AllowedWin,  ///< The move loses, and `better` is not known to.
  Doubtful,    ///< The playing engine much prefers `better`.
};

struct ReviewedMove {
  Move move;
  Mark mark = Mark::X;
  /// The value before and after the move, both for the side that made it.
  Value before = Value::Unknown;
  Value after = Value::Unknown;
  /// The move that should have been played. Set with every remark but LostAnyway.
  std::optional<Hint> better{};
  std::optional<Remark> remark{};

  bool has_unknown_value() const { return before == Value::Unknown || after == Value::Unknown; }
  /// Whether the verdict on this move rests on the engine's estimate instead of a proof.
  bool is_estimate() const {
    return has_unknown_value() && remark != Remark::MissedWin && remark != Remark::MissedBlock;
  }
};

/// What may truthfully be said of a whole game.
enum class Summary : std::uint8_t {
  Clean,      ///< Every move is proved to keep the value.
  NoneFound,  ///< No move has a remark, but some value is unknown.
  Remarks,    ///< Some move has one.
  TooLong,    ///< The game has more than `max_reviewed_moves`, and none was judged.
};

struct Review {
  std::vector<ReviewedMove> moves;
  /// The first move that changed the proved value; failing that, the first that seems to.
  std::optional<std::size_t> turned;
  /// In a game that is lost, or proved lost where it stops: the loser's last move from a position
  /// that was not proved lost or, with no such move, the one that shortened the resistance most. In
  /// any other game, the last move that let a proved win go, or seems to.
  std::optional<std::size_t> decisive;
  Summary summary = Summary::Clean;
  /// X's, before each move and after the last. Only with `graph_nodes`.
  std::vector<Chance> chances{};
  /// An earlier move of the loser's that, by the engine's estimate, cost more than the decisive
  /// one.
  std::optional<std::size_t> costliest{};
};

struct ReviewOptions {
  /// The first moves only set up the position. They are left out of the review, and not counted.
  std::size_t set_up_moves = 0;
  /// Nodes beyond the budget for scoring the unproved positions, deeply enough for a graph.
  std::uint64_t graph_nodes = 0;
  /// After each of these counts of moves, a deeper analysis has proved the side to move lost. The
  /// review takes that as given.
  std::vector<std::size_t> lost_after{};
};

/// Judges every move of a game, finished or not, passes too. The budget is for the whole game. It
/// starts with empty tables of its own, so a game and a count of nodes always give the same review.
Review review(const Position& game, Budget& budget, const ReviewOptions& options = {});

/// The nodes of a review that ends within `time` on an ordinary computer.
std::uint64_t review_nodes(Rules rules, Millis time);

/// The move after which the best play shows why `move` has its remark: the move itself if it is
/// punished, or the better one if a win was missed. Nothing if it has no remark.
std::optional<Move> move_that_shows_why(const ReviewedMove& move);

/// The index of the move that "Try again" replaces while the first `shown` moves are on the board:
/// `player`'s move that comes next, or else their latest one, or else their first. Without `player`
/// it is the last move shown, or the game's first. There is none if `player` never moved.
std::optional<std::size_t> move_to_retry(const Review& review, std::size_t shown,
                                         std::optional<Mark> player);

}  // namespace ttt::coach
