#include "engine/search/pattern_board.hpp"

#include <algorithm>

namespace ttt::search {
namespace {

/// Which of the lines that run along `direction` holds `cell`, below twice the longest side.
int line_number(Cell cell, Direction direction) {
  if (direction.rows == 0) return cell.row;
  if (direction.columns == 0) return cell.column;
  return direction.columns > 0 ? cell.column - cell.row + Shape::max_side : cell.column + cell.row;
}

/// Leaves out the middle cell of a window, and all that lies beyond it.
Neighbours neighbours_in(std::uint64_t window, int reach) {
  const std::uint64_t half = (std::uint64_t{1} << (2 * reach)) - 1;
  return static_cast<Neighbours>((window & half) | ((window >> 2) & (half << (2 * reach))));
}

}  // namespace

PatternBoard::PatternBoard(const Knowledge& knowledge, const Position& position)
    : knowledge_(knowledge), reach_(position.shape().line_length() - 1), frames_(1) {
  lay_out(position.shape());
  appraise_empty_board();
  if (position.first() != mover_) pass();
  for (const Move move : position.moves()) {
    if (move) {
      play(spot_of(*move));
    } else {
      pass();
    }
  }
}

void PatternBoard::lay_out(Shape shape) {
  for (int place = 0; place <= 2 * reach_; ++place) {
    if (place != reach_) neighbour_bits_ |= std::uint64_t{1} << (2 * place);
  }
  lines_.fill(~std::uint64_t{0});
  for (const Cell cell : shape.cells()) {
    for (int direction = 0; direction < 4; ++direction) {
      const Direction way = directions[direction];
      const int line = direction * 2 * Shape::max_side + line_number(cell, way);
      const int place = way.rows == 0 ? cell.column : cell.row;
      tracks_[spot_of(cell)][direction] = {static_cast<std::uint8_t>(line),
                                           static_cast<std::uint8_t>(2 * place)};
    }
    flip(spot_of(cell), wall_code);
    empty_.insert(spot_of(cell));
  }
  empty_count_ = shape.cell_count();
  changes_.resize(static_cast<std::size_t>(empty_count_) * 8 * reach_);
}

void PatternBoard::appraise_empty_board() {
  empty_.for_each([&](Spot spot) {
    for (const Mark mark : {Mark::X, Mark::O}) {
      Cross cross = 0;
      for (int direction = 0; direction < 4; ++direction) {
        const Neighbours neighbours = neighbours_in(window_at(track_of(spot, direction)), reach_);
        cross = with_pattern(cross, direction, knowledge_.patterns().at(neighbours).of(mark));
      }
      prospects_[spot][index(mark)] = knowledge_.prospect(cross);
      frames_[0].sides[index(mark)].revise(spot, {}, knowledge_.prospect(cross));
    }
  });
}

inline void PatternBoard::flip(Spot spot, unsigned code) {
  for (const Track track : tracks_[spot]) {
    lines_[track.line] ^= std::uint64_t{code} << (track.shift + 2 * reach_);
  }
}

inline void PatternBoard::Side::revise(Spot spot, Prospect before, Prospect after) {
  worth_as_mover += after.as_mover - before.as_mover;
  worth_as_waiter += after.as_waiter - before.as_waiter;
  if (before.threat != after.threat) revise_threat(spot, before.threat, after.threat);
}

inline void PatternBoard::Side::revise_threat(Spot spot, Threat before, Threat after) {
  const auto lost = static_cast<int>(before);
  const auto gained = static_cast<int>(after);
  possible_threats &= ~(static_cast<unsigned>(--counts[lost] == 0) << lost);
  possible_threats |= 1U << gained;
  ++counts[gained];
  fours.assign(spot, after >= Threat::Four);
}

PatternBoard::Frame& PatternBoard::push_frame(Spot move) {
  if (++ply_ == std::ssize(frames_)) frames_.resize(frames_.size() * 2);
  Frame& frame = frames_[ply_];
  frame = frames_[ply_ - 1];
  frame.move = move;
  frame.key ^= turn_key;
  mover_ = waiter();
  return frame;
}

void PatternBoard::play(Spot spot) {
  const Mark mark = mover_;
  Frame& frame = push_frame(spot);
  frame.key ^= knowledge_.key(spot, mark);
  frame.halo |= knowledge_.halo(spot);
  flip(spot, code_of(mark));
  empty_.erase(spot);
  --empty_count_;

  // A marked spot keeps its prospects for the undo, but they no longer count.
  for (int side = 0; side < 2; ++side) frame.sides[side].revise(spot, prospects_[spot][side], {});
  revise_neighbours(frame, spot);
}

/// Half of a search's time is spent here.
inline void PatternBoard::revise_neighbours(Frame& frame, Spot spot) {
  // In locals, which the compiler need not read again after every store.
  const Knowledge& knowledge = knowledge_;
  const int reach = reach_;
  Change* change = changes_.data() + frame.change_count;

  for (int direction = 0; direction < 4; ++direction) {
    const Track track = track_of(spot, direction);
    const std::uint64_t line = lines_[track.line];
    for_each_neighbour(spot, direction, [&](Spot neighbour, int steps) {
      const PatternPair patterns =
          knowledge.patterns().at(neighbours_in(line >> (track.shift + 2 * steps), reach));
      Prospects& prospects = prospects_[neighbour];
      *change++ = {prospects, neighbour};
      for (const Mark mark : {Mark::X, Mark::O}) {
        const Prospect before = prospects[index(mark)];
        const Prospect after =
            knowledge.prospect(with_pattern(before.cross, direction, patterns.of(mark)));
        prospects[index(mark)] = after;
        frame.sides[index(mark)].revise(neighbour, before, after);
      }
    });
  }
  frame.change_count = static_cast<int>(change - changes_.data());
}

void PatternBoard::pass() { push_frame(no_spot); }

void PatternBoard::undo() {
  const Frame& undone = frames_[ply_--];
  mover_ = waiter();
  if (undone.move == no_spot) return;

  for (int i = now().change_count; i < undone.change_count; ++i) {
    prospects_[changes_[i].spot] = changes_[i].before;
  }
  flip(undone.move, code_of(mover_));
  empty_.insert(undone.move);
  ++empty_count_;
}

Threat PatternBoard::threat_if_blocked(Spot spot, Mark mark, int direction, int steps) const {
  const std::uint64_t block = std::uint64_t{wall_code} << (2 * (reach_ + steps));
  const Neighbours neighbours = neighbours_in(window_at(track_of(spot, direction)) | block, reach_);
  const Pattern pattern = knowledge_.patterns().at(neighbours).of(mark);
  return knowledge_.prospect(with_pattern(cross(spot, mark), direction, pattern)).threat;
}

Score PatternBoard::estimate() const {
  const int standoff = standoff_index(best_threat(mover()), best_threat(waiter()));
  const int worth = side(mover()).worth_as_mover + side(waiter()).worth_as_waiter +
                    tuned_weights.standoff[standoff];
  return std::clamp(worth / (worth_per_logit / score_per_logit), -max_estimate, max_estimate);
}

}  // namespace ttt::search
