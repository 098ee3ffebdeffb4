#include "server/status_routes.hpp"

namespace ttt {

std::optional<Reply> status_reply(std::string_view name, const Metrics& metrics,
                                  const std::vector<std::string>& addresses) {
  if (name == "healthz") {
    if (metrics.database_is_up == 0)
      return refusal(HttpStatus::Unavailable, "The database is failing.");
    return fresh_reply(HttpStatus::Ok, "text/plain; charset=utf-8", "ok\n");
  }
  if (name == "metrics") {
    return fresh_reply(HttpStatus::Ok, "text/plain; version=0.0.4; charset=utf-8",
                       prometheus_text(metrics));
  }
  if (name == "api/v1/service.json") {
    return fresh_reply(HttpStatus::Ok, "application/json", service_message(addresses));
  }
  return std::nullopt;
}

}  // namespace ttt
