#include "store/change_notifier.hpp"

#include <array>
#include <cerrno>
#include <ranges>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include "host/system_failure.hpp"

namespace ttt {
namespace {

/// PostgreSQL refuses a payload of 8,000 bytes.
constexpr std::size_t payload_limit = 7'900;
constexpr int reconnect_pause_ms = 500;

/// A payload is ids with spaces between them.
std::vector<std::string> pack(const std::vector<RecordId>& ids) {
  std::vector<std::string> payloads;
  for (const RecordId& id : ids) {
    if (payloads.empty() || payloads.back().size() + id.size() >= payload_limit)
      payloads.push_back(id);
    else
      payloads.back().append(" ").append(id);
  }
  return payloads;
}

std::vector<RecordId> unpack(const std::vector<std::string>& payloads) {
  std::vector<RecordId> ids;
  for (const std::string& payload : payloads) {
    for (const auto id : std::views::split(payload, ' ')) ids.emplace_back(id.begin(), id.end());
  }
  return ids;
}

bool is_readable_within(int descriptor, int milliseconds) {
  pollfd watched{descriptor, POLLIN, 0};
  return ::poll(&watched, 1, milliseconds) > 0;
}

}  // namespace

ChangeNotifier::WakePipe::WakePipe() {
  std::array<int, 2> ends{};
  if (::pipe(ends.data()) != 0) throw Failure(system_cause(errno));
  read_end_ = Descriptor(ends[0]);
  write_end_ = Descriptor(ends[1]);
  for (const int end : ends) ::fcntl(end, F_SETFL, O_NONBLOCK);
}

// Errors are ignored: a full pipe wakes its reader anyway, and an empty one needs no draining.
void ChangeNotifier::WakePipe::wake() const { std::ignore = ::write(write_end_.number(), "!", 1); }

void ChangeNotifier::WakePipe::drain() const {
  std::array<char, 256> bytes{};
  std::ignore = ::read(read_end_.number(), bytes.data(), bytes.size());
}

ChangeNotifier::ChangeNotifier(PostgresHosts hosts, ChangeListener on_change)
    : hosts_(std::move(hosts)), on_change_(std::move(on_change)) {
  connect();
  thread_ = start_thread([this] { run(); });
}

ChangeNotifier::~ChangeNotifier() {
  stop_.wake();
  thread_.join();
}

void ChangeNotifier::notify(std::vector<RecordId> ids) {
  if (ids.empty()) return;
  const std::scoped_lock lock(mutex_);
  if (outbox_.empty()) has_outgoing_.wake();
  std::ranges::move(ids, std::back_inserter(outbox_));
}

std::vector<RecordId> ChangeNotifier::take_outbox() {
  const std::scoped_lock lock(mutex_);
  if (!outbox_.empty()) has_outgoing_.drain();
  return std::exchange(outbox_, {});
}

void ChangeNotifier::connect() {
  connection_ = hosts_.connect(stop_.descriptor());
  connection_->run("SET synchronous_commit = off; LISTEN tictactoe_rooms",
                   {.interruption = stop_.descriptor()});
}

void ChangeNotifier::run() {
  while (!is_readable_within(stop_.descriptor(), connection_ ? 0 : reconnect_pause_ms)) {
    try {
      if (!connection_) connect();
      exchange();
    } catch (const StoreFailure&) {
      connection_.reset();
      take_outbox();
    }
  }
}

/// Sends the outgoing notifications, passes on the incoming ones, and waits for more of either.
void ChangeNotifier::exchange() {
  if (const auto payloads = pack(take_outbox()); !payloads.empty()) {
    const std::vector<std::string_view> texts(payloads.begin(), payloads.end());
    connection_->run("SELECT pg_notify('tictactoe_rooms', ids) FROM unnest($1::text[]) AS ids",
                     Parameters().texts(texts), {.interruption = stop_.descriptor()});
  }

  if (!connection_->consume_input()) throw ConnectionLost("the server hung up");
  if (auto ids = unpack(connection_->notifications()); !ids.empty() && on_change_)
    on_change_(std::move(ids));

  std::array<pollfd, 3> watched{{{connection_->socket(), POLLIN, 0},
                                 {has_outgoing_.descriptor(), POLLIN, 0},
                                 {stop_.descriptor(), POLLIN, 0}}};
  ::poll(watched.data(), watched.size(), -1);
}

}  // namespace ttt
