#include "protocol/json_writer.hpp"

#include "rules/decimal.hpp"
#include "rules/notation.hpp"

namespace ttt {

void JsonWriter::write(std::string_view text) {
  constexpr std::string_view digits = "0123456789abcdef";
  open('"');
  for (const char c : text) {
    const auto code = static_cast<unsigned char>(c);
    if (code < 0x20) {
      text_ += {'\\', 'u', '0', '0', digits[code / 16], digits[code % 16]};
      continue;
    }
    if (c == '"' || c == '\\') text_ += '\\';
    text_ += c;
  }
  close('"');
}

void JsonWriter::write(Thousandths fraction) {
  std::string digits = decimal(1000 + fraction.count % 1000).replace(0, 1, ".");
  digits.erase(digits.find_last_not_of(".0") + 1);
  append(decimal(fraction.count / 1000) + digits);
}

void JsonWriter::write(Cell cell) { write(to_string(cell)); }
void JsonWriter::write(Rules rules) { write(to_string(rules)); }
void JsonWriter::write(const Position& position) { write(to_string(position)); }

void JsonWriter::write_integer(std::int64_t number) { append(decimal(number)); }

void JsonWriter::write_key(const char* key) {
  open('"');
  text_ += key;
  text_ += '"';
  text_ += ':';
}

void JsonWriter::open(char bracket) {
  if (needs_comma_) text_ += ',';
  text_ += bracket;
  needs_comma_ = false;
}

void JsonWriter::close(char bracket) {
  text_ += bracket;
  needs_comma_ = true;
}

void JsonWriter::append(std::string_view json) {
  if (needs_comma_) text_ += ',';
  text_ += json;
  needs_comma_ = true;
}

}  // namespace ttt
