#include "gomocup/brain.hpp"

#include <initializer_list>

#include <gtest/gtest.h>

namespace ttt::gomocup {
namespace {

/// A brain whose clock moves on a millisecond each time that it is read.
class Gomocup : public testing::Test {
 protected:
  /// Sends the lines, and returns the replies joined by `|`.
  std::string send(std::initializer_list<std::string_view> lines) {
    std::string answers;
    for (const std::string_view line : lines) {
      if (const auto answer = brain_.handle_line(line))
        answers += (answers.empty() ? "" : "|") + *answer;
    }
    return answers;
  }

  void SetUp() override { ASSERT_EQ(send({"INFO timeout_turn 0", "START 20"}), "OK"); }

  /// The time that passes on the brain's clock while it answers.
  Millis time_to_answer(std::initializer_list<std::string_view> lines) {
    const Millis began = now_;
    EXPECT_TRUE(parse_point(send(lines)));
    return now_ - began;
  }

 private:
  Millis now_{};
  Brain brain_{Random(1), [this] { return ++now_; }};
};

TEST_F(Gomocup, WinsWhateverTheOrderAndCountsOfTheStones) {
  EXPECT_EQ(send({"BOARD", "3,0,1", "0,0,1", "2,0,1", "1,0,1", "DONE"}), "4,0");
  EXPECT_EQ(send({"board", "19,19,2", "0, 1, 1", "19,18,2", "19,17,2", "0,0,1", "9,9,2", "0,3,1",
                  "19,16,2", "0,4,1", "7,9,2", "done"}),
            "0,2");
}

TEST_F(Gomocup, BlocksWithNoStoneOfItsOwn) {
  EXPECT_EQ(send({"BOARD", "0,0,2", "1,1,2", "2,2,2", "3,3,2", "DONE"}), "4,4");
}

TEST_F(Gomocup, RemembersTheGameAcrossTurnsAndTakebacks) {
  EXPECT_EQ(send({"BOARD", "0,0,2", "1,0,2", "2,0,2", "3,0,2", "DONE"}), "4,0");
  EXPECT_EQ(send({"TURN 4,0"}), "ERROR 4,0 is taken");
  EXPECT_EQ(send({"TAKEBACK 4,0", "TAKEBACK 2,0", "TURN 4,0"}), "OK|OK|2,0");
  EXPECT_EQ(send({"RESTART", "TAKEBACK 2,0"}), "OK|ERROR there is no stone on 2,0");
}

TEST_F(Gomocup, XRunsAlongTheWidthOfARectangle) {
  EXPECT_EQ(send({"RECTSTART 20,5", "BOARD", "19,0,1", "19,1,1", "19,2,1", "19,3,1", "DONE"}),
            "OK|19,4");
  EXPECT_EQ(send({"RESTART", "TURN 0,5"}), "OK|ERROR 0,5 is off the board");
}

TEST_F(Gomocup, YixinBoardGivesTheWidthFirstButTheRowFirst) {
  EXPECT_EQ(send({"start 20 5", "board", "0,19,1", "1,19,1", "2,19,1", "3,19,1", "done"}),
            "OK|4,19");
  EXPECT_EQ(send({"RESTART", "TURN 5,0"}), "OK|ERROR 5,0 is off the board");
}

TEST_F(Gomocup, YxboardSetsUpStonesWithoutMoving) {
  EXPECT_EQ(send({"yxboard", "0,0,2", "1,0,2", "2,0,2", "done"}), "OK");
  EXPECT_EQ(send({"yxboard", "9,9,1", "9,9,2", "done"}), "ERROR 9,9 is taken");
  EXPECT_EQ(send({"TURN 3,0"}), "4,0");
}

TEST_F(Gomocup, AnUnknownCommandGetsOneAnswerHoweverManyLinesItHas) {
  EXPECT_EQ(send({"SWAP2BOARD", "DONE"}), "UNKNOWN command");
  EXPECT_EQ(send({"SWAP2BOARD", "7,7", "8,7", "9,9", "DONE", "RESTART"}), "UNKNOWN command|OK");
  EXPECT_EQ(send({"yxshowinfo", "yxblock", "1,1", "done"}), "UNKNOWN command|UNKNOWN command");
  EXPECT_EQ(send({"yxshowforbid", "RESTART", "7,7"}), "UNKNOWN command|OK|UNKNOWN command");
}

TEST_F(Gomocup, PlaysOtherLineLengthsWhenTold) {
  EXPECT_EQ(send({"INFO line_length 3", "START 3", "BOARD", "0,0,2", "1,1,2", "DONE"}), "OK|2,2");
}

TEST_F(Gomocup, ABadCommandGetsAnErrorAndChangesNothing) {
  ASSERT_EQ(send({"BOARD", "0,0,2", "1,0,2", "2,0,2", "3,0,2", "DONE"}), "4,0");
  for (const char* command : {"START 21", "START 4", "START 4294967316", "START", "RECTSTART 9",
                              "TURN", "TURN 1;2", "TURN -1,0", "TURN 4294967301,5", "TAKEBACK x"}) {
    EXPECT_TRUE(send({command}).starts_with("ERROR ")) << command;
  }
  for (const char* stone : {"1,1", "1,1,3", "20,0,1", "5,5,2"}) {
    EXPECT_TRUE(send({"BOARD", "5,5,1", stone, "DONE"}).starts_with("ERROR ")) << stone;
  }
  EXPECT_EQ(send({"TAKEBACK 4,0", "TURN 9,9"}), "OK|4,0");
}

TEST_F(Gomocup, HasNoMoveInAFinishedGame) {
  EXPECT_EQ(send({"BOARD", "0,0,2", "1,0,2", "2,0,2", "3,0,2", "4,0,2", "9,9,2", "DONE"}),
            "ERROR the game is over");
}

TEST_F(Gomocup, AnUnsupportedSettingIsReportedAtTheNextMove) {
  EXPECT_EQ(send({"INFO rule 4", "INFO folder C:\\brains", "INFO"}), "");
  EXPECT_EQ(send({"BEGIN"}), "ERROR cannot play rule 4, only 0 (freestyle)");
  EXPECT_EQ(send({"INFO rule 0", "INFO max_memory 1000"}), "");
  EXPECT_TRUE(send({"BEGIN"}).starts_with("ERROR max_memory"));
  EXPECT_TRUE(parse_point(send({"INFO max_memory 16000000", "BEGIN"})));
}

TEST_F(Gomocup, AnswersWithinTheTurnAndTheMatch) {
  EXPECT_LE(time_to_answer({"INFO timeout_turn 30", "TURN 9,9"}), Millis(30));
  EXPECT_LE(
      time_to_answer({"INFO timeout_turn 5000", "INFO time_left 40", "BOARD", "9,9,2", "DONE"}),
      Millis(40));
}

TEST(TimeManager, UsesMostOfATurn) {
  TimeManager time_manager;
  for (const Millis limit : {Millis(100), Millis(1'000), Millis(30'000)}) {
    time_manager.set_turn_limit(limit);
    EXPECT_GE(time_manager.thinking_time(200), limit * 9 / 10);
    EXPECT_LE(time_manager.thinking_time(200), limit - Millis(10));
  }
}

TEST(TimeManager, AMatchLimitLastsUntilTheBoardIsFullEvenIfTimeLeftIsNeverSent) {
  TimeManager time_manager;
  time_manager.set_turn_limit(Millis(30'000));
  time_manager.set_match_limit(Millis(10'000));
  const Millis first = time_manager.thinking_time(400);
  Millis total{};
  for (int empty_cells = 400; empty_cells > 0; empty_cells -= 2) {
    const Millis used = time_manager.thinking_time(empty_cells);
    time_manager.charge(used);
    total += used;
  }
  EXPECT_LT(total, Millis(10'000));
  time_manager.restart();
  EXPECT_EQ(time_manager.thinking_time(400), first);
}

TEST(TimeManager, AMatchWithoutALimitNeverRunsOut) {
  TimeManager time_manager;
  time_manager.set_match_limit(Millis(0));
  time_manager.set_time_left(Millis(0));
  EXPECT_GT(time_manager.thinking_time(200), Millis(900));
}

}  // namespace
}  // namespace ttt::gomocup
