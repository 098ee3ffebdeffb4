#include "host/text_decoder.hpp"

#include <array>
#include <string_view>

#include <boost/nowide/utf/convert.hpp>
#include <rapidjson/encodedstream.h>
#include <rapidjson/memorystream.h>

namespace ttt {
namespace {

TextEncoding detect_encoding(char first, char second) {
  // The library wants four bytes, but a whole line may have only two, so it gets them twice.
  const std::array sample{first, second, first, second};
  rapidjson::MemoryStream bytes(sample.data(), sample.size());
  switch (rapidjson::AutoUTFInputStream<unsigned, rapidjson::MemoryStream>(bytes).GetType()) {
    case rapidjson::kUTF16LE: return TextEncoding::Utf16Little;
    case rapidjson::kUTF16BE: return TextEncoding::Utf16Big;
    default: return TextEncoding::Utf8;
  }
}

std::string utf16_to_utf8(std::string_view text, TextEncoding encoding) {
  rapidjson::MemoryStream bytes(text.data(), text.size());
  std::u16string units(text.size() / 2, 0);
  for (char16_t& unit : units) {
    unit = encoding == TextEncoding::Utf16Little ? rapidjson::UTF16LE<char16_t>::Take(bytes)
                                                 : rapidjson::UTF16BE<char16_t>::Take(bytes);
  }
  // A file that ends halfway through a code unit must not look complete.
  if (text.size() % 2 != 0) units += u'\ufffd';
  return boost::nowide::utf::convert_string<char>(units.data(), units.data() + units.size());
}

}  // namespace

std::string TextDecoder::next() {
  if (!encoding_) {
    // A person who presses only Enter sends one byte. Return it now, and skip it once the second
    // byte has shown the encoding.
    if (!has_returned_first_byte_ && fill(1) && (buffered_[0] == '\n' || buffered_[0] == '\r')) {
      has_returned_first_byte_ = true;
      return {buffered_[0]};
    }
    encoding_ = fill(2) ? detect_encoding(buffered_[0], buffered_[1]) : TextEncoding::Utf8;
    if (has_returned_first_byte_) take_code_unit(*encoding_);
  }
  return take_code_unit(*encoding_);
}

bool TextDecoder::fill(std::size_t count) {
  while (buffered_.size() < count && !is_at_end_) {
    std::array<char, 4096> bytes{};
    const std::size_t added = source_(bytes);
    buffered_.insert(buffered_.end(), bytes.data(), bytes.data() + added);
    is_at_end_ = added == 0;
  }
  return buffered_.size() >= count;
}

std::string TextDecoder::take_code_unit(TextEncoding encoding) {
  const auto take_byte = [this] {
    const char byte = buffered_.front();
    buffered_.pop_front();
    return byte;
  };
  if (!fill(1)) return "";
  std::string unit{take_byte()};
  if (encoding == TextEncoding::Utf8) return unit;
  if (fill(1)) unit += take_byte();
  return utf16_to_utf8(unit, encoding);
}

std::string decode_text(std::string bytes) {
  if (bytes.size() < 2) return bytes;
  const TextEncoding encoding = detect_encoding(bytes[0], bytes[1]);
  if (encoding == TextEncoding::Utf8) return bytes;
  return utf16_to_utf8(bytes, encoding);
}

}  // namespace ttt
