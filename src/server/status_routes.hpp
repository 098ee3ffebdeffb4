#pragma once

// The routes that report on the server itself.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "online/metrics.hpp"
#include "server/response.hpp"

namespace ttt {

/// Answers `healthz`, `metrics` and `api/v1/service.json`; nothing for any other name in the site.
/// `addresses` are the URLs that this client should put in its invitations.
std::optional<Response> status_response(std::string_view name, const Metrics& metrics,
                                        const std::vector<std::string>& addresses);

}  // namespace ttt
