#pragma once

// A match as text to keep. It holds moves, not seeds, so it outlives any change to the engine.

#include <cstdint>
#include <string>
#include <string_view>

#include "match/match.hpp"
#include "protocol/fields.hpp"
#include "protocol/json.hpp"
#include "rules/result.hpp"

namespace ttt {

/// Raise this with any change to the format, and teach `read_save` the older one.
inline constexpr int save_version = 1;

struct SaveError {
  enum class Kind : std::uint8_t { Damaged, Newer };

  Kind kind;
  std::string message;
};

std::string write_save(const Match& match);
Result<Match, SaveError> read_save(std::string_view text, Random random);

/// A save without its version, as it also stands inside a stored room.
Json match_json(const Match& match);
Match read_match(const Fields& fields);

/// The settings as both saves and views spell them.
Json settings_json(const Settings& settings);

}  // namespace ttt
