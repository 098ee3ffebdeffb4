#pragma once

// What the players that are other programs have in common. Each speaks one protocol, and starts its
// program again for each game.

#include <string>
#include <string_view>

#include "arena/arena_player.hpp"
#include "arena/child_process.hpp"

namespace ttt {

/// How long a program may take to start. This is not counted as a move's time.
inline constexpr Millis program_start_limit{10'000};

Result<std::string, Forfeit> receive_from(ChildProcess& process, Millis deadline);

/// The start of `line` in quotes, safe to print in a terminal or in a comment of a saved game.
std::string excerpt_of(std::string_view line);

std::unique_ptr<ArenaPlayer> make_gomocup_player(const BotCommand& command,
                                                 const MoveLimits& limits);
std::unique_ptr<ArenaPlayer> make_codingame_player(const BotCommand& command,
                                                   const MoveLimits& limits);

}  // namespace ttt
