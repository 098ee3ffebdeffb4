#include "store/postgres_hosts.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "store/postgres_url.hpp"

namespace ttt {
namespace {

/// The URL's options, then the environment's for those that we read here, and then our defaults.
ConnectionOptions options_with_defaults(const std::string& url) {
  ConnectionOptions options = options_of(url).value();
  constexpr std::array variables{std::pair{"host", "PGHOST"}, std::pair{"hostaddr", "PGHOSTADDR"},
                                 std::pair{"port", "PGPORT"},
                                 std::pair{"connect_timeout", "PGCONNECT_TIMEOUT"},
                                 std::pair{"target_session_attrs", "PGTARGETSESSIONATTRS"}};
  for (const auto& [keyword, variable] : variables) {
    // A service file comes before the environment, and only libpq reads that.
    const bool has_service = options.contains("service") || std::getenv("PGSERVICE") != nullptr;
    if (const char* value = std::getenv(variable); value != nullptr && !has_service)
      options.emplace(keyword, value);
  }
  // The timeouts detect a peer that has vanished.
  options.insert({{"fallback_application_name", "tictactoe"},
                  {"keepalives_idle", "10"},
                  {"keepalives_interval", "1"},
                  {"tcp_user_timeout", "3000"},
                  {"target_session_attrs", "read-write"}});
  options["client_encoding"] = "UTF8";
  return options;
}

}  // namespace

PostgresHosts::PostgresHosts(const std::string& url) {
  ConnectionOptions options = options_with_defaults(url);
  // libpq itself refuses a value that is no number.
  if (const long seconds = std::strtol(options["connect_timeout"].c_str(), nullptr, 10);
      seconds > 0)
    timeout_ = std::chrono::seconds(seconds);
  hosts_ = split_by_host(options);
}

PostgresConnection PostgresHosts::connect(int interruption) {
  std::string errors;
  for (auto host = hosts_.begin(); host != hosts_.end(); ++host) {
    try {
      PostgresConnection connection(*host, {.timeout = timeout_, .interruption = interruption});
      std::ranges::rotate(hosts_, host);
      return connection;
    } catch (const StoreFailure& failure) {
      errors.append(errors.empty() ? "" : "; ").append(failure.what());
    }
  }
  throw StoreFailure(errors);
}

}  // namespace ttt
