// Says who wins a position and why, and then lets Master play it out.

#include <iostream>

#include <tictactoe/tictactoe.hpp>

int main(int argc, char** argv) {
  auto position = ttt::parse_position(argc > 1 ? argv[1] : "3x3/3 a1 b1 b2 c3");
  if (!position || position->is_over()) {
    std::cerr << (position ? "the game is over" : describe(position.error())) << '\n';
    return 1;
  }

  ttt::Roboto roboto;
  ttt::Budget budget = ttt::Budget::of_nodes(100'000);
  const ttt::coach::Hint hint = ttt::coach::hint(*position, roboto, budget);
  std::cout << to_string(hint.value) << " for " << to_string(position->to_move()) << ": "
            << to_string(hint.cell) << " (" << to_string(hint.reason) << ")\n";

  ttt::Random random(1);
  while (!position->is_over()) {
    budget = ttt::Budget::of_nodes(10'000);
    position->play(roboto.choose(*position, ttt::Level::Master, random, budget));
  }
  std::cout << to_string(*position) << '\n';
}
