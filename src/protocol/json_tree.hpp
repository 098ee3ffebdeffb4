#pragma once

// Parsed JSON, as one flat list. RapidJSON's reader does the parsing. Its own tree, like that of
// nlohmann/json, would bring floating point and its tables into the page's first load.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ttt {

/// Deeper text is refused, which keeps the parser within its stack. No format uses a tenth of it.
inline constexpr int max_json_depth = 100;

/// A value. What an array or an object holds follows it in the list.
struct JsonValue {
  enum class Kind : std::uint8_t { Null, False, True, Number, String, Array, Object };

  Kind kind = Kind::Null;
  /// Of an object's member.
  std::string_view key{};
  /// A string's contents, which are valid UTF-8, or a number as it was written.
  std::string_view text{};
  /// How many values are inside this one, at any depth.
  std::size_t descendants = 0;

  /// The first value in the list that is not inside this one.
  const JsonValue* end() const { return this + 1 + descendants; }
  /// An array's items or an object's members, in order.
  std::vector<const JsonValue*> children() const;
  /// The last member with this key, or else a value of `Kind::Null`.
  const JsonValue& member(std::string_view name) const;
};

class JsonTree {
 public:
  explicit JsonTree(std::string_view text);
  JsonTree(const JsonTree&) = delete;
  JsonTree& operator=(const JsonTree&) = delete;

  /// Of `Kind::Null` if the text is malformed or too deep.
  const JsonValue& root() const { return values_.front(); }
  /// The deepest nesting that the parser met.
  int depth() const { return depth_; }

 private:
  /// The parser unescapes the strings in place, and the values point into them.
  std::string text_;
  std::vector<JsonValue> values_;
  int depth_ = 0;
};

}  // namespace ttt
