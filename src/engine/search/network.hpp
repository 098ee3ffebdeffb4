#pragma once

// Runs the networks of weights.hpp, in integers.

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/search/score.hpp"
#include "engine/search/square.hpp"
#include "engine/search/weights.hpp"

namespace ttt::search {

/// Numbers the pattern codes, so that those that differ only in the order of their directions
/// share an id.
using PatternId = std::uint16_t;
/// A square's ids for X and for O.
using PatternIds = std::array<PatternId, 2>;

/// A square whose ids a move has changed. The one that it marks gets `no_patterns`.
struct PatternChange {
  PatternIds before;
  PatternIds after;
};
inline constexpr PatternIds no_patterns{};

/// The evaluation's channels summed over the board, with X to move and with O to move.
using EvalChannels = std::array<std::int16_t, eval_channel_count>;
struct alignas(16) ChannelSums : std::array<EvalChannels, 2> {};

/// A move, as the policy sees it.
struct PolicyMove {
  /// The mover's and the opponent's.
  PatternIds ids;
  /// The offsets from the opponent's last mark and from the mover's.
  std::uint8_t reply;
  std::uint8_t follow_up;
  Square square;
  int policy;
};

class Network {
 public:
  /// Sums the terms of each pattern id in advance.
  explicit Network(const Weights& weights);

  PatternId id_of(PatternCode code) const { return ids_[code]; }
  /// One code for each id, in their order. The first id is unused.
  const std::vector<PatternCode>& codes() const { return codes_; }

  void update(ChannelSums& sums, std::span<const PatternChange> changes) const;
  /// `sums` are those of the side to move.
  Score evaluate(const EvalChannels& sums, int context) const;

  /// Fills in each move's policy score.
  void score_moves(std::span<PolicyMove> moves, int context) const;

 private:
  /// A channel's value is the real one times this. Its sum over a board fits in 16 bits.
  static constexpr int channel_scale = 128;

  using PolicyChannels = std::array<std::int16_t, policy_channel_count>;
  struct alignas(64) EvalRow {
    EvalChannels as_mover;
    EvalChannels as_opponent;
  };
  struct alignas(32) PolicyRow {
    PolicyChannels attack;
    PolicyChannels defence;
  };

  void add_id(PatternCode code);

  const Weights& weights_;
  std::vector<PatternId> ids_;
  std::vector<PatternCode> codes_;
  PatternId first_counted_id_ = 0;
  std::vector<EvalRow> eval_rows_;
  std::vector<PolicyRow> policy_rows_;
  /// The hidden layer's weights, for each two channels: both of unit 0's, both of unit 1's, ...
  WeightTable<eval_channel_count / 2, 2 * hidden_count> paired_hidden_{};
};

}  // namespace ttt::search
