#include "engine/levels.hpp"

#include <algorithm>
#include <limits>
#include <optional>
#include <vector>

#include "engine/search/root.hpp"
#include "engine/search/tactics.hpp"

namespace ttt {

using namespace search;

namespace {

constexpr int medium_notices_percent = 75;
/// The largest random bonus that Medium adds to a move's policy score.
constexpr int medium_noise = 4 * policy_per_logit;

constexpr Style hard_style{.max_plies = 2, .root_noise = score_per_logit};
constexpr int hard_plays_as_medium_percent = 25;

/// The empty squares for which `test(Square)` holds.
template <class Test>
std::vector<Square> squares_where(const PatternBoard& board, Test test) {
  std::vector<Square> squares;
  board.empty_squares().for_each([&](Square square) {
    if (test(square)) squares.push_back(square);
  });
  return squares;
}

/// One of the cells where `mark` could make `threat`.
std::optional<Cell> pick_threat(const PatternBoard& board, Mark mark, Threat threat,
                                Random& random) {
  const auto squares =
      squares_where(board, [&](Square square) { return board.threat(square, mark) == threat; });
  if (squares.empty()) return std::nullopt;
  return cell_of(random.pick(squares));
}

bool touches_mark(const PatternBoard& board, Square square) {
  return std::ranges::any_of(directions, [&](Direction direction) {
    const auto is_marked = [&](int steps) {
      const Cell cell = advance(cell_of(square), direction, steps);
      return board.shape().contains(cell) && !board.empty_squares().contains(square_of(cell));
    };
    return is_marked(-1) || is_marked(1);
  });
}

/// The empty squares next to a mark. There are some unless the board is empty or full.
std::vector<Square> squares_beside_marks(const PatternBoard& board) {
  return squares_where(board, [&](Square square) { return touches_mark(board, square); });
}

/// The cell beside a mark that seems best for the mover's own rows.
Cell build_row(const PatternBoard& board, Random& random) {
  Square best = no_square;
  int best_policy = std::numeric_limits<int>::min();
  for (const Square square : squares_beside_marks(board)) {
    const int policy = board.attack_policy(square) + random.below(medium_noise);
    if (policy <= best_policy) continue;
    best = square;
    best_policy = policy;
  }
  return cell_of(best);
}

}  // namespace

Cell beginner_move(const PatternBoard& board, Random& random) {
  if (board.is_empty()) return opening_move(board.shape(), random);
  return cell_of(random.pick(squares_beside_marks(board)));
}

Cell easy_move(const PatternBoard& board, Random& random) {
  if (const auto win = pick_threat(board, board.mover(), Threat::Five, random)) return *win;
  const auto block = pick_threat(board, board.opponent(), Threat::Five, random);
  return block && random.coin() ? *block : beginner_move(board, random);
}

Cell medium_move(const PatternBoard& board, Random& random) {
  if (board.is_empty()) return opening_move(board.shape(), random);
  for (const Mark mark : {board.mover(), board.opponent()}) {
    if (const auto five = pick_threat(board, mark, Threat::Five, random)) return *five;
  }
  for (const Mark mark : {board.mover(), board.opponent()}) {
    const auto open_four = pick_threat(board, mark, Threat::OpenFour, random);
    if (open_four && random.happens(medium_notices_percent)) return *open_four;
  }
  return build_row(board, random);
}

Cell hard_move(PatternBoard& board, Random& random, Budget& budget) {
  if (!is_threatened(board) && random.happens(hard_plays_as_medium_percent)) {
    return medium_move(board, random);
  }
  SearchMemory scratch(0);  // Not Master's, whose deeper findings would show through.
  return search_root(board, scratch, hard_style, random, budget).cell;
}

}  // namespace ttt
