#include "protocol/fields.hpp"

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

Document::Document(std::string_view text, std::size_t max_bytes)
    : root_(std::make_unique<const Tree>(
          text.size() > max_bytes ? Tree()
                                  : Tree::parse(text, nullptr, /*allow_exceptions=*/false))) {
  if (!root_->is_object())
    problem_ = "not a JSON object of at most " + std::to_string(max_bytes) + " bytes";
}

Document::~Document() = default;

bool Document::nests_within(int depth) const { return is_shallow(*root_, depth); }

bool Fields::has(const char* key) const { return !at(key).is_null(); }

Fields Fields::object(const char* key) const {
  if (!at(key).is_object()) refuse(key, "must be an object");
  return {at(key), *problem_};
}

std::vector<Fields> Fields::objects(const char* key) const {
  std::vector<Fields> objects;
  if (at(key).is_array() && std::ranges::all_of(at(key), &Tree::is_object)) {
    for (const Tree& object : at(key)) objects.emplace_back(object, *problem_);
  } else {
    refuse(key, "must be a list of objects");
  }
  return objects;
}

std::string_view Fields::text(const char* key) const {
  if (const auto* text = at(key).get_ptr<const std::string*>()) return *text;
  refuse(key, "must be a string");
  return {};
}

bool Fields::flag(const char* key) const {
  if (const auto* flag = at(key).get_ptr<const bool*>()) return *flag;
  refuse(key, "must be true or false");
  return false;
}

std::int64_t Fields::integer(const char* key, std::int64_t low, std::int64_t high) const {
  const Tree& value = at(key);
  if (value.is_number_integer()) {
    const auto number = value.get<std::int64_t>();
    const bool has_wrapped = value.is_number_unsigned() && number < 0;
    if (!has_wrapped && number >= low && number <= high) return number;
  }
  refuse(key, "must be a whole number from " + std::to_string(low) + " to " + std::to_string(high));
  return low;
}

Instant Fields::instant(const char* key) const {
  return Instant(Millis(integer(key, -max_safe_integer)));
}

Level Fields::level(const char* key) const {
  const std::optional<Level> level = parse_level(text(key));
  if (!level) refuse(key, "is not a known value");
  return level.value_or(Level::Beginner);
}

Cell Fields::cell(const char* key) const {
  const std::optional<Cell> cell = parse_cell(text(key));
  if (!cell) refuse(key, "must be a cell such as b2");
  return cell.value_or(Cell{});
}

Shape Fields::shape(const char* key) const {
  const auto shape = parse_shape(text(key));
  if (shape) return *shape;
  refuse(key, "is wrong: " + describe(shape.error()));
  return Shape::classic();
}

Position Fields::position(const char* key) const {
  auto position = parse_position(text(key));
  if (position) return std::move(*position);
  refuse(key, "is wrong: " + describe(position.error()));
  return {};
}

void Fields::refuse(const char* key, std::string_view cause) const {
  if (problem_->empty()) *problem_ = '"' + std::string(key) + "\" " + std::string(cause);
}

const Tree& Fields::at(const char* key) const {
  static const Tree missing;
  const auto found = object_->find(key);
  return found == object_->end() ? missing : *found;
}

}  // namespace ttt
