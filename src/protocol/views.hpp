#pragma once

// The JSON of what the page shows of a match, and of what it must wait for.

#include <array>
#include <optional>
#include <vector>

#include "match/pending.hpp"
#include "match/view.hpp"
#include "protocol/match_enums.hpp"
#include "rules/variants/ultimate.hpp"

namespace ttt {

/// One value for each seat: `{"one": ..., "two": ...}`.
template <class T>
struct BySeat {
  std::array<T, 2> values;
};

template <class T>
BySeat(std::array<T, 2>) -> BySeat<T>;

template <class T>
struct JsonFormat<BySeat<T>> {
  static void fields(auto& field, auto& seats) {
    field("one", seats.values[0]);
    field("two", seats.values[1]);
  }
};

/// The indexes of some of Ultimate's small boards.
using SmallBoardSet = std::vector<SmallBoardIndex>;

struct CellView {
  Cell cell;
  std::optional<Mark> mark;
  bool is_playable;
  std::optional<SmallBoardSet> sends_to{};

  static constexpr auto type_name = "CellView";
  static void fields(auto& field, auto& view) {
    field("name", view.cell);
    field("mark", view.mark);
    field("playable", view.is_playable);
    field.optional("sendsTo", view.sends_to,
                   "Of a playable cell: the small boards in which the opponent may then play.");
  }
};

struct SmallBoardView {
  SmallBoard board;
  bool is_in_play;

  static constexpr auto type_name = "SmallBoardView";
  static void fields(auto& field, auto& view) {
    field("corner", view.board.corner, "The top left one of its 3x3 cells.");
    field("winner", view.board.winner);
    field("open", view.board.is_open, "Neither won nor full.");
    field("inPlay", view.is_in_play, "The next move may go here, whoever is to make it.");
  }
};

struct BoardView {
  Rules rules;
  std::vector<CellView> cells;
  std::optional<Cell> last;
  std::vector<Line> wins;
  std::optional<std::vector<Line>> losses{};
  std::optional<Cell> vanishes{};
  std::optional<Cell> vanishes_later{};
  std::optional<std::vector<SmallBoardView>> small_boards{};
  std::optional<Mark> mover{};
  std::optional<bool> rest_playable{};

  static constexpr auto type_name = "BoardView";
  static void fields(auto& field, auto& board) {
    field("name", board.rules);
    field("variant", board.rules.variant());
    field("width", board.rules.shape().width());
    field("height", board.rules.shape().height());
    field("line", board.rules.shape().line_length(), "How many in a row win.");
    field("cells", board.cells, "In reading order.");
    field("last", board.last);
    field("wins", board.wins, "A row of small boards is given by their middle cells.");
    field.optional("losses", board.losses, "The rows that lost the game for whoever made them.");
    field.optional("vanishes", board.vanishes, "The mark that the next move takes away.");
    field.optional("vanishesLater", board.vanishes_later, "The one that the move after that does.");
    field.optional("smallBoards", board.small_boards, "In reading order.");
    field.optional("mover", board.mover, "Who is to play in the small boards that are in play.");
    field.optional("restPlayable", board.rest_playable,
                   "Only in a brief reply: whether the empty cells left out of `cells` are.");
  }
};

/// With `may_play`, the legal cells are playable.
BoardView board_view(const Position& position, bool may_play);

/// A view whose board may be written briefly: with only the cells that differ from a plain empty
/// one, so that its length follows the moves and not the size of the board.
struct ReplyView : View {
  bool is_brief = false;
};

BoardView board_view(const View& view);
BoardView board_view(const ReplyView& view);

/// Saves hold the settings in this form too.
template <>
struct JsonFormat<Settings> {
  static constexpr auto type_name = "Settings";
  static void fields(auto& field, auto& settings) {
    field("opponent", settings.opponent);
    field("level", settings.level);
    field("mark", settings.mark);
    field("first", settings.first);
    field("clock", settings.clock);
    field("next", settings.next);
  }
};

/// Stored rooms hold events in this form too.
template <>
struct JsonFormat<Event> {
  static constexpr auto type_name = "MatchEvent";
  static void fields(auto& field, auto& event) {
    field("kind", event.kind);
    field("seat", event.seat);
    field("cell", event.cell, "The cell marked. A timeout has one if it played a random move.");
    field.optional("vanished", event.vanished, "The mark that the move took away.");
  }
};

template <>
struct JsonFormat<Status> {
  static void fields(auto& field, auto& status) {
    field("code", status.code);
    field("seat", status.seat);
  }
};

template <>
struct JsonFormat<SeatView> {
  static constexpr auto type_name = "SeatView";
  static void fields(auto& field, auto& seat) {
    field("mark", seat.mark);
    field("wins", seat.wins);
    field("computer", seat.is_computer);
    field("toMove", seat.is_to_move);
  }
};

template <>
struct JsonFormat<Actions> {
  static void fields(auto& field, auto& actions) {
    field("undo", actions.undo);
    field("start", actions.start);
    field("clearScores", actions.clear_scores);
    field("resign", actions.resign);
    field("rematch", actions.rematch);
    field("bringBack", actions.bring_back, "Undo would bring back a discarded game or score.");
  }
};

template <>
struct JsonFormat<ClockView> {
  static constexpr auto type_name = "ClockView";
  static void fields(auto& field, auto& clock) {
    field("limit", clock.limit);
    field("left", clock.left);
    field("running", clock.is_running);
  }
};

template <>
struct JsonFormat<View> {
  static constexpr auto type_name = "View";
  static constexpr auto about = "All there is to show of a match. See src/match/view.hpp.";
  static void fields(auto& field, auto& view) {
    field("revision", view.revision);
    field("turnId", view.turn_id);
    field("settings", view.settings);
    field("position", view.position);
    field("board", board_view(view));
    field("over", view.is_over);
    field("paused", view.is_paused);
    field("status", view.status);
    field("seats", BySeat{view.seats});
    field("draws", view.draws);
    field("resigned", view.resigned, "In a room: who gave this game up.");
    field("rematch", view.wants_rematch, "In a room: who has asked for another game.");
    field("actions", view.actions);
    field("clock", view.clock);
    field("nextGameIn", view.next_game_in);
    field("unbeatable", view.is_unbeatable);
    field("offeredLevel", view.offered_level);
    field.optional("offeredGame", view.offered_game);
    field.optional("challenge", view.challenge, "The challenge that this game has met.");
    field.optional("littleOnes", view.is_for_little_ones);
    field.optional("helped", view.was_helped, "This game has had a hint, outcomes or an undo.");
    field("events", view.events);
  }
};

template <>
struct JsonFormat<ReplyView> : JsonFormat<View> {
  using DeclaredAs = View;
};

template <>
struct JsonFormat<ThinkRequest> {
  static constexpr auto type_name = "ThinkRequest";
  static void fields(auto& field, auto& think) {
    field("position", think.position);
    field("level", think.level);
    field("turnId", think.turn_id);
    field("pause", think.pause, "How much longer to hold the move back.");
  }
};

template <>
struct JsonFormat<Pending> {
  static constexpr auto type_name = "Pending";
  static void fields(auto& field, auto& pending) {
    field("deadline", pending.deadline, "When to send a tick, on the clock that gave `now`.");
    field("think", pending.think);
  }
};

}  // namespace ttt
