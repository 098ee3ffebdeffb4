#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "store/postgres_connection.hpp"

namespace ttt {

/// The hosts of a PostgreSQL URL. libpq would try them in turn itself, but when it connects without
/// blocking it ignores `connect_timeout`, and so never gets past one that hangs.
class PostgresHosts {
 public:
  /// libpq must be able to parse `url`.
  explicit PostgresHosts(const std::string& url);

  /// Connects to the first host that answers in time and accepts writes, starting with the one that
  /// did last. Otherwise throws StoreFailure with the error of every host. `interruption` is as in
  /// Deadline.
  PostgresConnection connect(int interruption = -1);

 private:
  std::vector<ConnectionOptions> hosts_;
  std::chrono::seconds timeout_ = Deadline::usual_timeout;
};

}  // namespace ttt
