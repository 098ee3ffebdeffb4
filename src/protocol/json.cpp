#include "protocol/json.hpp"

namespace ttt {

Json::Json(std::string_view text) : text_(1, '"') {
  constexpr std::string_view digits = "0123456789abcdef";
  for (const char c : text) {
    const auto code = static_cast<unsigned char>(c);
    if (code < 0x20) {
      text_ += {'\\', 'u', '0', '0', digits[code / 16], digits[code % 16]};
      continue;
    }
    if (c == '"' || c == '\\') text_ += '\\';
    text_ += c;
  }
  text_ += '"';
}

Json::Json(std::initializer_list<Member> members) {
  std::size_t size = 2;
  for (const Member& member : members) size += member.key.size() + member.value.text_.size() + 4;
  text_.reserve(size);
  text_ += "{}";
  for (const Member& member : members) add(member.key, member.value);
}

void Json::add(std::string_view key, const Json& value) {
  text_.pop_back();
  if (text_.size() > 1) text_ += ',';
  text_ += '"';
  text_ += key;
  text_ += '"';
  text_ += ':';
  text_ += value.text_;
  text_ += '}';
}

std::string write_error(const char* code, const std::string& message) {
  return Json{{"error", code}, {"message", message}}.text();
}

}  // namespace ttt
