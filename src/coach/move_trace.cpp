#include "coach/move_trace.hpp"

#include <algorithm>

namespace ttt::coach {

MoveTrace trace_tap(const Position& position, Cell cell) {
  MoveTrace trace{position, {MoveStep::Check}};
  if (position.check(cell)) return trace;
  trace.after.play(cell);
  trace.steps.insert(trace.steps.end(), {MoveStep::Turn, MoveStep::Place, MoveStep::Row});
  if (!trace.after.winner()) trace.steps.push_back(MoveStep::Full);
  return trace;
}

MoveTrace trace_roboto(const Position& position, Level level, Random& random) {
  RuleChoice choice = classic_choice(position, level, random);
  MoveTrace trace = trace_tap(position, random.pick(choice.cells));
  const std::span<const Rule> rules = rules_of(level);
  trace.rules.assign(rules.begin(), std::ranges::find(rules, choice.rule) + 1);
  trace.cells = std::move(choice.cells);
  return trace;
}

}  // namespace ttt::coach
