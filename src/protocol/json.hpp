#pragma once

#include <concepts>
#include <functional>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace ttt {

/// A JSON value on its way out, held as its text:
///
///     Json{{"cell", "b2"}, {"left", 5}, {"rows", Json::list(rows, row_json)}}.text()
///
/// Every move writes a view of every cell for each viewer. Building that as the JSON library's tree
/// of maps costs the server more than all its other work on a move, so the library only reads.
class Json {
 public:
  struct Member;

  /// Null.
  Json() : text_("null") {}
  /// Must be UTF-8.
  Json(std::string_view text);
  Json(const std::string& text) : Json(std::string_view(text)) {}
  Json(const char* text) : Json(std::string_view(text)) {}
  Json(std::same_as<bool> auto flag) : text_(flag ? "true" : "false") {}

  template <std::integral Number>
    requires(!std::same_as<Number, bool>)
  Json(Number number) : text_(std::to_string(number)) {}

  template <class Value>
  Json(const std::optional<Value>& value) : Json(value ? Json(*value) : Json()) {}

  /// An object.
  Json(std::initializer_list<Member> members);

  /// A list of what `write` makes of each item.
  template <class Items, class Write = std::identity>
  static Json list(const Items& items, Write write = {}) {
    Json json;
    json.text_ = "[";
    for (const auto& item : items) {
      if (json.text_.size() > 1) json.text_ += ',';
      json.text_ += Json(write(item)).text_;
    }
    json.text_ += ']';
    return json;
  }

  /// Adds a member to an object.
  void add(std::string_view key, const Json& value);

  std::string text() && { return std::move(text_); }

 private:
  std::string text_;
};

struct Json::Member {
  /// Written as it is.
  std::string_view key;
  Json value;
};

/// `{"error": code, "message": message}`.
std::string write_error(const char* code, const std::string& message);

}  // namespace ttt
