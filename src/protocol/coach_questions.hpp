#pragma once

#include "engine/budget.hpp"
#include "engine/roboto.hpp"
#include "protocol/fields.hpp"
#include "protocol/json.hpp"

namespace ttt {

/// The answer to a question for the coach; web/foundation/core/coach-protocol.ts describes each
/// one. It means nothing if a field was refused, as `"ask"` is when the coach does not know the
/// question.
Json answer_for_coach(const Fields& fields, Roboto& roboto, const Budget::Clock& clock);

}  // namespace ttt
