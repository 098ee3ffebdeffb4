#include "server/status_routes.hpp"

namespace ttt {

std::optional<Response> status_response(std::string_view name, const Metrics& metrics,
                                        const std::vector<std::string>& addresses) {
  if (name == "healthz") {
    if (metrics.database_is_up == 0)
      return error_response(HttpStatus::Unavailable, "The database is failing.");
    return uncached_response(HttpStatus::Ok, "text/plain; charset=utf-8", "ok\n");
  }
  if (name == "metrics") {
    return uncached_response(HttpStatus::Ok, "text/plain; version=0.0.4; charset=utf-8",
                             prometheus_text(metrics));
  }
  if (name == "api/v1/service.json") {
    return uncached_response(HttpStatus::Ok, "application/json", service_message(addresses));
  }
  return std::nullopt;
}

}  // namespace ttt
