#include "coach/endless.hpp"

#include <algorithm>
#include <array>

namespace ttt::coach {
namespace {

struct Rung {
  Lesson lesson;
  /// Of a forced win: how many threats it takes.
  int threats = 0;
};

/// A forced win by four threats can take over 200 ms to find, so the ladder stops at three.
constexpr std::array<Rung, rung_count> ladder{{{Lesson::Row},
                                               {Lesson::Win},
                                               {Lesson::Block},
                                               {Lesson::Opening},
                                               {Lesson::Fork},
                                               {Lesson::BlockFork},
                                               {Lesson::OpenRow},
                                               {Lesson::BlockOpenRow},
                                               {Lesson::ForcedWin, 2},
                                               {Lesson::ForcedWin, 3}}};

}  // namespace

int skill_after(int skill, bool was_right) {
  return std::clamp(skill + (was_right ? 1 : -3), 0, max_skill);
}

EndlessPuzzle make_endless_puzzle(int skill, Random& random, std::span<const Position> earlier) {
  const auto [lesson, threats] = ladder[rung_of(skill)];
  return {skill, lesson,
          threats > 0 ? make_forced_win(threats, random, earlier)
                      : make_puzzle(lesson, random, earlier)};
}

}  // namespace ttt::coach
