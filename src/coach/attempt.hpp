#pragma once

// Checks an answer to a puzzle, and plays on from it to show the learner its consequences.

#include <cstdint>
#include <optional>
#include <vector>

#include "coach/lessons.hpp"
#include "rules/random.hpp"

namespace ttt::coach {

/// One step of the playout: the position after one more move, and the rows to highlight.
struct Frame {
  Position position;
  std::vector<Row> rows;
};

/// Each rests on the proved value of the answer.
enum class Verdict : std::uint8_t {
  Right,
  Loses,   ///< O can force a win, and the frames go on until it has won.
  Misses,  ///< X had a win, and now has a draw. The one frame shows the rows that were missed.
};

struct Attempt {
  Verdict verdict = Verdict::Right;
  /// The first frame shows the answer itself.
  std::vector<Frame> frames;
  /// In a lesson that is played to the end, the next puzzle, which starts from the last frame.
  std::optional<Puzzle> next{};
};

/// `answer` is a legal move of a puzzle of this lesson. `random` picks among Master's replies.
Attempt attempt(Lesson lesson, const Puzzle& puzzle, Cell answer, Random& random);

}  // namespace ttt::coach
