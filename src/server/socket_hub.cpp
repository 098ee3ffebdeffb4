#include "server/socket_hub.hpp"

#include "host/clock.hpp"
#include "server/room_socket.hpp"

namespace ttt {

SocketHub::SocketHub(const ServerOptions& options, Metrics& metrics, asio::io_context& context)
    : idle_limit_(options.limits.idle),
      metrics_(metrics),
      context_(context),
      limiters_(options.limits),
      worker_(options.database, options.limits.watchers, metrics,
              [this](OutgoingMessages messages) {
                asio::post(context_, [this, batch = std::move(messages)]() mutable {
                  for (OutgoingMessage& outgoing : batch) deliver(std::move(outgoing));
                });
              }) {}

awaitable<void> SocketHub::serve_socket(tcp::socket socket, HttpRequest upgrade,
                                        std::string address) {
  const ClientId client{++last_client_id_};
  Session session(client, std::move(address), limiters_);
  const auto room_socket = std::make_shared<RoomSocket>(std::move(socket), idle_limit_, [&] {
    if (std::optional<OutgoingMessage> rejection = session.count_frame(steady_time())) {
      deliver(std::move(*rejection));
    }
  });
  co_await room_socket->accept(std::move(upgrade));
  if (is_closed_) co_return;

  const ScopedCount counted(metrics_.sockets);
  sockets_.emplace(client, room_socket.get());
  // Otherwise a socket that only answers pings would hold a connection for ever.
  asio::steady_timer entry_deadline(context_, std::min(time_to_enter, idle_limit_));
  entry_deadline.async_wait([room_socket](error_code cancelled) {
    if (!cancelled) room_socket->close(CloseCode::PolicyViolation);
  });
  while (const std::optional<std::string> text = co_await room_socket->next_message()) {
    perform(session.receive(*text, steady_time(), worker_.is_overloaded()));
    if (session.has_entered()) entry_deadline.cancel();
  }
  sockets_.erase(client);
  if (room_socket->was_too_slow()) ++metrics_.slow_clients_dropped;
  if (std::optional<Job> job = session.leave_job()) worker_.submit(std::move(*job));
}

void SocketHub::close() {
  worker_.stop();
  // Posted, so that it runs after the worker's last messages have been delivered.
  asio::post(context_, [this] {
    is_closed_ = true;
    for (const auto& [client, room_socket] : sockets_) room_socket->close(CloseCode::GoingAway);
  });
}

void SocketHub::deliver(OutgoingMessage outgoing) {
  const auto found = sockets_.find(outgoing.client);
  if (found == sockets_.end() || found->second->is_closing()) return;
  if (outgoing.error) ++metrics_.errors[static_cast<std::size_t>(*outgoing.error)];
  found->second->send(std::move(outgoing.text));
  if (outgoing.close) found->second->close(*outgoing.close);
}

void SocketHub::perform(Session::Action action) {
  if (auto* job = std::get_if<Job>(&action)) {
    if (std::holds_alternative<job::Apply>(job->task) ||
        std::holds_alternative<job::ApplyInTournament>(job->task))
      ++metrics_.commands;
    worker_.submit(std::move(*job));
  } else {
    deliver(std::get<OutgoingMessage>(std::move(action)));
  }
}

}  // namespace ttt
