#include "host/position_file.hpp"

#include <array>
#include <string>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gtest/gtest.h>

#include "rules/notation.hpp"
#include "rules/random.hpp"
#include "support/seeds.hpp"

namespace ttt {
namespace {

struct FileReading {
  /// A position, or `error: ` and the cause.
  std::vector<std::string> rows;
  std::vector<std::string> notes;
};

FileReading read_file_of(std::string_view text) {
  FileReading reading;
  LineReader lines([&](std::span<char> buffer) {
    const std::size_t count = text.copy(buffer.data(), buffer.size());
    text.remove_prefix(count);
    return count;
  });
  PositionFile file(std::move(lines), std::nullopt,
                    [&](const std::string& note) { reading.notes.push_back(note); });
  while (const std::optional<PositionLine> line = file.next()) {
    const auto position = file.read(*line, refuse_finished);
    reading.rows.push_back(position ? to_string(position->game) : "error: " + position.error());
  }
  return reading;
}

Position short_random_game(Random& random) {
  Position game(random.pick(Shape::standard()), random.coin() ? Mark::X : Mark::O);
  for (int moves = random.pick(std::array{1, 2, 3, 4}); moves > 0; --moves) {
    game.play(random.pick(game.board().empty_cells()));
  }
  return game;
}

TEST(PositionFile, ATableReadsTheSameHoweverItIsLaidOut) {
  for (const std::uint64_t seed : test_seeds(500)) {
    Random random(seed);
    const std::string separator = random.pick(std::array{",", ";", "\t", ", "});
    const bool is_quoted = separator != ", " && random.coin();
    const bool has_headings = random.coin();
    const bool is_note_first = random.coin();
    const std::string ending = random.pick(std::array{"\n", "\r\n", "\r", "\n\n"});
    const auto row = [&](const std::string& board, const std::string& moves,
                         const std::string& note) {
      std::vector<std::string> columns{board, moves};
      columns.insert(is_note_first ? columns.begin() : columns.end(), note);
      for (std::string& column : columns)
        column = is_quoted ? fmt::format("\"{}\"", column) : column;
      return fmt::to_string(fmt::join(columns, separator)) + ending;
    };

    std::string text = random.pick(std::array{"", "```csv\n", "sep=,\n", "# a comment\n"});
    text += random.pick(std::array{"", "Club evening\n", "Exported;12 May\n", "Партии\n"});
    if (has_headings) text += row("Board", "Moves", "Player");
    std::vector<std::string> expected;
    for (int count = 0; count < 3; ++count) {
      const std::string game = to_string(short_random_game(random));
      const std::size_t space = game.find(' ');
      text += row(game.substr(0, space), game.substr(space + 1),
                  random.pick(std::array{"Mia", "Jüri Öö", "插耗", "win", "a good one", ""}));
      expected.push_back(game);
    }
    EXPECT_EQ(read_file_of(text).rows, expected) << text;
  }
}

TEST(PositionFile, NothingThatMayBeAMoveOrABoardIsSkipped) {
  for (const std::string_view text : {
           "a1,b1,pas,c3",
           "a1 b1, and then c3",
           "then c3,a1 b1",
           "b2 c3,played on 15x15",
           "c1\twin\t3x3/3 a1 a2 b1 b2",
           "2,c3,c1",
           "1... b2",
           "15x15 openings",
           "15\32715 openings",
           "Board,First,Second\n3x3,a1,b2",
           "Size,Moves\n15,b2 c3",
           "Board,Moves\n6\3276/4,b2 c3",
           "Board,Moves\n3x3,2. c3 c1",
           "Name,Position\nMia",
           "White,Black\na1,b2",
       }) {
    const std::vector<std::string> rows = read_file_of(text).rows;
    ASSERT_EQ(rows.size(), 1U) << text;
    EXPECT_TRUE(rows[0].starts_with("error: ")) << text << " gave " << rows[0];
  }
}

TEST(PositionFile, EachKindOfGuessIsNotedOnce) {
  const FileReading reading = read_file_of("Our games\n6x6 c3,first\nb2,second\na1,third\n");
  EXPECT_EQ(reading.rows, (std::vector<std::string>{"6x6/4 c3", "3x3/3 b2", "3x3/3 a1"}));
  EXPECT_EQ(
      reading.notes,
      (std::vector<std::string>{
          "line 1 was skipped as a title", "line 2 has a column of words; such columns are skipped",
          "line 3 names no board, so it is on 3x3 and does not continue line 2"}));
}

TEST(PositionFile, MoveNumbersAfterTheStartOfALineAreIgnored) {
  EXPECT_EQ(read_file_of("1. a1 5. b2\n3x3/3/o 1... b2").rows,
            (std::vector<std::string>{"3x3/3 a1 b2", "3x3/3/o b2"}));
}

}  // namespace
}  // namespace ttt
