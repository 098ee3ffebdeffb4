#include "arena/program_player.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "host/failure.hpp"
#include "rules/notation.hpp"

namespace ttt {
namespace {

/// Chooses the protocol for each game.
class ProgramPlayer final : public ArenaPlayer {
 public:
  ProgramPlayer(BotCommand command, const MoveLimits& limits)
      : command_(std::move(command)), limits_(limits) {}

  std::optional<Forfeit> begin_game(Rules rules, Random random) override {
    if (rules.is_standard()) {
      player_ = make_gomocup_player(command_, limits_);
    } else if (rules.variant() == Variant::Ultimate) {
      player_ = make_codingame_player(command_, limits_);
    } else {
      throw UsageError(fmt::format("only levels can play {}: programs have no protocol for it",
                                   to_string(rules)));
    }
    return player_->begin_game(rules, random);
  }

  Result<Cell, Forfeit> choose(const Position& position) override {
    return player_->choose(position);
  }

  Result<Cell, Forfeit> choose_in_opening(const Position& position, Cell planned) override {
    return player_->choose_in_opening(position, planned);
  }

  void end_game() override {
    if (player_) player_->end_game();
  }

 private:
  BotCommand command_;
  MoveLimits limits_;
  std::unique_ptr<ArenaPlayer> player_;
};

}  // namespace

Result<std::string, Forfeit> receive_from(ChildProcess& process, Millis deadline) {
  auto line = process.receive_line(deadline);
  if (line) return std::move(*line);
  const bool has_exited = line.error() == ChildProcess::ReceiveError::Exited;
  return Forfeit{has_exited ? "crashed or quit" : "did not answer in time"};
}

std::string excerpt_of(std::string_view line) {
  std::string text(line.substr(0, 80));
  std::ranges::replace_if(text, [](char byte) { return byte < ' ' || byte > '~'; }, '?');
  return '"' + text + '"';
}

std::unique_ptr<ArenaPlayer> make_program_player(const BotCommand& command,
                                                 const MoveLimits& limits) {
  return std::make_unique<ProgramPlayer>(command, limits);
}

}  // namespace ttt
