#pragma once

// What the page is shown. web/foundation/core/protocol.ts has the same shapes as TypeScript types.

#include "match/pending.hpp"
#include "match/view.hpp"
#include "protocol/json.hpp"

namespace ttt {

Json event_json(const Event& event);
/// With `may_play`, the empty cells are playable.
Json board_json(const Position& position, bool may_play);
Json view_json(const View& view);
Json pending_json(const Pending& pending);

}  // namespace ttt
