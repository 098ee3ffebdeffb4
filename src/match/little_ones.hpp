#pragma once

// Little ones: a match that can be handed to a small child. It is 3x3 against the computer, no
// command changes a setting or takes anything away, and the computer sets its own level.

#include "match/step.hpp"

namespace ttt {

inline constexpr command::Configure little_ones_settings{.opponent = Opponent::Computer,
                                                         .level = Level::Playmate,
                                                         .board = Rules(),
                                                         .mark = MarkChoice::X,
                                                         .first = FirstMove::Me,
                                                         .clock = MoveClock::Off,
                                                         .next = NextGame::OnTap};

/// Between two games: moves one level up after three wins in a row, as far as Medium, and one down
/// after a loss or two draws in a row.
void adjust_level(Match& match);

}  // namespace ttt
