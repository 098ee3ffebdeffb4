#include "server/switchboard.hpp"

#include "host/surroundings.hpp"
#include "online/log.hpp"
#include "server/room_socket.hpp"

namespace ttt {

Switchboard::Switchboard(const ServerOptions& options, Metrics& metrics, asio::io_context& context)
    : idle_limit_(options.limits.idle),
      metrics_(metrics),
      context_(context),
      new_rooms_(options.limits.new_rooms, std::chrono::hours(1)),
      keeper_(options.database, options.limits.watchers, metrics, [this](Letters letters) {
        asio::post(context_, [this, batch = std::move(letters)]() mutable {
          for (Letter& letter : batch) deliver(std::move(letter));
        });
      }) {}

awaitable<void> Switchboard::attend(tcp::socket socket, HttpRequest upgrade, std::string address) {
  const ClientId client{++clients_so_far_};
  Conversation conversation(client, std::move(address), new_rooms_);
  const auto line = std::make_shared<RoomSocket>(std::move(socket), idle_limit_, [&] {
    if (std::optional<Letter> dismissal = conversation.count_frame(steady_time())) {
      deliver(std::move(*dismissal));
    }
  });
  co_await line->accept(std::move(upgrade));
  if (is_closed_) co_return;

  const Counted counted(metrics_.sockets);
  sockets_.emplace(client, line.get());
  while (const std::optional<std::string> text = co_await line->next_message()) {
    respond(conversation.hear(*text, steady_time(), keeper_.is_swamped()));
  }
  sockets_.erase(client);
  if (line->was_too_slow()) ++metrics_.slow_clients_dropped;
  if (std::optional<Job> job = conversation.farewell()) keeper_.submit(std::move(*job));
}

void Switchboard::close() {
  keeper_.stop();
  // Behind the keeper's last letters.
  asio::post(context_, [this] {
    is_closed_ = true;
    for (const auto& [client, line] : sockets_) line->close(CloseCode::GoingAway);
  });
}

void Switchboard::deliver(Letter letter) {
  const auto found = sockets_.find(letter.client);
  if (found == sockets_.end() || found->second->is_closing()) return;
  if (letter.trouble) ++metrics_.errors[static_cast<std::size_t>(*letter.trouble)];
  if (letter.trouble == ErrorCode::TooManyRooms)
    log_sparingly("Refused a room: over --max-new-rooms");
  if (letter.trouble == ErrorCode::TooManyWatchers)
    log_sparingly("Refused a watcher: over --max-watchers");
  found->second->send(std::move(letter.text));
  if (letter.close) found->second->close(*letter.close);
}

void Switchboard::respond(Conversation::Response response) {
  if (auto* job = std::get_if<Job>(&response)) {
    if (std::holds_alternative<job::Obey>(job->task)) ++metrics_.commands;
    keeper_.submit(std::move(*job));
  } else {
    deliver(std::get<Letter>(std::move(response)));
  }
}

}  // namespace ttt
