#include "coach/naive.hpp"

#include <algorithm>
#include <unordered_map>

namespace ttt::naive {
namespace {

char letter_of(Mark mark) { return mark == Mark::X ? 'x' : 'o'; }
char rival_of(char mark) { return mark == 'x' ? 'o' : 'x'; }

/// A board as letters, with `.` for an empty cell.
class Grid {
 public:
  explicit Grid(const Board& board) : shape_(board.shape()) {
    for (const Cell cell : shape_.cells()) {
      letters_ += board.at(cell) ? letter_of(*board.at(cell)) : '.';
    }
  }

  bool finishes(int index, char mark) const {
    if (letters_[index] != '.') return false;
    const auto run = [&](int across, int down) {
      Cell cell = shape_.cell_at(index);
      for (int length = 0;; ++length) {
        cell = {cell.column + across, cell.row + down};
        if (!shape_.contains(cell) || letters_[shape_.index_of(cell)] != mark) return length;
      }
    };
    const int longest = std::max({run(1, 0) + run(-1, 0), run(0, 1) + run(0, -1),
                                  run(1, 1) + run(-1, -1), run(1, -1) + run(-1, 1)});
    return longest + 1 >= shape_.line_length();
  }

  int finishes_after(int index, char mark) {
    return with(index, mark, [&] {
      int count = 0;
      for (int next = 0; next < size(); ++next) count += finishes(next, mark) ? 1 : 0;
      return count;
    });
  }

  bool wins_within(char attacker, char mover, int marks) {
    if (marks == 0 || letters_.find('.') == std::string::npos) return false;
    const bool attacker_moves = mover == attacker;
    for (int index = 0; index < size(); ++index) {
      if (finishes(index, mover)) return attacker_moves;
    }
    for (int index = 0; index < size(); ++index) {
      if (letters_[index] != '.') continue;
      const bool wins = with(index, mover, [&] {
        return wins_within(attacker, rival_of(mover), attacker_moves ? marks - 1 : marks);
      });
      if (wins == attacker_moves) return wins;
    }
    return !attacker_moves;
  }

  /// `longest_game` less the number of plies to the mover's win, or minus that to its loss.
  int score(char mover) {
    static std::unordered_map<std::string, int> known;
    const std::string key = letters_ + mover + static_cast<char>(shape_.width()) +
                            static_cast<char>(shape_.line_length());
    if (const auto found = known.find(key); found != known.end()) return found->second;
    std::optional<int> best;
    for (int index = 0; index < size(); ++index) {
      if (letters_[index] != '.') continue;
      int mine = longest_game;
      if (!finishes(index, mover))
        mine = -with(index, mover, [&] { return score(rival_of(mover)); });
      if (mine != 0) mine += mine > 0 ? -1 : 1;
      best = std::max(best.value_or(mine), mine);
    }
    return known[key] = best.value_or(0);
  }

  static constexpr int longest_game = 1000;

 private:
  int size() const { return shape_.cell_count(); }

  template <class Look>
  std::invoke_result_t<Look> with(int index, char mark, Look look) {
    letters_[index] = mark;
    const auto seen = look();
    letters_[index] = '.';
    return seen;
  }

  Shape shape_;
  std::string letters_;
};

}  // namespace

std::vector<Cell> finishes(const Board& board, Mark mark) {
  const Grid grid(board);
  std::vector<Cell> cells = board.empty_cells();
  std::erase_if(cells, [&](Cell cell) {
    return !grid.finishes(board.shape().index_of(cell), letter_of(mark));
  });
  return cells;
}

std::vector<Cell> forks(const Board& board, Mark mark) {
  Grid grid(board);
  std::vector<Cell> cells = board.empty_cells();
  std::erase_if(cells, [&](Cell cell) {
    return grid.finishes_after(board.shape().index_of(cell), letter_of(mark)) < 2;
  });
  return cells;
}

std::string reason_for(const Position& position, Cell cell, Value value) {
  Grid grid(position.board());
  const int index = position.shape().index_of(cell);
  const char mover = letter_of(position.to_move());
  if (grid.finishes(index, mover)) return "win";
  if (grid.finishes(index, rival_of(mover))) return "block";
  if (grid.finishes_after(index, mover) >= 2) return "fork";
  if (value == Value::Win) return "forced-win";
  if (grid.finishes_after(index, rival_of(mover)) >= 2) return "block-fork";
  return grid.finishes_after(index, mover) == 1 ? "threat" : "good";
}

int gaps_in(const coach::Row& row, const Board& board) {
  if (row.line.length < board.shape().line_length()) return -1;
  int gaps = 0;
  for (const Cell cell : row.line.cells()) {
    if (!board.shape().contains(cell) || board.at(cell) == other(row.mark)) return -1;
    if (!board.at(cell)) ++gaps;
  }
  return gaps;
}

bool wins_within(const Position& position, Mark attacker, int marks) {
  if (position.is_finished()) return position.winner() == attacker;
  return Grid(position.board())
      .wins_within(letter_of(attacker), letter_of(position.to_move()), marks);
}

Ending ending_of(const Position& position) {
  if (position.winner()) return {Value::Loss, 0};
  const int score = Grid(position.board()).score(letter_of(position.to_move()));
  if (score == 0) return {};
  const int plies = Grid::longest_game - std::abs(score);
  return {score > 0 ? Value::Win : Value::Loss, (plies + 1) / 2};
}

Ending ending_after(const Position& position, Move move) {
  Position next = position;
  next.play(move);
  const auto [value, marks] = ending_of(next);
  if (value == Value::Draw) return {};
  return value == Value::Loss ? Ending{Value::Win, marks + 1} : Ending{Value::Loss, marks};
}

Position random_game(Shape shape, int turns, Random& random) {
  Position game(shape, random.coin() ? Mark::X : Mark::O);
  for (; turns > 0 && !game.is_finished(); --turns) {
    game.play(random.below(10) == 0 ? pass : Move(random.pick(game.board().empty_cells())));
  }
  return game;
}

}  // namespace ttt::naive
