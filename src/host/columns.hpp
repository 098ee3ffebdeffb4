#pragma once

// The columns of a line as a spreadsheet saves it.

#include <string>
#include <string_view>
#include <vector>

namespace ttt {

using Columns = std::vector<std::string>;

inline constexpr std::string_view any_column_separator = ",;\t";

/// The columns lose their double quotes.
Columns split_columns(std::string_view line, std::string_view separators = any_column_separator);
/// Only the columns that hold something.
Columns filled_columns(std::string_view line);
/// Whether the line ends inside a quoted column, which then goes on in the next line.
bool ends_inside_quotes(std::string_view line);

}  // namespace ttt
