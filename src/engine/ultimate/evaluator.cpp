#include "engine/ultimate/evaluator.hpp"

#include <algorithm>

// The loops over a row have a fixed length and only integers, so the compiler vectorises them for
// whatever the target has, and the results are the same on all.

namespace ttt::ultimate {
namespace {

constexpr int output_per_score =
    symmetry_count * weight_scale * weight_scale / search::score_per_logit;
constexpr Score largest_score = 3000;

std::uint32_t cache_key(int board, Grid grid) { return grid.bits() * 16 + board; }

Score final_score(const State& over, int ply) {
  if (!over.winner()) return 0;
  return over.winner() == over.to_move() ? search::loss_at(ply) : search::win_at(ply);
}

}  // namespace

void Evaluator::score_moves(const State& state, int ply, Score enough, MoveList& moves) {
  if (state.is_over()) return;
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) {
    score_with_avx2(state, ply, enough, moves);
    return;
  }
#endif
  score_each<output_of>(state, ply, enough, moves);
}

#ifdef __x86_64__
[[gnu::target("avx2")]] void Evaluator::score_with_avx2(const State& state, int ply, Score enough,
                                                        MoveList& moves) {
  score_each<output_with_avx2>(state, ply, enough, moves);
}
#endif

template <auto Output>
inline void Evaluator::score_each(const State& state, int ply, Score enough, MoveList& moves) {
  for (Places boards = state.playable(); boards != 0; boards = without_first(boards)) {
    const int board = first_of(boards);
    const Row others = sum_without(board, state);
    for (Places open = state.small(board).open(); open != 0; open = without_first(open)) {
      const Move move = Move::at(board, first_of(open));
      const State next = state.after(move);
      Score score = search::loss_at(ply + 2);
      if (next.is_over()) {
        score = final_score(next, ply + 1);
      } else if (!next.has_winning_move()) {
        score = -evaluate<Output>(next, board, others);
      }
      moves.push_back(move, score);
      if (score >= enough) return;
    }
  }
}

inline Evaluator::Row Evaluator::sum_without(int left_out, const State& state) {
  std::array<const Row*, place_count - 1> rows;
  for (int i = 0; i < place_count - 1; ++i) {
    const int board = i < left_out ? i : i + 1;
    rows[i] = &board_row(board, state.small(board).seen_by(1 - state.side()));
  }
  const auto [a, b, c, d, e, f, g, h] = rows;
  Row sum;
  for (int i = 0; i < unit_count; ++i) {
    sum[i] = static_cast<std::int16_t>((*a)[i] + (*b)[i] + (*c)[i] + (*d)[i] + (*e)[i] + (*f)[i] +
                                       (*g)[i] + (*h)[i]);
  }
  return sum;
}

template <auto Output>
inline Score Evaluator::evaluate(const State& state, int changed_board, const Row& other_boards) {
  const int side = state.side();
  const int board = target_of(state);
  const Row& changed = board_row(changed_board, state.small(changed_board).seen_by(side));
  const ContextRows& target =
      target_rows(board, board == any_board ? Grid() : state.small(board).seen_by(side));
  const ContextRows& large = large_rows(state.large().seen_by(side));
  const int sum = Output(
      {{&other_boards, &changed, &target.input, &large.input}, {&target.output, &large.output}});
  return std::clamp(sum / output_per_score, -largest_score, largest_score);
}

inline const Evaluator::Row& Evaluator::board_row(int board, Grid grid) {
  return boards_[board].get(grid.bits(), [&](Row& row) {
    FeatureList features;
    add_board_features(board, grid, features);
    sum_weights(features, 0, row);
  });
}

inline const Evaluator::ContextRows& Evaluator::target_rows(int board, Grid grid) {
  return targets_.get(cache_key(board, grid), [&](ContextRows& rows) {
    FeatureList features;
    add_target_features(board, grid, features);
    sum_weights(features, 0, rows.input);
    sum_weights(features, first_output_row, rows.output);
  });
}

inline const Evaluator::ContextRows& Evaluator::large_rows(Grid grid) {
  return larges_.get(grid.bits(), [&](ContextRows& rows) {
    FeatureList features;
    add_large_features(grid, features);
    sum_weights(features, 0, rows.input);
    sum_weights(features, first_output_row, rows.output);
  });
}

void Evaluator::sum_weights(const FeatureList& features, int first_row, Row& sum) const {
  Row row{};
  for (const Feature feature : features) {
    for (int symmetry = 0; symmetry < symmetry_count; ++symmetry) {
      const auto weights = weights_[first_row + images_[feature][symmetry]];
      for (int channel = 0; channel < channel_count; ++channel) {
        std::int16_t& unit = row[symmetry * channel_count + channel];
        unit = static_cast<std::int16_t>(unit + weights[channel]);
      }
    }
  }
  sum = row;
}

}  // namespace ttt::ultimate
