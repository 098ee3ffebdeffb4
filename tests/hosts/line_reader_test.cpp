#include "host/line_reader.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include <gtest/gtest.h>

namespace ttt {
namespace {

using namespace std::string_literals;
using Lines = std::vector<std::string>;

/// Delivers `bytes` in pieces of at most `piece`, as a pipe might.
LineReader reader_of(std::string bytes, std::size_t piece) {
  return LineReader([bytes = std::move(bytes), piece](std::span<char> buffer) mutable {
    const std::size_t count = bytes.copy(buffer.data(), std::min(piece, buffer.size()));
    bytes.erase(0, count);
    return count;
  });
}

void expect_lines(const std::string& bytes, const Lines& expected) {
  for (const std::size_t piece : {1, 2, 3, 4096}) {
    LineReader reader = reader_of(bytes, piece);
    Lines lines;
    while (const std::optional<TextLine> line = reader.next()) {
      lines.push_back(line->text);
      EXPECT_EQ(line->number, std::ssize(lines));
    }
    EXPECT_EQ(lines, expected) << "in pieces of " << piece;
  }
}

std::string as_utf16(std::u16string_view text, bool is_little) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(is_little ? unit : unit >> 8U);
    bytes += static_cast<char>(is_little ? unit >> 8U : unit);
  }
  return bytes;
}

TEST(LineReader, EveryKindOfEndingEndsOneLine) {
  expect_lines("a\nb\r\nc\rd", {"a", "b", "c", "d"});
  expect_lines("\r\n\r\r\n\n", {"", "", "", ""});
  expect_lines("a", {"a"});
  expect_lines("", {});
}

TEST(LineReader, ByteOrderMarksAreDropped) { expect_lines("\ufeffa1\n\ufeffb2\n", {"a1", "b2"}); }

TEST(LineReader, Utf16IsReadInBothOrdersWithOrWithoutItsMark) {
  for (const bool is_little : {true, false}) {
    expect_lines(as_utf16(u"\ufeff6×6\r\n李\r\n", is_little), {"6×6", "李"});
    expect_lines(as_utf16(u"6×6\r\nb2", is_little), {"6×6", "b2"});
    expect_lines(as_utf16(u"\r\nb2", is_little), {"", "b2"});
  }
}

TEST(LineReader, Utf16IsRecognisedFromItsFirstCharacterAlone) {
  for (const bool is_little : {true, false}) {
    expect_lines(as_utf16(u"\ufeff", is_little), {""});
    expect_lines(as_utf16(u"\n", is_little), {""});
    expect_lines(as_utf16(u"q", is_little), {"q"});
    expect_lines(as_utf16(u"q\n", is_little), {"q"});
    expect_lines(as_utf16(u"\n\n\rb2", is_little), {"", "", "", "b2"});
    // These two characters contain the bytes of LF and CR.
    expect_lines(as_utf16(u"#上不\nb2", is_little), {"#上不", "b2"});
  }
}

TEST(LineReader, Utf16FilesMayBeJoined) {
  for (const bool is_little : {true, false}) {
    expect_lines(as_utf16(u"\ufeffa1\r\n\ufeffb2\r\n", is_little), {"a1", "b2"});
  }
}

TEST(LineReader, BytesThatAreNotUtf8DoNotHideALineEnding) {
  expect_lines("# caf\xe9\nb2", {"# caf\xe9", "b2"});
}

TEST(LineReader, BrokenUtf16StaysVisible) {
  expect_lines(
      "\xff\xfe"
      "a\0b"s,
      {"a\ufffd"});
  expect_lines(as_utf16(u"\ufeff😀", true), {"\ufffd\ufffd"});
}

TEST(LineReader, ALineIsReturnedWithoutWaitingForTheNextByte) {
  for (const std::string& typed :
       {"\n"s, "\r"s, "a\r"s, "a1\n"s, "\n\0"s, "\0\n"s, "q\0\n\0"s, "\0q\0\r"s}) {
    int reads = 0;
    LineReader reader([&](std::span<char> buffer) {
      ++reads;
      return typed.copy(buffer.data(), buffer.size());
    });
    EXPECT_TRUE(reader.next());
    EXPECT_EQ(reads, 1);
  }
}

TEST(LineReader, AnEndlessLineIsTruncatedAtTheLimit) {
  std::size_t bytes_read = 0;
  LineReader reader([&](std::span<char> buffer) {
    std::ranges::fill(buffer, 'x');
    bytes_read += buffer.size();
    return buffer.size();
  });
  EXPECT_TRUE(reader.next().value().is_truncated);
  EXPECT_LT(bytes_read, 2 * LineReader::max_line_bytes);
}

TEST(LineReader, TheLimitIsExactAndReadingGoesOnAfterIt) {
  const std::string longest(LineReader::max_line_bytes, 'x');
  LineReader reader = reader_of(longest + "\r\n" + longest + "x\r\nb2", 4096);
  EXPECT_FALSE(reader.next().value().is_truncated);
  EXPECT_TRUE(reader.next().value().is_truncated);
  const TextLine last = reader.next().value();
  EXPECT_EQ(last.text, "b2");
  EXPECT_EQ(last.number, 3);
}

}  // namespace
}  // namespace ttt
