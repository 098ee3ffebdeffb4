#pragma once

// The routes that tell of the server itself.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "online/metrics.hpp"
#include "server/reply.hpp"

namespace ttt {

/// Answers `healthz`, `metrics` and `api/v1/service.json`; nothing for any other name in the site.
/// `addresses` are those at which this caller should invite others.
std::optional<Reply> status_reply(std::string_view name, const Metrics& metrics,
                                  const std::vector<std::string>& addresses);

}  // namespace ttt
