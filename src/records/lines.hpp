#pragma once

#include <algorithm>
#include <optional>
#include <string_view>

namespace ttt::records {

struct NumberedLine {
  std::string_view text;
  /// Counted from 1.
  int number = 1;
};

/// A cursor over lines that end with LF, CRLF or CR. To look ahead, use a copy.
class Lines {
 public:
  explicit Lines(std::string_view text) : rest_(text) {}

  std::optional<NumberedLine> next() {
    if (rest_.empty()) return std::nullopt;
    const std::string_view line = rest_.substr(0, rest_.find_first_of("\r\n"));
    rest_.remove_prefix(line.size());
    rest_.remove_prefix(std::min<std::size_t>(rest_.starts_with("\r\n") ? 2 : 1, rest_.size()));
    return NumberedLine{line, ++count_};
  }

 private:
  std::string_view rest_;
  int count_ = 0;
};

}  // namespace ttt::records
