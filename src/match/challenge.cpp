#include "match/challenge.hpp"

namespace ttt {
namespace {

std::optional<Challenge> for_beating(Level level) {
  switch (level) {
    case Level::Playmate: return Challenge::BeatPlaymate;
    case Level::Beginner: return Challenge::BeatBeginner;
    case Level::Easy: return Challenge::BeatEasy;
    case Level::Medium: return Challenge::BeatMedium;
    case Level::Hard: return Challenge::BeatHard;
    case Level::Master: break;
  }
  return std::nullopt;
}

std::optional<Challenge> for_winning(Rules rules) {
  switch (rules.variant()) {
    case Variant::Vanishing: return Challenge::WinVanishing;
    case Variant::Reverse: return Challenge::WinReverse;
    case Variant::Ultimate: return Challenge::WinUltimate;
    case Variant::Standard: break;
  }
  const std::vector<Shape> boards = Shape::standard();
  if (rules.shape() == boards[1]) return Challenge::WinSixBySix;
  if (rules.shape() == boards[2]) return Challenge::WinNineByNine;
  if (rules.shape() == boards[3]) return Challenge::WinFifteenByFifteen;
  return std::nullopt;
}

}  // namespace

std::optional<Challenge> challenge_met(const Match& match) {
  const Game& game = match.game();
  // Only the computer sets `weakest`.
  if (!game.is_over() || game.was_helped || !game.weakest) return std::nullopt;
  const Rules rules = game.position.rules();
  if (game.winner() == Seat::One) {
    return rules.is_classic() ? for_beating(*game.weakest) : for_winning(rules);
  }
  if (game.winner() || !rules.is_classic() || game.was_eased) return std::nullopt;
  return Challenge::DrawWithMaster;
}

}  // namespace ttt
