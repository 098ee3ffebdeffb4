#pragma once

// Reads the notation for the command line, where `--board` can supply the board, and where a
// message should also say how to put the text right.

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "records/record.hpp"
#include "rules/position.hpp"
#include "rules/result.hpp"

namespace ttt {

/// The value of `--board`, such as `6x6`, `6x6/4/o` or `ultimate`.
struct BoardOption {
  Rules rules{};
  /// Set only if the text says who moves first.
  std::optional<Mark> first{};

  Position empty_position() const { return Position(rules, first.value_or(Mark::X)); }
};

Result<BoardOption, std::string> read_board_option(std::string_view text);

std::optional<Position> empty_position_of(const std::optional<BoardOption>& board);

/// Receives a sentence about each guess that a reader made.
using NoteSink = std::function<void(const std::string&)>;

/// The position in the notation or in another format of one line, or an error message in English.
/// Moves that name no board are on `board`, or on 3x3. A note lacks its subject, as `notes_on`'s.
Result<records::Record, std::string> read_position(std::string_view text,
                                                   const std::optional<BoardOption>& board,
                                                   const NoteSink& note);

/// The cause in English, and how to put it right on the command line.
std::string explain(const records::RecordError& error);
/// What to tell of a record, such as `names no board, so it is read on 9x9/5`.
std::vector<std::string> notes_on(const records::Record& record);

/// Why a command cannot answer about a position, if it cannot.
using PositionCheck = std::optional<std::string> (*)(const Position&);
std::optional<std::string> refuse_finished(const Position& position);

}  // namespace ttt
