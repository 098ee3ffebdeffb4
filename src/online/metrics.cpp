#include "online/metrics.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace ttt {
namespace {

std::string heading(const char* type, const char* name, const char* help) {
  return fmt::format("# HELP tictactoe_{1} {2}\n# TYPE tictactoe_{1} {0}\n", type, name, help);
}

std::string metric_text(const char* type, const char* name, const char* help,
                        const Counter& value) {
  return heading(type, name, help) + fmt::format("tictactoe_{} {}\n", name, value.load());
}

std::string histogram_text(const char* name, const char* help, const Histogram& histogram) {
  const auto& bounds = Histogram::bounds_in_seconds;
  std::string text = heading("histogram", name, help);
  std::int64_t so_far = 0;
  for (std::size_t i = 0; i < histogram.counts.size(); ++i) {
    so_far += histogram.counts[i];
    const std::string bound = i < bounds.size() ? fmt::format("{}", bounds[i]) : "+Inf";
    text += fmt::format("tictactoe_{}_bucket{{le=\"{}\"}} {}\n", name, bound, so_far);
  }
  const std::chrono::duration<double> total = std::chrono::nanoseconds(histogram.total_nanoseconds);
  return text + fmt::format("tictactoe_{0}_sum {1}\ntictactoe_{0}_count {2}\n", name, total.count(),
                            so_far);
}

}  // namespace

void Histogram::observe(std::chrono::nanoseconds time) {
  const double seconds = std::chrono::duration<double>(time).count();
  ++counts[std::ranges::lower_bound(bounds_in_seconds, seconds) - bounds_in_seconds.begin()];
  total_nanoseconds += time.count();
}

std::string prometheus_text(const Metrics& metrics) {
  std::string text;
  const auto gauge = [&](const auto&... parts) { text += metric_text("gauge", parts...); };
  const auto counter = [&](const auto&... parts) { text += metric_text("counter", parts...); };

  gauge("database_up", "1 while the database takes writes.", metrics.database_is_up);
  gauge("connections", "Open connections, WebSockets included.", metrics.connections);
  gauge("sockets", "Open WebSockets.", metrics.sockets);
  gauge("open_rooms", "Rooms with a visitor on this node, and tournaments' games.",
        metrics.open_rooms);
  gauge("open_tournaments", "Tournaments with a visitor on this node, or that it keeps going.",
        metrics.open_tournaments);
  counter("rooms_created_total", "Rooms made.", metrics.rooms_created);
  counter("rooms_expired_total", "Idle rooms deleted.", metrics.rooms_expired);
  counter("tournaments_created_total", "Tournaments made.", metrics.tournaments_created);
  counter("tournaments_expired_total", "Idle tournaments deleted.", metrics.tournaments_expired);
  counter("commands_total", "Commands received.", metrics.commands);
  counter("write_conflicts_total", "Writes that another node got ahead of.",
          metrics.write_conflicts);
  counter("connections_refused_total", "Connections over a limit.", metrics.connections_refused);
  counter("slow_clients_dropped_total", "Sockets that fell silent or stopped reading.",
          metrics.slow_clients_dropped);

  text += heading("counter", "errors_total", "Error messages sent.");
  for (const ErrorCode code : enum_values<ErrorCode>()) {
    text += fmt::format("tictactoe_errors_total{{error=\"{}\"}} {}\n",
                        JsonFormat<ErrorCode>::spell(code),
                        metrics.errors[static_cast<std::size_t>(code)].load());
  }
  return text + histogram_text("commit_seconds", "Time to commit a group of rooms or tournaments.",
                               metrics.commits);
}

}  // namespace ttt
