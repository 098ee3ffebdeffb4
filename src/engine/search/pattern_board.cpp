#include "engine/search/pattern_board.hpp"

#include <algorithm>

namespace ttt::search {
namespace {

/// The index of the line through `cell` among those along `direction`. It is below `2 * max_side`.
int line_number(Cell cell, Direction direction) {
  if (direction.rows == 0) return cell.row;
  if (direction.columns == 0) return cell.column;
  return direction.columns > 0 ? cell.column - cell.row + Shape::max_side : cell.column + cell.row;
}

/// Extracts the `reach` cells on each side of a window's middle cell.
Neighbours neighbours_in(std::uint64_t window, int reach) {
  const std::uint64_t half = (std::uint64_t{1} << (2 * reach)) - 1;
  return static_cast<Neighbours>((window & half) | ((window >> 2) & (half << (2 * reach))));
}

}  // namespace

PatternBoard::PatternBoard(const EvalTables& tables, const Position& position)
    : tables_(tables), reach_(position.shape().line_length() - 1), frames_(1), sums_(1) {
  init_lines(position.shape());
  evaluate_empty_board();
  if (position.first() != mover_) pass();
  for (const Move move : position.moves()) {
    if (move) {
      play(square_of(*move));
    } else {
      pass();
    }
  }
}

void PatternBoard::init_lines(Shape shape) {
  for (int place = 0; place <= 2 * reach_; ++place) {
    if (place != reach_) neighbour_bits_ |= std::uint64_t{1} << (2 * place);
  }
  lines_.fill(~std::uint64_t{0});
  for (const Cell cell : shape.cells()) {
    for (int direction = 0; direction < 4; ++direction) {
      const Direction way = directions[direction];
      const int line = direction * 2 * Shape::max_side + line_number(cell, way);
      const int place = way.rows == 0 ? cell.column : cell.row;
      slots_[square_of(cell)][direction] = {static_cast<std::uint8_t>(line),
                                            static_cast<std::uint8_t>(2 * place)};
    }
    toggle(square_of(cell), wall_code);
    empty_.insert(square_of(cell));
  }
  empty_count_ = shape.cell_count();
  changes_.resize(static_cast<std::size_t>(empty_count_) * (8 * reach_ + 1));
  pattern_changes_.resize(changes_.size());
}

void PatternBoard::evaluate_empty_board() {
  empty_.for_each([&](Square square) {
    for (const Mark mark : {Mark::X, Mark::O}) {
      PatternCode code = 0;
      for (int direction = 0; direction < 4; ++direction) {
        const Neighbours neighbours = neighbours_in(window_at(slot_of(square, direction)), reach_);
        code = with_pattern(code, direction, tables_.patterns().at(neighbours).of(mark));
      }
      square_evals_[square][index(mark)] = tables_.square_eval(code);
      frames_[0].sides[index(mark)].update(square, {}, tables_.square_eval(code));
    }
    const PatternChange change{no_patterns, ids_of(square_evals_[square])};
    tables_.network().update(sums_[0], {&change, 1});
  });
}

inline void PatternBoard::toggle(Square square, unsigned cell_code) {
  for (const LineSlot slot : slots_[square]) {
    lines_[slot.line] ^= std::uint64_t{cell_code} << (slot.shift + 2 * reach_);
  }
}

inline void PatternBoard::SideTotals::update(Square square, SquareEval before, SquareEval after) {
  if (before.threat() != after.threat()) update_threat(square, before.threat(), after.threat());
}

inline void PatternBoard::SideTotals::update_threat(Square square, Threat before, Threat after) {
  const auto lost = static_cast<int>(before);
  const auto gained = static_cast<int>(after);
  possible_threats &= ~(static_cast<unsigned>(--counts[lost] == 0) << lost);
  possible_threats |= 1U << gained;
  ++counts[gained];
  fours.assign(square, after >= Threat::Four);
}

PatternBoard::Frame& PatternBoard::push_frame(Square move) {
  if (++ply_ == std::ssize(frames_)) {
    frames_.resize(frames_.size() * 2);
    sums_.resize(frames_.size());
  }
  Frame& frame = frames_[ply_];
  frame = frames_[ply_ - 1];
  frame.move = move;
  frame.key ^= turn_key;
  mover_ = opponent();
  return frame;
}

void PatternBoard::play(Square square) {
  const Mark mark = mover_;
  Frame& frame = push_frame(square);
  frame.key ^= tables_.zobrist_key(square, mark);
  frame.neighbourhood |= tables_.neighbourhood(square);
  toggle(square, code_of(mark));
  empty_.erase(square);
  --empty_count_;

  // A marked square keeps its evaluations for the undo, but they leave the totals.
  for (int side = 0; side < 2; ++side)
    frame.sides[side].update(square, square_evals_[square][side], {});
  changes_[frame.change_count] = {square_evals_[square], square};
  pattern_changes_[frame.change_count++] = {ids_of(square_evals_[square]), no_patterns};
  update_neighbours(frame, square);
}

/// A third of a search's time is spent here.
inline void PatternBoard::update_neighbours(Frame& frame, Square square) {
  // Copied to locals, so that the compiler need not reload the members after every store.
  const EvalTables& tables = tables_;
  const int reach = reach_;
  Change* change = changes_.data() + frame.change_count;
  PatternChange* pattern_change = pattern_changes_.data() + frame.change_count;

  for (int direction = 0; direction < 4; ++direction) {
    const LineSlot slot = slot_of(square, direction);
    const std::uint64_t line = lines_[slot.line];
    for (std::uint64_t bits = empty_neighbours(slot); bits != 0; bits &= bits - 1) {
      const int steps = std::countr_zero(bits) / 2 - reach;
      const Square neighbour = advance(square, direction, steps);
      const PatternPair patterns =
          tables.patterns().at(neighbours_in(line >> (slot.shift + 2 * steps), reach));
      const auto [old_x, old_o] = square_evals_[neighbour];
      const SquareEval x =
          tables.square_eval(with_pattern(old_x.code(), direction, patterns.of(Mark::X)));
      const SquareEval o =
          tables.square_eval(with_pattern(old_o.code(), direction, patterns.of(Mark::O)));
      square_evals_[neighbour] = {x, o};
      *change++ = {{old_x, old_o}, neighbour};
      *pattern_change++ = {{old_x.id(), old_o.id()}, {x.id(), o.id()}};
      frame.sides[0].update(neighbour, old_x, x);
      frame.sides[1].update(neighbour, old_o, o);
    }
  }
  frame.change_count = static_cast<int>(change - changes_.data());
}

void PatternBoard::pass() { push_frame(no_square); }

void PatternBoard::undo() {
  const Frame& undone = frames_[ply_--];
  mover_ = opponent();
  summed_ply_ = std::min(summed_ply_, ply_);
  if (undone.move == no_square) return;

  for (int i = now().change_count; i < undone.change_count; ++i) {
    square_evals_[changes_[i].square] = changes_[i].before;
  }
  toggle(undone.move, code_of(mover_));
  empty_.insert(undone.move);
  ++empty_count_;
}

Threat PatternBoard::threat_if_blocked(Square square, Mark mark, int direction, int steps) const {
  const std::uint64_t block = std::uint64_t{wall_code} << (2 * (reach_ + steps));
  const Neighbours neighbours =
      neighbours_in(window_at(slot_of(square, direction)) | block, reach_);
  const Pattern pattern = tables_.patterns().at(neighbours).of(mark);
  return tables_.square_eval(with_pattern(pattern_code(square, mark), direction, pattern)).threat();
}

Score PatternBoard::evaluate() {
  for (; summed_ply_ < ply_; ++summed_ply_) {
    const int first = frames_[summed_ply_].change_count;
    const int count = frames_[summed_ply_ + 1].change_count - first;
    sums_[summed_ply_ + 1] = sums_[summed_ply_];
    tables_.network().update(sums_[summed_ply_ + 1],
                             std::span(pattern_changes_).subspan(first, count));
  }
  return tables_.network().evaluate(sums_[ply_][index(mover_)], context());
}

std::span<PolicyMove> PatternBoard::policy_moves(const SquareSet& squares,
                                                 std::span<PolicyMove> room) const {
  const Square last = played(1);
  const Square own_last = played(2);
  std::size_t count = 0;
  squares.for_each([&](Square square) {
    room[count++] = {pattern_ids(square, mover_), tables_.offset(last, square),
                     tables_.offset(own_last, square), square, 0};
  });
  tables_.network().score_moves(room.first(count), context());
  return room.first(count);
}

int PatternBoard::attack_policy(Square square) const {
  constexpr std::uint8_t far = offset_count - 1;
  const PatternIds ids{pattern_ids(square, mover_)[0], tables_.network().id_of(0)};
  PolicyMove move{ids, far, far, square, 0};
  tables_.network().score_moves({&move, 1}, context_of(Threat::None, Threat::None));
  return move.policy;
}

}  // namespace ttt::search
