// Who may send which command.

#include "match/step.hpp"

namespace ttt {
namespace {

using namespace command;

bool may_send_locally(const Match& match, const Command& command) {
  if (match.is_online() || is_one_of<Resign, Rematch>(command)) return false;
  if (!match.is_for_little_ones) return true;
  if (is_one_of<NewGame>(command)) return match.game().is_over();
  return is_one_of<Play, Pause, Resume, Reopen, Tick, NoteHelp, LittleOnes>(command);
}

}  // namespace

bool may_send(const Match& match, Actor actor, const Command& command) {
  switch (actor) {
    case Actor::Local: return may_send_locally(match, command);
    case Actor::Computer: return is_one_of<Play>(command);
    case Actor::Host:
    case Actor::Guest: return match.is_online() && is_one_of<Play, Start, Resign, Rematch>(command);
    case Actor::Watcher: break;
  }
  // A Tick only applies a deadline that has already passed, so even a watcher may send one.
  return is_one_of<Tick>(command);
}

}  // namespace ttt
