#pragma once

// Pictures of the marks, on one line or on several:
//
//     XX.OO....    XX./OO./...    x,x,b,o,o,b,b,b,b,positive     X | X |
//                                                               ---+---+---
//                                                                O | O |

#include <optional>
#include <string_view>

#include "records/draft.hpp"
#include "records/lines.hpp"

namespace ttt::records {

/// A line with no mark that draws no cell: a rule, or the letters of the columns.
bool is_picture_frame(std::string_view line);

/// A whole picture on one line. It is on `board` if it has that size.
std::optional<Draft> read_picture_line(NumberedLine line, const std::optional<Position>& board);

/// The picture that starts with `first`, and takes its other rows from `lines`. Nothing if `first`
/// is no row of a picture.
std::optional<Draft> take_picture(NumberedLine first, Lines& lines,
                                  const std::optional<Position>& board);

}  // namespace ttt::records
