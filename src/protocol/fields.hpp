#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "rules/level.hpp"
#include "rules/position.hpp"
#include "rules/time.hpp"

namespace ttt {

/// The largest save, with two full 20x20 games in it, takes a tenth of this.
inline constexpr std::size_t max_json_bytes = 131'072;

/// The largest whole number that JavaScript holds exactly.
inline constexpr std::int64_t max_safe_integer = (std::int64_t{1} << 53) - 1;

/// The spelling of each value of an enumeration.
template <class Enum, std::size_t Count>
using Names = std::array<std::pair<Enum, const char*>, Count>;

template <class Enum, std::size_t Count>
constexpr const char* name_in(const Names<Enum, Count>& names, Enum value) {
  for (const auto& [candidate, name] : names) {
    if (candidate == value) return name;
  }
  return "";
}

template <class Enum, std::size_t Count>
constexpr std::optional<const char*> name_in(const Names<Enum, Count>& names,
                                             std::optional<Enum> value) {
  return value ? std::optional(name_in(names, *value)) : std::nullopt;
}

/// Reads the fields of a JSON object that nobody has vouched for. Without exceptions the JSON
/// library aborts on a wrong type, so all reading goes through here.
///
/// A missing or wrong field gives a harmless value and leaves a message in the Document,
/// where the first one stays. Read everything, then look at its `problem` once.
class Fields {
 public:
  Fields(const nlohmann::json& object, std::string& problem)
      : object_(&object), problem_(&problem) {}

  /// Whether the field is there and not null.
  bool has(const char* key) const;

  Fields object(const char* key) const;
  /// A list of objects.
  std::vector<Fields> objects(const char* key) const;
  std::string_view text(const char* key) const;
  bool flag(const char* key) const;
  std::int64_t integer(const char* key, std::int64_t low = 0,
                       std::int64_t high = max_safe_integer) const;
  /// Milliseconds since 1970.
  Instant instant(const char* key) const;

  Level level(const char* key) const;
  Cell cell(const char* key) const;
  Shape shape(const char* key) const;
  Position position(const char* key) const;

  template <class Enum, std::size_t Count>
  Enum choice(const char* key, const Names<Enum, Count>& names) const {
    const std::string_view given = text(key);
    for (const auto& [value, name] : names) {
      if (name == given) return value;
    }
    refuse(key, "is not a known value");
    return names[0].first;
  }

  template <class Enum, std::size_t Count>
  std::optional<Enum> choice_if_given(const char* key, const Names<Enum, Count>& names) const {
    return has(key) ? std::optional(choice(key, names)) : std::nullopt;
  }

  void refuse(const char* key, std::string_view cause) const;
  /// Whether nothing has been refused so far.
  bool are_sound() const { return problem_->empty(); }

 private:
  /// Null if the field is missing.
  const nlohmann::json& at(const char* key) const;

  const nlohmann::json* object_;
  std::string* problem_;
};

/// JSON text, parsed. Text that is too long or malformed gives Fields that refuse everything.
class Document {
 public:
  explicit Document(std::string_view text, std::size_t max_bytes = max_json_bytes);
  ~Document();

  /// They must not outlive the Document.
  Fields fields() { return {*root_, problem_}; }
  /// Empty while nothing has been refused.
  const std::string& problem() const { return problem_; }

  /// The parser keeps its own stack, so any depth is safe; but a protocol may want a limit.
  bool nests_within(int depth) const;

 private:
  std::unique_ptr<const nlohmann::json> root_;
  std::string problem_;
};

}  // namespace ttt
