#pragma once

// The server's log, on standard error. It never names a token, a room, a class code or a
// client's address.

#include <string_view>

namespace ttt {

/// Any thread may call it. A failure to write is ignored.
void log_line(std::string_view text);

/// Logs the same text at most once a minute, for events that clients can cause at will. Every
/// distinct text is remembered, so there must be only a few.
void log_throttled(std::string_view text);

}  // namespace ttt
