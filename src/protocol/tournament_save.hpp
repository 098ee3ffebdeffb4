#pragma once

// A tournament as text for the database.

#include <cstdint>
#include <string>
#include <string_view>

#include "protocol/save.hpp"
#include "tournament/tournament.hpp"

namespace ttt {

/// Raise this with any change to the format, and teach `read_tournament` the older one.
inline constexpr std::int64_t tournament_version = 1;

std::string write_tournament(const Tournament& tournament);
Result<Tournament, SaveError> read_tournament(std::string_view text);

}  // namespace ttt
