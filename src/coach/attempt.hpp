#pragma once

// Judges an answer to a puzzle, and shows what comes of it.

#include <cstdint>
#include <optional>
#include <vector>

#include "coach/lessons.hpp"
#include "rules/random.hpp"

namespace ttt::coach {

/// One picture in the story of an answer: the position after one more move, and the rows to stress.
struct Frame {
  Position position;
  std::vector<Row> rows;
};

enum class Verdict : std::uint8_t {
  Right,
  Loses,   ///< O is proved to win, and the frames go on until it has.
  Misses,  ///< The chance has slipped, and the frames end with O's best reply.
};

struct Attempt {
  Verdict verdict = Verdict::Right;
  /// The answer comes first.
  std::vector<Frame> frames;
  /// In a lesson that is played to the end, the question that the last frame asks.
  std::optional<Puzzle> next{};
};

/// `answer` is an empty cell of a puzzle of this lesson. `random` picks among Master's replies.
Attempt attempt(Lesson lesson, const Puzzle& puzzle, Cell answer, Random& random);

}  // namespace ttt::coach
