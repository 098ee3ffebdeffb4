#pragma once

namespace ttt::search {

/// How good a position is for the side to move: an estimate, or a win or loss so many plies from
/// the root. The search prunes by guesswork, so even those are beliefs and never proofs.
using Score = int;

/// An estimate this much higher multiplies the odds of winning by e.
inline constexpr Score score_per_logit = 200;
inline constexpr Score max_eval = 10'000;
inline constexpr Score infinite_score = 30'001;

constexpr Score win_at(int ply) { return infinite_score - 1 - ply; }
constexpr Score loss_at(int ply) { return -win_at(ply); }
constexpr bool is_win(Score score) { return score > max_eval; }
constexpr bool is_loss(Score score) { return score < -max_eval; }
constexpr bool is_decisive(Score score) { return is_win(score) || is_loss(score); }

/// How far a search looks, in fractions of a ply.
using Depth = int;
inline constexpr Depth one_ply = 16;

/// Keeps the stack small however long the forcing lines of a position are.
inline constexpr int max_ply = 100;

}  // namespace ttt::search
