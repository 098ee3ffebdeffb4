#include "coach/lesson_checker.hpp"

#include <algorithm>
#include <map>
#include <utility>

namespace ttt::checker {
namespace {

char opponent_of(char mark) { return mark == 'x' ? 'o' : 'x'; }

/// Whether `mark`, to move, wins by at most `threats` threats in a row, the last of them a fork.
bool wins_by_threats(const Picture& picture, char mark, int threats) {
  if (!picture.finishes(mark).empty()) return true;
  if (threats == 0) return false;
  const Cells blocks = picture.finishes(opponent_of(mark));
  if (blocks.size() > 1) return false;
  const Cells forks = picture.forks(mark);
  if (blocks.empty() ? !forks.empty() : holds(forks, blocks.front())) return true;
  return std::ranges::any_of(blocks.empty() ? picture.empty() : blocks, [&](Cell cell) {
    const Picture next = picture.with(cell, mark);
    const Cells gaps = next.finishes(mark);
    return !gaps.empty() &&
           wins_by_threats(next.with(gaps.front(), opponent_of(mark)), mark, threats - 1);
  });
}

}  // namespace

bool holds(const Cells& cells, Cell cell) { return std::ranges::count(cells, cell) > 0; }

Picture::Picture(const Position& position)
    : side_(position.shape().width()),
      line_length_(position.shape().line_length()),
      letters_(static_cast<std::size_t>(side_ * side_), '.') {
  char mark = position.first() == Mark::X ? 'x' : 'o';
  for (const Move move : position.moves()) {
    if (move) letters_[move->row * side_ + move->column] = mark;
    mark = opponent_of(mark);
  }
}

Picture Picture::with(Cell cell, char mark) const {
  Picture next = *this;
  next.letters_[cell.row * side_ + cell.column] = mark;
  return next;
}

Cells Picture::empty() const {
  Cells cells;
  for (int index = 0; index < side_ * side_; ++index) {
    if (letters_[index] == '.') cells.push_back({index % side_, index / side_});
  }
  return cells;
}

const std::vector<Cells>& Picture::rows() const {
  static std::map<std::pair<int, int>, std::vector<Cells>> known;
  std::vector<Cells>& rows = known[{side_, line_length_}];
  if (!rows.empty()) return rows;
  for (int index = 0; index < side_ * side_; ++index) {
    for (const auto& [across, down] : {std::pair{1, 0}, {0, 1}, {1, 1}, {-1, 1}}) {
      Cells row;
      for (int step = 0; step < line_length_; ++step) {
        row.push_back({index % side_ + across * step, index / side_ + down * step});
      }
      const Cell last = row.back();
      if (last.column >= 0 && last.column < side_ && last.row < side_) rows.push_back(row);
    }
  }
  return rows;
}

int Picture::count(const Cells& cells, char letter) const {
  int count = 0;
  for (const Cell cell : cells) count += at(cell) == letter ? 1 : 0;
  return count;
}

bool Picture::has_won(char mark) const {
  return std::ranges::any_of(rows(), [&](auto& row) { return count(row, mark) == line_length_; });
}

Cells Picture::finishes(char mark) const {
  Cells cells;
  for (const Cells& row : rows()) {
    if (count(row, mark) != line_length_ - 1) continue;
    for (const Cell cell : row) {
      if (at(cell) == '.' && !holds(cells, cell)) cells.push_back(cell);
    }
  }
  std::ranges::sort(cells);
  return cells;
}

Cells Picture::forks(char mark) const {
  Cells cells;
  for (const Cells& row : rows()) {
    if (count(row, mark) != line_length_ - 2) continue;
    for (const Cell cell : row) {
      if (at(cell) != '.' || holds(cells, cell)) continue;
      if (with(cell, mark).finishes(mark).size() > 1) cells.push_back(cell);
    }
  }
  std::ranges::sort(cells);
  return cells;
}

std::string Picture::canonical() const {
  std::string least = letters_;
  Picture form = *this;
  // Swapping rows with columns and turning upside down, by turns, visits all eight.
  for (int step = 0; step < 8; ++step) {
    const Picture before = form;
    for (int index = 0; index < side_ * side_; ++index) {
      const int column = index % side_;
      const int row = index / side_;
      form.letters_[index] =
          before.at(step % 2 == 0 ? Cell{row, column} : Cell{column, side_ - 1 - row});
    }
    least = std::min(least, form.letters_);
  }
  return least;
}

Fate fate_of(const Picture& picture, Cell cell, char mover) {
  static std::map<std::string, Fate> known;
  const Picture next = picture.with(cell, mover);
  const std::string key = next.letters() + mover;
  if (const auto found = known.find(key); found != known.end()) return found->second;
  if (next.has_won(mover)) return known[key] = {Value::Win, 1};

  const auto worth = [](Fate fate) {
    if (fate.value == Value::Draw) return 0;
    return fate.value == Value::Win ? 10 - fate.marks : fate.marks - 10;
  };
  std::optional<Fate> best_reply;
  for (const Cell reply : next.empty()) {
    const Fate fate = fate_of(next, reply, opponent_of(mover));
    if (!best_reply || worth(fate) > worth(*best_reply)) best_reply = fate;
  }
  const auto [value, marks] = best_reply.value_or(Fate{});
  if (value == Value::Draw) return known[key] = {};
  return known[key] = value == Value::Win ? Fate{Value::Loss, marks} : Fate{Value::Win, marks + 1};
}

Value value_of(const Position& position, Cell cell) {
  const Picture picture(position);
  if (picture.side() == 3) return fate_of(picture, cell, 'x').value;

  constexpr int most_threats = 6;
  const Picture next = picture.with(cell, 'x');
  if (next.has_won('x')) return Value::Win;
  if (wins_by_threats(next, 'o', most_threats)) return Value::Loss;
  const Cells gaps = next.finishes('x');
  if (!gaps.empty() && wins_by_threats(next.with(gaps.front(), 'o'), 'x', most_threats)) {
    return Value::Win;
  }

  static Solver solver;
  Position played = position;
  played.play(cell);
  Budget budget = Budget::of_nodes(5'000'000);
  return opposite(solver.solve(played, budget).value);
}

}  // namespace ttt::checker
