#pragma once

// Ultimate tic-tac-toe written as plainly as possible, to check the engine against.

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "engine/solver/solver.hpp"
#include "rules/mark.hpp"

namespace ttt::ultimate {

class NaiveReferee {
 public:
  explicit NaiveReferee(Mark first) : to_move_(first) {}

  void play(int cell) {
    const int row = cell / 9;
    const int column = cell % 9;
    const int board = row / 3 * 3 + column / 3;
    sent_to_ = row % 3 * 3 + column % 3;
    marks_[board][sent_to_] = to_move_;
    owners_[board] = line_maker(marks_[board]);
    to_move_ = other(to_move_);
  }

  std::vector<int> legal_cells() const {
    std::vector<int> cells;
    if (line_maker(owners_)) return cells;
    const bool is_free = sent_to_ < 0 || !is_open(sent_to_);
    for (int row = 0; row < 9; ++row) {
      for (int column = 0; column < 9; ++column) {
        const int board = row / 3 * 3 + column / 3;
        if (!marks_[board][row % 3 * 3 + column % 3] && (is_free || board == sent_to_) &&
            is_open(board)) {
          cells.push_back(row * 9 + column);
        }
      }
    }
    return cells;
  }

  /// For a finished game.
  std::optional<Mark> winner() const {
    if (const auto maker = line_maker(owners_)) return maker;
    const auto lead = std::ranges::count(owners_, Mark::X) - std::ranges::count(owners_, Mark::O);
    if (lead == 0) return std::nullopt;
    return lead > 0 ? Mark::X : Mark::O;
  }

  /// The value of playing `cell`, by minimax.
  Value value_of(int cell) const {
    NaiveReferee next = *this;
    next.play(cell);
    const std::vector<int> replies = next.legal_cells();
    if (replies.empty()) {
      if (!next.winner()) return Value::Draw;
      return next.winner() == to_move_ ? Value::Win : Value::Loss;
    }
    Value value = Value::Win;
    for (const int reply : replies) {
      if (value != Value::Loss) value = std::min(value, opposite(next.value_of(reply)));
    }
    return value;
  }

 private:
  using Nine = std::array<std::optional<Mark>, 9>;

  static std::optional<Mark> line_maker(const Nine& places) {
    constexpr std::array<std::array<int, 3>, 8> lines{
        {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}};
    for (const auto& [a, b, c] : lines) {
      if (places[a] && places[a] == places[b] && places[a] == places[c]) return places[a];
    }
    return std::nullopt;
  }

  bool is_open(int board) const {
    return !owners_[board] &&
           std::ranges::any_of(marks_[board], [](std::optional<Mark> mark) { return !mark; });
  }

  std::array<Nine, 9> marks_{};
  Nine owners_{};
  int sent_to_ = -1;
  Mark to_move_;
};

}  // namespace ttt::ultimate
