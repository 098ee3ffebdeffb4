#pragma once

#include "online/live_room.hpp"
#include "online/live_tournament.hpp"
#include "online/record_registry.hpp"

namespace ttt {

using RoomRegistry = RecordRegistry<LiveRoom>;
using TournamentRegistry = RecordRegistry<LiveTournament>;

/// Passes a job to its room or tournament. Only entering, and running a game, open one.
void route(Job job, RoomRegistry& rooms, TournamentRegistry& tournaments);

}  // namespace ttt
