#include "store/hint_channel.hpp"

#include <array>
#include <cerrno>
#include <ranges>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

namespace ttt {
namespace {

/// PostgreSQL refuses a payload of 8,000 bytes.
constexpr std::size_t payload_limit = 7'900;
constexpr int reconnect_pause_ms = 500;

/// A payload is room ids with spaces between them.
std::vector<std::string> pack(const std::vector<RoomId>& ids) {
  std::vector<std::string> payloads;
  for (const RoomId& id : ids) {
    if (payloads.empty() || payloads.back().size() + id.size() >= payload_limit)
      payloads.push_back(id);
    else
      payloads.back().append(" ").append(id);
  }
  return payloads;
}

std::vector<RoomId> unpack(const std::vector<std::string>& payloads) {
  std::vector<RoomId> ids;
  for (const std::string& payload : payloads) {
    for (const auto id : std::views::split(payload, ' ')) ids.emplace_back(id.begin(), id.end());
  }
  return ids;
}

bool rings_within(int descriptor, int milliseconds) {
  pollfd bell{descriptor, POLLIN, 0};
  return ::poll(&bell, 1, milliseconds) > 0;
}

}  // namespace

HintChannel::Bell::Bell() {
  std::array<int, 2> ends{};
  if (::pipe(ends.data()) != 0) throw Failure(std::generic_category().message(errno));
  heard_ = Descriptor(ends[0]);
  rung_ = Descriptor(ends[1]);
  for (const int end : ends) ::fcntl(end, F_SETFL, O_NONBLOCK);
}

// A full pipe is ringing already, and an empty one is silent already.
void HintChannel::Bell::ring() const { std::ignore = ::write(rung_.number(), "!", 1); }

void HintChannel::Bell::silence() const {
  std::array<char, 256> rings{};
  std::ignore = ::read(heard_.number(), rings.data(), rings.size());
}

HintChannel::HintChannel(std::string url, ChangeListener on_change)
    : url_(std::move(url)), on_change_(std::move(on_change)) {
  connect();
  thread_ = std::thread([this] { work(); });
}

HintChannel::~HintChannel() {
  stop_.ring();
  thread_.join();
}

void HintChannel::announce(std::vector<RoomId> ids) {
  if (ids.empty()) return;
  const std::scoped_lock lock(mutex_);
  if (outbox_.empty()) news_.ring();
  std::ranges::move(ids, std::back_inserter(outbox_));
}

std::vector<RoomId> HintChannel::take_outbox() {
  const std::scoped_lock lock(mutex_);
  if (!outbox_.empty()) news_.silence();
  return std::exchange(outbox_, {});
}

void HintChannel::connect() {
  const Deadline deadline{.interruption = stop_.descriptor()};
  connection_.emplace(url_, deadline);
  connection_->run("SET synchronous_commit = off; LISTEN tictactoe_rooms", deadline);
}

void HintChannel::work() {
  while (!rings_within(stop_.descriptor(), connection_ ? 0 : reconnect_pause_ms)) {
    try {
      if (!connection_) connect();
      exchange();
    } catch (const StoreFailure&) {
      connection_.reset();
      take_outbox();
    }
  }
}

/// Sends what there is to send, passes on what has come, and waits for more of either.
void HintChannel::exchange() {
  if (const auto payloads = pack(take_outbox()); !payloads.empty()) {
    const std::vector<std::string_view> texts(payloads.begin(), payloads.end());
    connection_->run("SELECT pg_notify('tictactoe_rooms', ids) FROM unnest($1::text[]) AS ids",
                     Parameters().texts(texts), {.interruption = stop_.descriptor()});
  }

  if (!connection_->catch_up()) throw ConnectionLost("the server hung up");
  if (auto ids = unpack(connection_->notifications()); !ids.empty() && on_change_)
    on_change_(std::move(ids));

  std::array<pollfd, 3> watched{{{connection_->socket(), POLLIN, 0},
                                 {news_.descriptor(), POLLIN, 0},
                                 {stop_.descriptor(), POLLIN, 0}}};
  ::poll(watched.data(), watched.size(), -1);
}

}  // namespace ttt
