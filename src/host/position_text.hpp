#pragma once

// Reads the notation for the command line, where `--board` can supply the board, and where a
// message should also say how to put the text right.

#include <optional>
#include <string>
#include <string_view>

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

/// The position, or an error message in English. One that names no board is on `board`, or on 3x3.
Result<Position, std::string> read_position(std::string_view text,
                                            const std::optional<BoardOption>& board);

/// Why a command cannot answer about a position, if it cannot.
using PositionCheck = std::optional<std::string> (*)(const Position&);
std::optional<std::string> refuse_finished(const Position& position);

}  // namespace ttt
