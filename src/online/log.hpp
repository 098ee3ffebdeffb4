#pragma once

// The server's log, on standard error. It never names a token, a room or a client's address.

#include <string_view>

namespace ttt {

/// From any thread. A log that cannot be written stops nothing.
void log_line(std::string_view text);

/// For what clients can make happen at will: the same text is logged once a minute at most. There
/// must be only a few such texts.
void log_sparingly(std::string_view text);

}  // namespace ttt
