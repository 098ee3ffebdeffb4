#pragma once

// libpq with a deadline on every wait. Its own blocking calls would wait for ever on a frozen
// server. Whatever goes wrong is a StoreFailure, after which the connection cannot be used again.

#include <chrono>
#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <libpq-fe.h>

#include "store/postgres_url.hpp"
#include "store/store.hpp"

namespace ttt {

/// The server closed the connection, or the network did.
class ConnectionLost : public StoreFailure {
 public:
  using StoreFailure::StoreFailure;
};

/// When to give up waiting.
struct Deadline {
  static constexpr std::chrono::seconds usual_timeout{4};

  std::chrono::seconds timeout = usual_timeout;
  std::chrono::steady_clock::time_point time = std::chrono::steady_clock::now() + timeout;
  /// A descriptor that ends the wait early by becoming readable.
  int interruption = -1;
};

/// The values for `$1`, `$2` and so on, in PostgreSQL's binary form, which needs no escaping.
class Parameters {
 public:
  Parameters& bigint(std::int64_t number);
  Parameters& bigints(std::span<const std::int64_t> numbers);
  Parameters& texts(std::span<const std::string_view> texts);

  const std::vector<std::string>& values() const { return values_; }

 private:
  std::vector<std::string> values_;
};

class Rows {
 public:
  explicit Rows(PGresult* result) : result_(result, PQclear) {}

  int size() const { return PQntuples(result_.get()); }
  /// Valid for as long as these rows are.
  std::string_view text(int row, int column) const;
  std::int64_t number(int row, int column) const;

 private:
  std::unique_ptr<PGresult, decltype(&PQclear)> result_;
};

class PostgresConnection {
 public:
  /// Only the lookup of a host name, which is the system's, can outlast the deadline.
  PostgresConnection(const ConnectionOptions& options, const Deadline& deadline);

  /// Runs statements that have no parameters, in one transaction unless they say otherwise. Gives
  /// the rows of the last.
  Rows run(const std::string& script, const Deadline& deadline);

  /// Runs one statement, which is prepared on its first use.
  Rows run(std::string_view statement, const Parameters& parameters, const Deadline& deadline);

  /// Reads whatever the server has sent, without waiting. False if it has closed the connection.
  bool consume_input();

  /// The payloads of the notifications read so far, except this connection's own.
  std::vector<std::string> notifications();

  int socket() const { return PQsocket(connection_.get()); }

 private:
  void await_connection(const Deadline& deadline);
  void wait(short events, const Deadline& deadline) const;
  Rows await_result(int sent, const Deadline& deadline);
  [[noreturn]] void fail(std::string cause = {}) const;

  std::unique_ptr<PGconn, decltype(&PQfinish)> connection_{nullptr, PQfinish};
  /// The text of each prepared statement. Its name is made from its index.
  std::vector<std::string> prepared_;
};

}  // namespace ttt
