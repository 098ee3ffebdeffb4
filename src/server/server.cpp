#include "server/server.hpp"

#include <csignal>
#include <optional>

#include <fmt/core.h>
#include <sys/resource.h>

#include "host/failure.hpp"
#include "server/connection.hpp"

namespace ttt {
namespace {

awaitable<void> wait_for(Millis time) {
  asio::steady_timer timer(co_await asio::this_coro::executor, time);
  co_await timer.async_wait(use_awaitable);
}

awaitable<void> accept_clients(tcp::acceptor& acceptor, Services& services) {
  while (acceptor.is_open()) {
    error_code error;
    tcp::socket socket = co_await acceptor.async_accept(asio::redirect_error(use_awaitable, error));
    if (error) {
      // Most likely out of descriptors: wait for some to close, without spinning.
      co_await wait_for(Millis(100));
    } else {
      asio::co_spawn(acceptor.get_executor(), attend(std::move(socket), services), asio::detached);
    }
  }
}

/// Waits for a signal, and then for what is under way: commands are answered, sockets are told to
/// reconnect, and replies get a moment to finish.
awaitable<void> stop_gracefully(asio::signal_set& signals, tcp::acceptor& acceptor,
                                Services& services) {
  co_await signals.async_wait(use_awaitable);
  // A second signal ends the process at once, which is as safe as any crash.
  signals.clear();
  acceptor.close();
  services.switchboard.close();
  constexpr Millis step{10};
  for (Millis waited{}; waited < std::chrono::seconds(2); waited += step) {
    if (services.metrics.sockets == 0 && services.replies_under_way == 0) break;
    co_await wait_for(step);
  }
}

tcp::acceptor listen(asio::io_context& context, const ServerOptions& options) {
  try {
    const auto found = tcp::resolver(context).resolve(options.host, std::to_string(options.port));
    return {context, found.begin()->endpoint()};
  } catch (const boost::system::system_error& error) {
    if (error.code() == asio::error::address_in_use) {
      throw Failure(fmt::format(
          "port {} is in use: stop the program that has it, or choose another with --port",
          options.port));
    }
    throw Failure(fmt::format("cannot listen on {}, port {}: {}", options.host, options.port,
                              error.code().message()));
  }
}

/// Raises the limit on open files as far as it goes, and gives how many of `wanted` connections
/// that leaves room for. The rest are for the database, the site, and refusing clients properly.
int make_room_for(int wanted) {
  rlimit limit{};
  ::getrlimit(RLIMIT_NOFILE, &limit);
  const rlimit raised{limit.rlim_max, limit.rlim_max};
  if (::setrlimit(RLIMIT_NOFILE, &raised) == 0) limit = raised;
  const rlim_t spare = std::min<rlim_t>(limit.rlim_cur / 2, 256);
  return static_cast<int>(std::min<rlim_t>(wanted, limit.rlim_cur - spare));
}

}  // namespace

void serve(ServerOptions options, const std::function<void(const Addresses&)>& on_listening) {
  options.limits.connections = make_room_for(options.limits.connections);
  // A full disk or a closed log is an error to report, not a reason to die.
  std::signal(SIGXFSZ, SIG_IGN);
  std::signal(SIGPIPE, SIG_IGN);

  // The context holds the connections, which use the services to the last.
  std::optional<Services> services;
  asio::io_context context(1);
  tcp::acceptor acceptor = listen(context, options);
  asio::signal_set signals(context, SIGINT, SIGTERM);
  services.emplace(options, context);

  const tcp::endpoint endpoint = acceptor.local_endpoint();
  services->addresses = addresses_of(endpoint.address().to_string(), endpoint.port());
  on_listening(services->addresses);

  asio::co_spawn(context, accept_clients(acceptor, *services), asio::detached);
  asio::co_spawn(context, stop_gracefully(signals, acceptor, *services),
                 [&](const std::exception_ptr& /*error*/) { context.stop(); });
  context.run();
  services->site.finish_loading();
}

}  // namespace ttt
