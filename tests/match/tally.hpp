#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>

#include <gtest/gtest.h>

#include "match/match_fixture.hpp"
#include "support/naive_referee.hpp"

namespace ttt {

inline bool is_brought_back(const View& after) {
  return !after.events.empty() && after.events[0].kind == Event::Kind::BroughtBack;
}

/// Wins, draws and losses, for seat one.
inline std::array<int, 3> points_of(const View& shown) {
  return {shown.seats[0].wins, shown.draws, shown.seats[1].wins};
}

/// Counts the results for each board and level by watching games end and be reopened, apart from
/// the match's own count.
class Tally {
 public:
  void follow(const View& before, const Command& command, Actor actor, const View& after) {
    const Opponent opponent = after.settings.opponent;
    const bool is_undo = std::holds_alternative<command::Undo>(command);
    if (std::holds_alternative<command::ClearScores>(command)) books_.clear();
    // `Recall` checks what comes back, which may include the other opponent's scores.
    if (is_undo && is_brought_back(after)) {
      books_[Opponent::Computer] = books_[Opponent::SecondPlayer] = {.is_whole = false};
      weakest_.reset();
      is_weakest_known_ = false;
    }
    Book& book = books_[opponent];
    if (opponent == Opponent::Computer) follow_levels(actor, after);
    const std::string shown = key_of(after, after.settings.level);
    if (std::holds_alternative<command::ResetScore>(command)) book.points[shown] = {};

    const bool may_move = std::holds_alternative<command::Play>(command) ||
                          (std::holds_alternative<command::Tick>(command) && !before.is_over);
    if (may_move && after.is_over) count(after, book);
    if (is_undo && before.is_over && !is_brought_back(after)) uncount(before, book);
    if (!book.is_whole) book.points.try_emplace(shown, points_of(after));
    EXPECT_EQ(points_of(after), book.points[shown]);
  }

 private:
  struct Book {
    std::map<std::string, std::array<int, 3>> points{};
    /// If not, a score that it lacks is unknown, and not zero.
    bool is_whole = true;
    /// Where the last result was counted.
    std::optional<std::string> latest{};
  };

  static std::string key_of(const View& shown, Level level) {
    return to_string(shown.position.rules()) +
           std::string(shown.seats[1].is_computer ? to_string(level) : "");
  }

  static int result_of(const View& shown) {
    const std::optional<Mark> winner = naive_verdict(shown.position).winner;
    if (!winner) return 1;
    return winner == shown.seats[0].mark ? 0 : 2;
  }

  void follow_levels(Actor actor, const View& after) {
    if (after.position.moves().empty()) {
      weakest_.reset();
      is_weakest_known_ = true;
    }
    if (actor == Actor::Computer) {
      weakest_ = weaker_of(weakest_.value_or(Level::Master), after.settings.level);
    }
  }

  void count(const View& after, Book& book) const {
    const int result = result_of(after);
    const bool counts_lower = after.seats[1].is_computer && result != 2;
    if (counts_lower && !is_weakest_known_) {
      book = {.is_whole = false};
      return;
    }
    const Level level = after.settings.level;
    book.latest = key_of(after, counts_lower ? weaker_of(level, weakest_.value_or(level)) : level);
    if (book.is_whole || book.points.contains(*book.latest)) ++book.points[*book.latest][result];
  }

  static void uncount(const View& before, Book& book) {
    if (book.latest && book.points.contains(*book.latest)) {
      --book.points[*book.latest][result_of(before)];
    } else if (!book.is_whole) {
      book.points.clear();
    }
    book.latest.reset();
  }

  std::map<Opponent, Book> books_;
  /// The weakest level that has moved in the computer's game.
  std::optional<Level> weakest_;
  bool is_weakest_known_ = true;
};

}  // namespace ttt
