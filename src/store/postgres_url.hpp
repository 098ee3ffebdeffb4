#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace ttt {

/// By libpq's keywords, such as `host` and `dbname`. An empty value counts as none.
using ConnectionOptions = std::map<std::string, std::string>;

/// Nothing if libpq cannot parse `url`.
std::optional<ConnectionOptions> options_of(const std::string& url);

/// The options for each host in the lists `host`, `hostaddr` and `port`. Lists that do not match
/// are left whole, for libpq to refuse.
std::vector<ConnectionOptions> split_by_host(ConnectionOptions options);

/// The user, hosts, ports and database of a PostgreSQL URL, as a URL. Returns nothing if libpq
/// cannot parse `url`, or might mistake part of a password for one of those fields, which its error
/// messages quote.
std::optional<std::string> without_secrets(const std::string& url);

}  // namespace ttt
