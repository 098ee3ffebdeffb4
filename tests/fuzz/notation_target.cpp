#include <algorithm>
#include <string>

#include <nlohmann/json.hpp>

#include "fuzz/targets.hpp"
#include "host/failure.hpp"
#include "host/position_file.hpp"
#include "rules/notation.hpp"

namespace ttt::fuzz {
namespace {

LineReader reader_of(std::string_view bytes, std::size_t piece) {
  return LineReader([=](std::span<char> buffer) mutable {
    const std::size_t count = bytes.copy(buffer.data(), std::min(piece, buffer.size()));
    bytes.remove_prefix(count);
    return count;
  });
}

std::vector<std::string> read_in_pieces(std::string_view bytes, std::size_t piece) {
  LineReader reader = reader_of(bytes, piece);
  std::vector<std::string> lines;
  while (std::optional<TextLine> line = reader.next()) {
    require(line->number == std::ssize(lines) + 1, "lines are counted from 1");
    require(line->text.find_first_of("\r\n") == std::string::npos, "a line holds no line ending");
    lines.push_back(std::move(line->text));
  }
  return lines;
}

void check_notation(std::string_view text) {
  if (const auto position = parse_position(text)) {
    const auto again = parse_position(to_string(*position));
    require(again && *again == *position, "a position reads back as it was written");
  } else {
    require(is_safe_to_print(describe(position.error())), "a position's error is safe to print");
  }

  if (const auto shape = parse_shape(text)) {
    const auto empty = parse_position(text);
    require(empty && *empty == Position(*shape), "a board alone is also its empty position");
  } else {
    require(is_safe_to_print(describe(shape.error())), "a board's error is safe to print");
  }

  if (const std::optional<Cell> cell = parse_cell(text)) {
    require(parse_cell(to_string(*cell)) == cell, "a cell reads back as it was written");
  }
}

/// Only the end of the file may throw.
std::optional<PositionLine> next_of(PositionFile& file) {
  try {
    return file.next();
  } catch (const Failure&) {
    return std::nullopt;
  }
}

void check_file(std::string_view bytes, const std::vector<std::string>& lines) {
  const auto note = [](const std::string& text) {
    require(is_safe_to_print(text), "a note is safe to print");
  };
  PositionFile file(reader_of(bytes, bytes.size()), std::nullopt, note);
  bool is_plain = true;
  std::int64_t number = 0;
  while (const std::optional<PositionLine> line = next_of(file)) {
    const auto read =
        file.read(*line, [](const Position&) { return std::optional<std::string>(); });
    require(read || is_safe_to_print(read.error()), "a line's error is safe to print");

    const auto plain = parse_position(lines.at(line->number - 1));
    is_plain = is_plain && plain && line->number == ++number;
    require(!is_plain || !read || read->game == *plain,
            "plain notation keeps its meaning in a file");
  }
}

}  // namespace

void notation(std::string_view input) {
  const std::vector<std::string> lines = read_in_pieces(input, input.size());
  require(read_in_pieces(input, 1) == lines, "lines do not depend on how the bytes arrive");
  for (const std::string& line : lines) check_notation(line);
  check_file(input, lines);
}

}  // namespace ttt::fuzz
