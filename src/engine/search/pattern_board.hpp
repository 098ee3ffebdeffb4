#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "engine/search/knowledge.hpp"
#include "engine/search/score.hpp"
#include "rules/position.hpp"

namespace ttt::search {

/// A position as the search sees it. For each empty cell it knows what either side would make
/// there, and a move brings that up to date by looking only along its own four lines.
class PatternBoard {
 public:
  /// `knowledge` is for the position's shape, and must outlive the board.
  PatternBoard(const Knowledge& knowledge, const Position& position);

  /// Marks an empty spot for the side to move.
  void play(Spot spot);
  void pass();
  /// Takes back the last `play` or `pass`.
  void undo();

  /// The side to move, and the other one.
  Mark mover() const { return mover_; }
  Mark waiter() const { return other(mover_); }
  /// Where a mark was put so many plies ago, 1 being the last; `no_spot` if there was none.
  Spot played(int plies_ago) const {
    return plies_ago <= ply_ ? frames_[ply_ + 1 - plies_ago].move : no_spot;
  }
  /// Equal for equal marks and side to move.
  std::uint64_t key() const { return now().key; }
  std::uint64_t key_after(Spot spot) const {
    return key() ^ knowledge_.key(spot, mover_) ^ turn_key;
  }

  Shape shape() const { return knowledge_.shape(); }
  bool is_empty() const { return empty_count_ == shape().cell_count(); }
  bool is_full() const { return empty_count_ == 0; }
  const SpotSet& empty_spots() const { return empty_; }
  /// The empty spots near a mark. There are some unless the board is empty or full.
  SpotSet nearby_spots() const { return now().halo & empty_; }

  /// What `mark` would make on an empty spot.
  Cross cross(Spot spot, Mark mark) const { return prospects_[spot][index(mark)].cross; }
  Threat threat(Spot spot, Mark mark) const { return prospects_[spot][index(mark)].threat; }
  /// The same after the other side has marked the empty spot so many `steps` along `direction`.
  Threat threat_if_blocked(Spot spot, Mark mark, int direction, int steps) const;

  /// On how many spots `mark` could make just this threat, which is not None.
  int count(Mark mark, Threat threat) const { return side(mark).counts[static_cast<int>(threat)]; }
  /// The most urgent threat that `mark` could make.
  Threat best_threat(Mark mark) const {
    return static_cast<Threat>(std::bit_width(side(mark).possible_threats | 1U) - 1);
  }
  /// Where `mark` could make a four or better.
  const SpotSet& fours(Mark mark) const { return side(mark).fours; }
  /// The first spot where `mark` could make `threat`, which is a four or better; or `no_spot`.
  Spot find(Mark mark, Threat threat) const {
    return fours(mark).find([&](Spot spot) { return this->threat(spot, mark) == threat; });
  }

  /// How good the position looks for the mover, without any search.
  Score estimate() const;
  /// How likely an empty spot is to be the mover's best, in the units of Weights.
  int appeal(Spot spot) const {
    return attack_appeal(spot) + knowledge_.appeal(cross(spot, waiter())).defence +
           nearness(tuned_weights.reply, played(1), spot) +
           nearness(tuned_weights.follow_up, played(2), spot);
  }
  /// The part of the appeal that comes from the mover's own rows.
  int attack_appeal(Spot spot) const { return knowledge_.appeal(cross(spot, mover())).attack; }

  /// Calls `visit(Spot, steps)` for each empty spot along `direction` that is close enough to share
  /// a winning row with `spot`.
  template <class Visit>
  void for_each_neighbour(Spot spot, int direction, Visit visit) const {
    const std::uint64_t window = window_at(track_of(spot, direction));
    const std::uint64_t empties = ~(window | (window >> 1)) & neighbour_bits_;
    for (std::uint64_t bits = empties; bits != 0; bits &= bits - 1) {
      const int steps = std::countr_zero(bits) / 2 - reach_;
      visit(advance(spot, direction, steps), steps);
    }
  }

 private:
  static constexpr std::uint64_t turn_key = 0x9e37'79b9'7f4a'7c15;

  /// One side's prospects, summed over the empty spots.
  struct Side {
    int worth_as_mover = 0;
    int worth_as_waiter = 0;
    /// A bit for each threat whose count is not zero.
    unsigned possible_threats = 0;
    std::array<std::int16_t, threat_count> counts{};
    SpotSet fours;

    void revise(Spot spot, Prospect before, Prospect after);
    void revise_threat(Spot spot, Threat before, Threat after);
  };

  /// What is cheaper to copy at each move than to work out again at each undo.
  struct Frame {
    std::array<Side, 2> sides;
    SpotSet halo;
    std::uint64_t key = 0;
    int change_count = 0;
    Spot move = no_spot;
  };

  using Prospects = std::array<Prospect, 2>;
  struct Change {
    Prospects before;
    Spot spot = no_spot;
  };

  /// Where a spot lies in `lines_`: the line, and how far its window is shifted.
  struct Track {
    std::uint8_t line;
    std::uint8_t shift;
  };

  static int index(Mark mark) { return static_cast<int>(mark); }
  const Frame& now() const { return frames_[ply_]; }
  const Side& side(Mark mark) const { return now().sides[index(mark)]; }

  template <class Table>
  int nearness(const Table& weights, Spot from, Spot to) const {
    return from == no_spot ? 0 : weights[knowledge_.offset(from, to)];
  }

  Track track_of(Spot spot, int direction) const { return tracks_[spot][direction]; }
  /// The line from `reach_` cells before the spot onwards.
  std::uint64_t window_at(Track track) const { return lines_[track.line] >> track.shift; }
  void flip(Spot spot, unsigned code);

  void lay_out(Shape shape);
  void appraise_empty_board();
  Frame& push_frame(Spot move);
  void revise_neighbours(Frame& frame, Spot spot);

  const Knowledge& knowledge_;
  /// How many cells to each side can share a winning row with a cell.
  int reach_;
  /// The low bit of each neighbour's code in a window.
  std::uint64_t neighbour_bits_ = 0;

  /// Every row, column and diagonal, coded like Neighbours, between walls `reach_` cells thick.
  std::array<std::uint64_t, std::size_t{8} * Shape::max_side> lines_{};
  std::array<std::array<Track, 4>, spot_count> tracks_{};
  std::array<Prospects, spot_count> prospects_{};
  SpotSet empty_;
  int empty_count_ = 0;
  Mark mover_ = Mark::X;

  std::vector<Frame> frames_;
  int ply_ = 0;
  std::vector<Change> changes_;
};

}  // namespace ttt::search
