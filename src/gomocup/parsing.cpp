#include "gomocup/parsing.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>

#include <fmt/format.h>

namespace ttt::gomocup {
namespace {

constexpr std::string_view blanks = " \t";

std::string_view trim_left(std::string_view text) {
  return text.substr(std::min(text.find_first_not_of(blanks), text.size()));
}

}  // namespace

KeywordLine split_keyword(std::string_view line) {
  line = trim_left(line);
  std::string keyword(line.substr(0, line.find_first_of(blanks)));
  for (char& letter : keyword) {
    letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
  }
  return {keyword, trim_left(line.substr(keyword.size()))};
}

std::optional<std::vector<std::int64_t>> parse_numbers(std::string_view text, std::size_t count) {
  std::vector<std::int64_t> numbers(count);
  for (std::size_t i = 0; i < count; ++i) {
    if (i > 0) {
      if (!text.starts_with(',')) return std::nullopt;
      text.remove_prefix(1);
    }
    text = trim_left(text);
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), numbers[i]);
    if (error != std::errc()) return std::nullopt;
    text = trim_left(text.substr(end - text.data()));
  }
  if (!text.empty()) return std::nullopt;
  return numbers;
}

int clamp_to_int(std::int64_t number) {
  return static_cast<int>(std::clamp<std::int64_t>(number, -1'000'000, 1'000'000));
}

std::optional<Cell> parse_point(std::string_view text) {
  const auto numbers = parse_numbers(text, 2);
  if (!numbers) return std::nullopt;
  return Cell{clamp_to_int((*numbers)[0]), clamp_to_int((*numbers)[1])};
}

std::string to_point(Cell cell) { return fmt::format("{},{}", cell.column, cell.row); }

}  // namespace ttt::gomocup
