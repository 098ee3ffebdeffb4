#pragma once

// Vanishing: on 3x3, a side keeps three marks. Its fourth removes its oldest, and only then is a
// row looked for. The oldest mark's cell is still taken while the move is chosen.

namespace ttt {

inline constexpr int vanishing_marks_kept = 3;

/// A match is drawn after so many moves. A position goes on, and its solved value ignores the
/// limit.
inline constexpr int vanishing_move_limit = 100;

}  // namespace ttt
