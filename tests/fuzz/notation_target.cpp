#include <algorithm>
#include <string>

#include <nlohmann/json.hpp>

#include "fuzz/targets.hpp"
#include "host/position_file.hpp"
#include "protocol/json_writer.hpp"
#include "rules/notation.hpp"

namespace ttt::fuzz {
namespace {

std::vector<std::string> read_in_pieces(std::string_view bytes, std::size_t piece) {
  LineReader reader([&](std::span<char> buffer) {
    const std::size_t count = bytes.copy(buffer.data(), std::min(piece, buffer.size()));
    bytes.remove_prefix(count);
    return count;
  });
  std::vector<std::string> lines;
  while (std::optional<TextLine> line = reader.next()) {
    require(line->number == std::ssize(lines) + 1, "lines are counted from 1");
    require(line->text.find_first_of("\r\n") == std::string::npos, "a line holds no line ending");
    lines.push_back(std::move(line->text));
  }
  return lines;
}

bool is_safe_to_print(const std::string& text) {
  const auto is_control = [](unsigned char byte) { return byte < 0x20 || byte == 0x7f; };
  // Text survives a round trip through JSON only if it is valid UTF-8.
  return std::ranges::none_of(text, is_control) && read_json(write_json(text)) == text;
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

}  // namespace

void notation(std::string_view input) {
  const std::vector<std::string> lines = read_in_pieces(input, input.size());
  require(read_in_pieces(input, 1) == lines, "lines do not depend on how the bytes arrive");
  for (const std::string& line : lines) check_notation(line);
}

}  // namespace ttt::fuzz
