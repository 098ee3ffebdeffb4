#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "protocol/json_format.hpp"
#include "rules/position.hpp"
#include "rules/time.hpp"

namespace ttt {

/// Writes a value by its JsonFormat, straight into one string.
///
/// Every move writes a view of every cell for each viewer. Building that as a tree, as
/// nlohmann/json does, costs the server more than all its other work on a move. Any library's
/// writer would also add to the page's first load.
class JsonWriter {
 public:
  /// Must be UTF-8.
  void write(std::string_view text);
  void write(const std::string& text) { write(std::string_view(text)); }
  void write(Millis time) { write(time.count()); }
  void write(Instant instant) { write(instant.time_since_epoch()); }
  void write(Thousandths fraction);
  void write(Cell cell);
  void write(Rules rules);
  void write(const Position& position);
  void write(const Line& line) { write(line.cells()); }

  template <class T>
  void write(const InRange<T>& number) {
    write(number.value);
  }

  template <class T>
  void write(const std::optional<T>& value) {
    value ? write(*value) : append("null");
  }

  template <class T>
  void write(const std::vector<T>& items) {
    open('[');
    for (const T& item : items) write(item);
    close(']');
  }

  template <class T>
  void write(const T& value) {
    if constexpr (std::same_as<T, bool>) {
      append(value ? "true" : "false");
    } else if constexpr (JsonInteger<T>) {
      write_integer(static_cast<std::int64_t>(value));
    } else if constexpr (JsonEnum<T>) {
      write(JsonFormat<T>::spell(value));
    } else {
      open('{');
      write_fields(value);
      close('}');
    }
  }

  // What a JsonFormat's `fields` calls.

  void operator()(const char* key, const auto& value, const char* /*about*/ = nullptr) {
    write_key(key);
    write(value);
  }

  void optional(const char* key, const auto& value, const char* /*about*/ = nullptr) {
    if (value) (*this)(key, value);
  }

  template <class T>
  void optional(const char* key, const std::vector<T>& list, const char* /*about*/ = nullptr) {
    if (!list.empty()) (*this)(key, list);
  }

  void require(const char* /*key*/, bool /*ok*/, std::string_view /*why*/) {}

  std::string text() && { return std::move(text_); }

 private:
  template <class T>
  void write_fields(const T& object) {
    if constexpr (JsonVariant<T>) {
      std::visit(
          [this]<class Alternative>(const Alternative& alternative) {
            (*this)(JsonFormat<T>::tag_key, std::string_view(JsonFormat<Alternative>::tag));
            visit_fields(*this, alternative);
          },
          object);
    } else {
      visit_fields(*this, object);
    }
  }

  void write_integer(std::int64_t number);
  /// Keys are our own, so they are not escaped.
  void write_key(const char* key);
  void open(char bracket);
  void close(char bracket);
  /// Adds the text of a value, after a comma if another value comes before it.
  void append(std::string_view json);

  std::string text_;
  bool needs_comma_ = false;
};

std::string write_json(const auto& value) {
  JsonWriter writer;
  writer.write(value);
  return std::move(writer).text();
}

}  // namespace ttt
