#include "protocol/json_reader.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "rules/notation.hpp"

namespace ttt {
namespace {

using Tree = nlohmann::json;

bool is_shallow(const Tree& value, int depth) {
  if (!value.is_structured()) return true;
  return depth > 0 &&
         std::ranges::all_of(value, [&](const Tree& part) { return is_shallow(part, depth - 1); });
}

}  // namespace

JsonDocument::JsonDocument(std::string_view text, std::size_t max_bytes)
    : root_(std::make_unique<const Tree>(
          text.size() > max_bytes ? Tree()
                                  : Tree::parse(text, nullptr, /*allow_exceptions=*/false))) {
  if (!root_->is_object())
    error_ = "not a JSON object of at most " + std::to_string(max_bytes) + " bytes";
}

JsonDocument::~JsonDocument() = default;

bool JsonDocument::nests_within(int depth) const { return is_shallow(*root_, depth); }

bool JsonReader::has(const char* key) const { return !at(key).is_null(); }

void JsonReader::read(const char* key, bool& flag) {
  const auto* given = at(key).get_ptr<const bool*>();
  require(key, given != nullptr, "must be true or false");
  flag = given != nullptr && *given;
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
  if (at(key).is_array() && std::ranges::all_of(at(key), &Tree::is_string)) {
    for (const Tree& item : at(key)) strings.push_back(*item.get_ptr<const std::string*>());
  } else {
    fail(key, "must be a list of strings");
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
  require(key, at(key).is_object(), "must be an object");
  return {at(key), *error_};
}

std::vector<JsonReader> JsonReader::objects(const char* key) {
  std::vector<JsonReader> objects;
  if (at(key).is_array() && std::ranges::all_of(at(key), &Tree::is_object)) {
    for (const Tree& object : at(key)) objects.emplace_back(object, *error_);
  } else {
    fail(key, "must be a list of objects");
  }
  return objects;
}

std::string_view JsonReader::text(const char* key) {
  if (const auto* text = at(key).get_ptr<const std::string*>()) return *text;
  fail(key, "must be a string");
  return {};
}

std::int64_t JsonReader::integer(const char* key, std::int64_t low, std::int64_t high) {
  const Tree& value = at(key);
  if (value.is_number_integer()) {
    const auto number = value.get<std::int64_t>();
    const bool has_wrapped = value.is_number_unsigned() && number < 0;
    if (!has_wrapped && number >= low && number <= high) return number;
  }
  fail(key, "must be a whole number from " + std::to_string(low) + " to " + std::to_string(high));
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

const Tree& JsonReader::at(const char* key) const {
  static const Tree missing;
  const auto found = object_->find(key);
  return found == object_->end() ? missing : *found;
}

}  // namespace ttt
