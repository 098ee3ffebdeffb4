#include "protocol/json_reader.hpp"

#include <algorithm>
#include <charconv>

#include "rules/decimal.hpp"
#include "rules/notation.hpp"

namespace ttt {

JsonDocument::JsonDocument(std::string_view text, std::size_t max_bytes)
    : tree_(text.size() > max_bytes ? std::string_view() : text) {
  if (!nests_within(max_json_depth)) {
    error_ = "nested more than " + decimal(max_json_depth) + " deep";
  } else if (tree_.root().kind != JsonValue::Kind::Object) {
    error_ =
        "not a JSON object of at most " + decimal(static_cast<std::int64_t>(max_bytes)) + " bytes";
  }
}

bool JsonReader::has(const char* key) const { return at(key).kind != Kind::Null; }

void JsonReader::read(const char* key, bool& flag) {
  flag = at(key).kind == Kind::True;
  require(key, flag || at(key).kind == Kind::False, "must be true or false");
}

void JsonReader::read(const char* key, std::string& string) { string = text(key); }

void JsonReader::read(const char* key, Instant& instant) {
  instant = Instant(Millis(integer(key, -max_safe_integer, max_safe_integer)));
}

void JsonReader::read(const char* key, Cell& cell) {
  const std::optional<Cell> parsed = parse_cell(text(key));
  require(key, parsed.has_value(), "must be a cell such as b2");
  cell = parsed.value_or(Cell{});
}

void JsonReader::read(const char* key, std::vector<std::string>& strings) {
  for (const JsonValue* item : list(key, Kind::String, "must be a list of strings")) {
    strings.emplace_back(item->text);
  }
}

void JsonReader::read(const char* key, Rules& rules) {
  if (const auto parsed = parse_rules(text(key))) {
    rules = *parsed;
  } else {
    fail(key, "is wrong: " + describe(parsed.error()));
  }
}

void JsonReader::read(const char* key, Position& position) {
  if (auto parsed = parse_position(text(key))) {
    position = std::move(*parsed);
  } else {
    fail(key, "is wrong: " + describe(parsed.error()));
  }
}

JsonReader JsonReader::object(const char* key) {
  require(key, at(key).kind == Kind::Object, "must be an object");
  return {at(key), *error_};
}

std::vector<const JsonValue*> JsonReader::list(const char* key, Kind kind, std::string_view why) {
  std::vector<const JsonValue*> items = at(key).children();
  const auto is_of_kind = [kind](const JsonValue* item) { return item->kind == kind; };
  if (at(key).kind == Kind::Array && std::ranges::all_of(items, is_of_kind)) return items;
  fail(key, why);
  return {};
}

std::string_view JsonReader::text(const char* key) {
  if (const JsonValue& value = at(key); value.kind == Kind::String) return value.text;
  fail(key, "must be a string");
  return {};
}

std::int64_t JsonReader::integer(const char* key, std::int64_t low, std::int64_t high) {
  if (const JsonValue& value = at(key); value.kind == Kind::Number) {
    std::int64_t number = 0;
    const char* start = value.text.data();
    const char* end = start + value.text.size();
    const auto read = std::from_chars(start, end, number);
    if (read.ec == std::errc() && read.ptr == end && number >= low && number <= high) return number;
  }
  fail(key, "must be a whole number from " + decimal(low) + " to " + decimal(high));
  return low;
}

int JsonReader::enum_number(const char* key, std::string_view (*spell)(int)) {
  const std::string_view given = text(key);
  // An empty string would match the numbers that have no spelling.
  for (int number = 0; number <= max_enum_value && !given.empty(); ++number) {
    if (spell(number) == given) return number;
  }
  fail(key, "is not a known value");
  return 0;
}

void JsonReader::fail(const char* key, std::string_view why) {
  if (error_->empty()) *error_ = '"' + std::string(key) + "\" " + std::string(why);
}

}  // namespace ttt
