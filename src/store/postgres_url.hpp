#pragma once

#include <optional>
#include <string>

namespace ttt {

/// The user, host, port and database of a PostgreSQL URL, as a URL. It is nothing if libpq cannot
/// read `url`, or might take part of a password for one of those: libpq's messages quote them.
std::optional<std::string> without_secrets(const std::string& url);

}  // namespace ttt
