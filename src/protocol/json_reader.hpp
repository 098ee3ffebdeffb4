#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "protocol/json_format.hpp"
#include "protocol/json_tree.hpp"
#include "rules/position.hpp"
#include "rules/time.hpp"

namespace ttt {

/// The largest save, with four full 20x20 games in it, takes a fifth of this.
inline constexpr std::size_t max_json_bytes = 131'072;

/// Reads an untrusted JSON object into a value, by its JsonFormat.
///
/// A missing or wrong field leaves a harmless value, and the JsonDocument keeps the first error.
/// Read everything, then check the document once.
class JsonReader {
 public:
  JsonReader(const JsonValue& object, std::string& error) : object_(&object), error_(&error) {}

  template <class T>
  void read_fields(T& object) {
    if constexpr (JsonVariant<T>) {
      const char* key = JsonFormat<T>::tag_key;
      if (!read_variant(text(key), object)) fail(key, JsonFormat<T>::unknown_tag);
    } else {
      visit_fields(*this, object);
    }
  }

  /// Whether the field is there and not null.
  bool has(const char* key) const;

  // What a JsonFormat's `fields` calls.

  void operator()(const char* key, auto& value, const char* /*about*/ = nullptr) {
    read(key, value);
  }

  template <class Number>
  void operator()(const char* key, InRange<Number> number, const char* /*about*/ = nullptr) {
    number.value = static_cast<Number>(integer(key, number.low, number.high));
  }

  void optional(const char* key, auto& value, const char* /*about*/ = nullptr) {
    if (has(key)) read(key, value);
  }

  template <class Number>
  void optional(const char* key, InRange<Number> number) {
    if (has(key)) (*this)(key, number);
  }

  void require(const char* key, bool ok, std::string_view why) {
    if (!ok) fail(key, why);
  }

 private:
  using Kind = JsonValue::Kind;

  void read(const char* key, bool& flag);
  void read(const char* key, std::string& string);
  void read(const char* key, std::vector<std::string>& strings);
  void read(const char* key, Instant& instant);
  void read(const char* key, Cell& cell);
  void read(const char* key, Rules& rules);
  void read(const char* key, Position& position);

  template <class T>
  void read(const char* key, std::optional<T>& value) {
    if (has(key)) read(key, value.emplace(T{}));
  }

  template <class T>
  void read(const char* key, std::vector<T>& items) {
    for (const JsonValue* item : list(key, Kind::Object, "must be a list of objects")) {
      JsonReader(*item, *error_).read_fields(items.emplace_back());
    }
  }

  template <class T>
  void read(const char* key, T& value) {
    if constexpr (JsonInteger<T>) {
      static_assert(sizeof(T) == sizeof(std::int64_t), "a smaller integer needs an InRange");
      value = static_cast<T>(integer(key, 0, max_safe_integer));
    } else if constexpr (JsonEnum<T>) {
      const auto spell = [](int number) { return JsonFormat<T>::spell(static_cast<T>(number)); };
      value = static_cast<T>(enum_number(key, spell));
    } else {
      object(key).read_fields(value);
    }
  }

  /// Says whether one of the alternatives has this tag.
  template <class... Alternatives>
  bool read_variant(std::string_view tag, std::variant<Alternatives...>& variant) {
    return (read_alternative<Alternatives>(tag, variant) || ...);
  }

  template <class Alternative>
  bool read_alternative(std::string_view tag, auto& variant) {
    Alternative alternative{};
    if constexpr (JsonVariant<Alternative>) {
      if (!read_variant(tag, alternative)) return false;
    } else {
      if (tag != JsonFormat<Alternative>::tag) return false;
      read_fields(alternative);
    }
    variant = std::move(alternative);
    return true;
  }

  JsonReader object(const char* key);
  /// The items of a list, if all are of this kind.
  std::vector<const JsonValue*> list(const char* key, Kind kind, std::string_view why);
  std::string_view text(const char* key);
  std::int64_t integer(const char* key, std::int64_t low, std::int64_t high);
  int enum_number(const char* key, std::string_view (*spell)(int));

  void fail(const char* key, std::string_view why);
  /// Of `Kind::Null` if the field is missing.
  const JsonValue& at(const char* key) const { return object_->member(key); }

  const JsonValue* object_;
  std::string* error_;
};

/// Parsed JSON text. Text that is too long or malformed is an error from the start.
class JsonDocument {
 public:
  explicit JsonDocument(std::string_view text, std::size_t max_bytes = max_json_bytes);

  /// It must not outlive the document.
  JsonReader reader() { return {tree_.root(), error_}; }

  /// The result means nothing unless the document is `ok` afterwards.
  template <class T>
  T read() {
    T value{};
    reader().read_fields(value);
    return value;
  }

  bool ok() const { return error_.empty(); }
  /// The first thing that was wrong, such as `"cell" must be a string`.
  const std::string& error() const { return error_; }

  /// For a protocol with a lower limit than `max_json_depth`.
  bool nests_within(int depth) const { return tree_.depth() <= depth; }

 private:
  JsonTree tree_;
  std::string error_;
};

}  // namespace ttt
