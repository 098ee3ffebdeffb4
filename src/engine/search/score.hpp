#pragma once

namespace ttt::search {

/// A position's score for the side to move. Up to `max_eval` in size it is an evaluation; beyond
/// that it is a win or a loss with its distance from the root, like a mate score in chess. The
/// search prunes heuristically, so even a winning score is not a proof.
using Score = int;

/// The evaluation is in log-odds: this many points multiply the odds of winning by e.
inline constexpr Score score_per_logit = 200;
inline constexpr Score max_eval = 10'000;
inline constexpr Score infinite_score = 30'001;

constexpr Score win_at(int ply) { return infinite_score - 1 - ply; }
constexpr Score loss_at(int ply) { return -win_at(ply); }
constexpr bool is_win(Score score) { return score > max_eval; }
constexpr bool is_loss(Score score) { return score < -max_eval; }
constexpr bool is_decisive(Score score) { return is_win(score) || is_loss(score); }

/// The remaining depth of a search, in sixteenths of a ply.
using Depth = int;
inline constexpr Depth one_ply = 16;

/// The greatest distance from the root. It bounds the stack, since forced moves cost no depth.
inline constexpr int max_ply = 100;

}  // namespace ttt::search
