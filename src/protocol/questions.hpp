#pragma once

#include <string>
#include <string_view>

#include "engine/budget.hpp"
#include "engine/roboto.hpp"
#include "protocol/fields.hpp"

namespace ttt {

/// Answers questions for the engine, JSON in and JSON out.
///
///     {"ask": "move", "position": "3x3/3 b2", "level": "hard", "seed": 7, "time": 1000}
///     {"cell": "a1"}
///
///     {"ask": "bench"}
///     {"nodes": 1234567, "ms": 800, "answers": ["h9", ...]}
///
/// `"nodes"` in place of `"time"` gives the same answer on every machine. What cannot be read
/// gets `{"error": "bad-request", "message": cause}`. Other questions go to the coach.
class Oracle {
 public:
  explicit Oracle(Budget::Clock clock) : clock_(std::move(clock)) {}

  std::string answer(std::string_view question);

 private:
  Budget::Clock clock_;
  Roboto roboto_;
};

/// The fields that several questions share: `"time"` or `"nodes"`, and `"position"`.
Budget read_budget(const Fields& fields, const Budget::Clock& clock);
Position read_unfinished_position(const Fields& fields);

}  // namespace ttt
