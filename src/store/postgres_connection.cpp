#include "store/postgres_connection.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <climits>
#include <ranges>

#include <fmt/format.h>
#include <poll.h>

namespace ttt {
namespace {

constexpr std::uint32_t bigint_type = 20;
constexpr std::uint32_t text_type = 25;

template <class Unsigned>
void append_big_endian(std::string& bytes, Unsigned number) {
  for (int shift = (sizeof number - 1) * CHAR_BIT; shift >= 0; shift -= CHAR_BIT)
    bytes += static_cast<char>(number >> shift);
}

/// The header of an array in PostgreSQL's binary format: one dimension, no nulls, the element type,
/// the length and the first index. Each element follows, preceded by its size.
std::string array_header(std::uint32_t type, std::size_t length) {
  std::string bytes;
  for (const std::uint32_t field : {1U, 0U, type, static_cast<std::uint32_t>(length), 1U})
    append_big_endian(bytes, field);
  return bytes;
}

/// Only the first line: the details after it can quote a row.
std::string first_line(const char* message) {
  const std::string_view text = message == nullptr ? "" : message;
  return std::string(text.substr(0, text.find('\n')));
}

/// libpq reports each of a host's addresses on a line, and follows some with an indented hint.
std::string attempts_in(std::string_view message) {
  std::string attempts;
  for (const auto line : std::views::split(message, '\n')) {
    if (line.empty() || line.front() == '\t') continue;
    attempts.append(attempts.empty() ? "" : "; ").append(line.begin(), line.end());
  }
  return attempts;
}

}  // namespace

Parameters& Parameters::bigint(std::int64_t number) {
  append_big_endian(values_.emplace_back(), static_cast<std::uint64_t>(number));
  return *this;
}

Parameters& Parameters::bigints(std::span<const std::int64_t> numbers) {
  std::string& bytes = values_.emplace_back(array_header(bigint_type, numbers.size()));
  for (const std::int64_t number : numbers) {
    append_big_endian(bytes, std::uint32_t{sizeof number});
    append_big_endian(bytes, static_cast<std::uint64_t>(number));
  }
  return *this;
}

Parameters& Parameters::texts(std::span<const std::string_view> texts) {
  std::string& bytes = values_.emplace_back(array_header(text_type, texts.size()));
  for (const std::string_view text : texts) {
    append_big_endian(bytes, static_cast<std::uint32_t>(text.size()));
    bytes += text;
  }
  return *this;
}

std::string_view Rows::text(int row, int column) const {
  return {PQgetvalue(result_.get(), row, column),
          static_cast<std::size_t>(PQgetlength(result_.get(), row, column))};
}

std::int64_t Rows::number(int row, int column) const {
  const std::string_view digits = text(row, column);
  std::int64_t number = 0;
  if (std::from_chars(digits.begin(), digits.end(), number).ec != std::errc{})
    throw StoreFailure("it is damaged: a number is missing");
  return number;
}

PostgresConnection::PostgresConnection(const ConnectionOptions& options, const Deadline& deadline) {
  std::vector<const char*> keywords;
  std::vector<const char*> values;
  for (const auto& [keyword, value] : options) {
    keywords.push_back(keyword.c_str());
    values.push_back(value.c_str());
  }
  keywords.push_back(nullptr);
  connection_.reset(PQconnectStartParams(keywords.data(), values.data(), /*expand_dbname=*/0));
  PQsetNoticeProcessor(connection_.get(), [](void*, const char*) {}, nullptr);
  await_connection(deadline);
  if (PQsetnonblocking(connection_.get(), 1) != 0) fail();
}

Rows PostgresConnection::run(const std::string& script, const Deadline& deadline) {
  return await_result(PQsendQuery(connection_.get(), script.c_str()), deadline);
}

Rows PostgresConnection::run(std::string_view statement, const Parameters& parameters,
                             const Deadline& deadline) {
  const auto known = std::ranges::find(prepared_, statement);
  const std::string name = fmt::format("s{}", known - prepared_.begin());
  if (known == prepared_.end()) {
    const std::string& text = prepared_.emplace_back(statement);
    await_result(PQsendPrepare(connection_.get(), name.c_str(), text.c_str(), 0, nullptr),
                 deadline);
  }

  std::vector<const char*> values;
  std::vector<int> lengths;
  for (const std::string& value : parameters.values()) {
    values.push_back(value.data());
    lengths.push_back(static_cast<int>(value.size()));
  }
  const std::vector<int> binary(values.size(), 1);
  return await_result(
      PQsendQueryPrepared(connection_.get(), name.c_str(), static_cast<int>(values.size()),
                          values.data(), lengths.data(), binary.data(), /*resultFormat=*/0),
      deadline);
}

bool PostgresConnection::consume_input() {
  for (pollfd input{socket(), POLLIN, 0}; ::poll(&input, 1, 0) > 0;) {
    if (PQconsumeInput(connection_.get()) == 0) return false;
  }
  return PQstatus(connection_.get()) == CONNECTION_OK;
}

std::vector<std::string> PostgresConnection::notifications() {
  std::vector<std::string> payloads;
  while (const std::unique_ptr<PGnotify, decltype(&PQfreemem)> notification{
      PQnotifies(connection_.get()), PQfreemem}) {
    if (notification->be_pid != PQbackendPID(connection_.get()))
      payloads.emplace_back(notification->extra);
  }
  return payloads;
}

void PostgresConnection::await_connection(const Deadline& deadline) {
  PGconn* const connection = connection_.get();
  for (auto state = PGRES_POLLING_WRITING; state != PGRES_POLLING_OK;
       state = PQconnectPoll(connection)) {
    if (PQstatus(connection) == CONNECTION_BAD) fail(attempts_in(PQerrorMessage(connection)));
    try {
      wait(state == PGRES_POLLING_READING ? POLLIN : POLLOUT, deadline);
    } catch (const StoreFailure& silence) {
      fail(fmt::format(R"(connection to server at "{}", port {} failed: {})", PQhost(connection),
                       PQport(connection), silence.what()));
    }
  }
}

void PostgresConnection::wait(short events, const Deadline& deadline) const {
  std::array<pollfd, 2> watched{{{socket(), events, 0}, {deadline.interruption, POLLIN, 0}}};
  while (watched[0].revents == 0) {
    const auto left = std::chrono::ceil<Millis>(deadline.time - std::chrono::steady_clock::now());
    if (left <= Millis::zero() || watched[1].revents != 0)
      throw StoreFailure(fmt::format("no answer in {} seconds", deadline.timeout.count()));
    ::poll(watched.data(), watched.size(), static_cast<int>(left.count()));
  }
}

Rows PostgresConnection::await_result(int sent, const Deadline& deadline) {
  PGconn* const connection = connection_.get();
  if (sent == 0) fail();
  // The server may be unable to read more until its own output has been read.
  while (const int unsent = PQflush(connection)) {
    if (unsent < 0) fail();
    wait(POLLIN | POLLOUT, deadline);
    if (PQconsumeInput(connection) == 0) fail();
  }

  // Only the end of the results, not the last of them, shows that the transaction has committed.
  Rows rows(nullptr);
  std::string error;
  while (true) {
    while (PQisBusy(connection) != 0) {
      wait(POLLIN, deadline);
      if (PQconsumeInput(connection) == 0) fail(error);
    }
    PGresult* const result = PQgetResult(connection);
    if (result == nullptr) break;
    rows = Rows(result);
    if (PQresultStatus(result) == PGRES_FATAL_ERROR && error.empty()) {
      const char* const cause = PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
      error = first_line(cause != nullptr ? cause : PQresultErrorMessage(result));
    }
  }
  if (!error.empty() || PQstatus(connection) != CONNECTION_OK) fail(error);
  return rows;
}

void PostgresConnection::fail(std::string cause) const {
  if (cause.empty()) cause = first_line(PQerrorMessage(connection_.get()));
  if (PQstatus(connection_.get()) == CONNECTION_BAD) throw ConnectionLost(cause);
  throw StoreFailure(cause);
}

}  // namespace ttt
