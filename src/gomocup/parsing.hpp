#pragma once

// Parses the lines of the Gomocup protocol, for both the brain and the arena. It is specified at
// https://plastovicka.github.io/protocl2en.htm

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/shape.hpp"

namespace ttt::gomocup {

/// The only line length that the protocol knows. Our programs also accept `INFO line_length N`.
inline constexpr int standard_line_length = 5;

/// Whose stone it is: the last number on each line of a BOARD command.
enum class Stone : std::uint8_t { Own = 1, Opponents = 2 };

/// A line split into its first word and the rest.
struct KeywordLine {
  /// In capitals. Empty for a blank line.
  std::string keyword;
  std::string_view rest;
};

KeywordLine split_keyword(std::string_view line);

/// Exactly `count` whole numbers with commas between them, and any blanks around those.
std::optional<std::vector<std::int64_t>> parse_numbers(std::string_view text, std::size_t count);

/// Converts to int without overflow. A huge coordinate stays far outside any board.
int clamp_to_int(std::int64_t number);

/// `x,y`, counted from zero. The cell is not checked against any board.
std::optional<Cell> parse_point(std::string_view text);
std::string to_point(Cell cell);

}  // namespace ttt::gomocup
