#include "protocol/json_tree.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include <rapidjson/reader.h>
#include <utf8/core.h>

namespace ttt {
namespace {

/// Working in place, the parser asks for no memory. The default allocator would link malloc.
struct NoAllocator {
  // NOLINTBEGIN(readability-identifier-naming): the library calls these by name.
  static void* Realloc(void* /*memory*/, std::size_t /*from*/, std::size_t /*to*/) { std::abort(); }
  static void Free(void* /*memory*/) {}
  // NOLINTEND(readability-identifier-naming)
};

using Parser = rapidjson::GenericReader<rapidjson::UTF8<>, rapidjson::UTF8<>, NoAllocator>;

/// Takes the parser's events. Returning false stops it.
class TreeBuilder : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, TreeBuilder> {
 public:
  TreeBuilder(std::vector<JsonValue>& values, int& deepest) : values_(values), deepest_(deepest) {}

  // The library calls these by name, in place of its own.
  // NOLINTBEGIN(readability-identifier-naming,bugprone-derived-method-shadowing-base-method)
  bool Null() { return add(JsonValue::Kind::Null); }
  bool Bool(bool is_true) { return add(is_true ? JsonValue::Kind::True : JsonValue::Kind::False); }
  bool RawNumber(const char* text, std::size_t size, bool /*copy*/) {
    return add(JsonValue::Kind::Number, {text, size});
  }
  bool String(const char* text, std::size_t size, bool /*copy*/) {
    return add(JsonValue::Kind::String, {text, size}) && utf8::is_valid(text, text + size);
  }
  bool Key(const char* text, std::size_t size, bool /*copy*/) {
    key_ = {text, size};
    return utf8::is_valid(text, text + size);
  }
  bool StartArray() { return open(JsonValue::Kind::Array); }
  bool StartObject() { return open(JsonValue::Kind::Object); }
  bool EndArray(std::size_t /*count*/) { return close(); }
  bool EndObject(std::size_t /*count*/) { return close(); }
  // NOLINTEND(readability-identifier-naming,bugprone-derived-method-shadowing-base-method)

 private:
  bool add(JsonValue::Kind kind, std::string_view text = {}) {
    values_.push_back({kind, std::exchange(key_, {}), text});
    return true;
  }

  bool open(JsonValue::Kind kind) {
    open_.push_back(values_.size());
    deepest_ = std::max(deepest_, static_cast<int>(open_.size()));
    return add(kind) && deepest_ <= max_json_depth;
  }

  bool close() {
    values_[open_.back()].descendants = values_.size() - open_.back() - 1;
    open_.pop_back();
    return true;
  }

  std::vector<JsonValue>& values_;
  int& deepest_;
  /// Where the arrays and objects that have not ended yet are in the list.
  std::vector<std::size_t> open_;
  std::string_view key_;
};

}  // namespace

std::vector<const JsonValue*> JsonValue::children() const {
  std::vector<const JsonValue*> children;
  for (const JsonValue* child = this + 1; child != end(); child = child->end()) {
    children.push_back(child);
  }
  return children;
}

const JsonValue& JsonValue::member(std::string_view name) const {
  static constexpr JsonValue missing;
  const JsonValue* found = &missing;
  for (const JsonValue* child = this + 1; child != end(); child = child->end()) {
    if (child->key == name) found = child;
  }
  return *found;
}

JsonTree::JsonTree(std::string_view text) : text_(text) {
  constexpr unsigned flags = rapidjson::kParseInsituFlag | rapidjson::kParseNumbersAsStringsFlag;
  const bool has_bom = utf8::starts_with_bom(text.begin(), text.end());
  rapidjson::InsituStringStream stream(text_.data() + (has_bom ? sizeof utf8::bom : 0));
  TreeBuilder builder(values_, depth_);
  if (Parser().Parse<flags>(stream, builder).IsError()) values_ = std::vector<JsonValue>(1);
}

}  // namespace ttt
