#pragma once

#include <optional>
#include <string>

namespace ttt {

/// The user, host, port and database of a PostgreSQL URL, as a URL. Returns nothing if libpq cannot
/// parse `url`, or might mistake part of a password for one of those fields, which its error
/// messages quote.
std::optional<std::string> without_secrets(const std::string& url);

}  // namespace ttt
