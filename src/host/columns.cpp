#include "host/columns.hpp"

#include <boost/tokenizer.hpp>

#include "records/line_content.hpp"

namespace ttt {

Columns split_columns(std::string_view line, std::string_view separators) {
  using Separator = boost::escaped_list_separator<char>;
  const std::string text(line);
  const boost::tokenizer<Separator> columns(text, Separator("", std::string(separators), "\""));
  return {columns.begin(), columns.end()};
}

Columns filled_columns(std::string_view line) {
  Columns columns = split_columns(line);
  std::erase_if(columns, is_blank);
  return columns;
}

bool ends_inside_quotes(std::string_view line) {
  bool is_quoted = false;
  bool may_open = true;
  for (const char byte : line) {
    if (byte == '"' && (is_quoted || may_open)) {
      // A quote right after the closing one is a doubled quote, and opens the column again.
      is_quoted = !is_quoted;
      may_open = true;
    } else if (!is_quoted) {
      if (byte == '#') break;
      may_open = any_column_separator.find(byte) != std::string_view::npos;
    }
  }
  return is_quoted;
}

}  // namespace ttt
