#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/ultimate/grid.hpp"
#include "rules/mark.hpp"
#include "rules/random.hpp"

namespace ttt::ultimate {

/// A small board and a square of it, each from 0 to 8 in reading order. Callers of the engine use
/// cells instead: row * 9 + column, from the top left of the whole board.
struct Move {
  std::uint8_t board;
  std::uint8_t square;

  static constexpr Move at(int board, int square) {
    return {static_cast<std::uint8_t>(board), static_cast<std::uint8_t>(square)};
  }
  static constexpr Move of_cell(int cell) {
    return at(cell / 27 * 3 + cell % 9 / 3, cell / 9 % 3 * 3 + cell % 3);
  }
  constexpr int cell() const {
    return board / 3 * 27 + square / 3 * 9 + board % 3 * 3 + square % 3;
  }

  friend constexpr bool operator==(Move, Move) = default;
};

inline constexpr int cell_count = 81;

/// A position of Ultimate tic-tac-toe, in 56 bytes. To undo a move, keep a copy.
///
/// The square that is taken sends the opponent to the matching small board. A won or full board is
/// closed, and whoever is sent there may choose any open one. Three boards in a row win. When none
/// is open, more boards win, and equal numbers draw.
class State {
 public:
  /// The empty board.
  explicit State(Mark first = Mark::X) : side_(static_cast<std::uint8_t>(first)) {}

  Mark to_move() const { return static_cast<Mark>(side_); }
  bool is_over() const { return playable_ == 0; }
  /// Nothing in a draw, or before the end.
  std::optional<Mark> winner() const;

  /// In reading order. There are none once the game is over.
  std::vector<int> legal_cells() const;
  /// `cell` must be legal.
  void play(int cell);

  // The rest is for the engine. Side 0 is X, and side 1 is O.

  int side() const { return side_; }
  /// A closed board forgets its marks: all its places are held by its winner, or by both sides.
  Grid small(int board) const { return small_[board]; }
  Grid large() const { return large_; }
  /// The boards in which the next move may be made.
  Places playable() const { return playable_; }
  /// The empty squares of the open boards. The game has at most this many moves left.
  int open_squares() const;
  /// A hash of all that affects the rest of the game.
  std::uint64_t key() const { return boards_key_ ^ Random(playable_ * 2U + side_).next(); }

  /// Whether the side to move can make three boards in a row with this move.
  bool has_winning_move() const {
    for (Places boards = large_.winning(side_) & playable_; boards != 0;
         boards = without_first(boards)) {
      if (small_[first_of(boards)].winning(side_) != 0) return true;
    }
    return false;
  }

  /// Calls `visit(Move)` for each legal move, board by board.
  template <class Visit>
  void for_each_move(Visit visit) const {
    for (Places boards = playable_; boards != 0; boards = without_first(boards)) {
      const int board = first_of(boards);
      for (Places open = small_[board].open(); open != 0; open = without_first(open)) {
        visit(Move::at(board, first_of(open)));
      }
    }
  }

  State after(Move move) const {
    State next = *this;
    Grid grid = small_[move.board].with(side_, move.square);
    Places open_boards = large_.open();
    if (has_line(grid.owned(side_))) {
      grid = Grid(all_places, 0).seen_by(side_);
      next.large_ = large_.with(side_, move.board);
      open_boards = has_line(next.large_.owned(side_)) ? 0 : next.large_.open();
    } else if (grid.open() == 0) {
      grid = Grid(all_places, all_places);
      next.large_ = large_.with(0, move.board).with(1, move.board);
      open_boards = next.large_.open();
    }
    next.small_[move.board] = grid;
    next.boards_key_ ^= key_of(move.board, small_[move.board]) ^ key_of(move.board, grid);
    next.playable_ =
        static_cast<std::uint16_t>(has(open_boards, move.square) ? only(move.square) : open_boards);
    next.side_ ^= 1U;
    return next;
  }

 private:
  static std::uint64_t key_of(int board, Grid grid) {
    return Random(std::uint64_t{grid.bits()} << 16 | (board + 1U) << 10).next();
  }

  std::uint64_t boards_key_ = 0;
  std::array<Grid, place_count> small_{};
  Grid large_;
  std::uint16_t playable_ = all_places;
  std::uint8_t side_;
};

}  // namespace ttt::ultimate
