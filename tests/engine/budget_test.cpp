#include "engine/budget.hpp"

#include <gtest/gtest.h>

namespace ttt {
namespace {

std::uint64_t exhaust(Budget& budget) {
  while (budget.spend()) {
  }
  return budget.nodes();
}

TEST(Budget, LendsAShareOfWhatIsLeftAndIsChargedForIt) {
  Budget budget = Budget::of_nodes(80);
  EXPECT_EQ(budget.lend(50, exhaust), 40);
  EXPECT_EQ(budget.lend(50, exhaust), 20);
  EXPECT_EQ(budget.lend_nodes(5, exhaust), 5);
  EXPECT_FALSE(budget.is_spent());
  EXPECT_EQ(budget.lend_nodes(1000, exhaust), 15);
  EXPECT_TRUE(budget.is_spent());
}

TEST(Budget, OfTimeEndsAtItsDeadlineOrAtALoansNodeLimit) {
  Millis now{500};
  Budget budget = Budget::of_time(Millis(100), [&] { return now; });
  EXPECT_EQ(budget.lend_nodes(1000, [](Budget& part) { return part.lend(50, exhaust); }), 500);
  EXPECT_FALSE(budget.is_spent());
  now += Millis(100);
  EXPECT_LT(exhaust(budget), 1000);
}

TEST(Budget, CanBeOverdrawnEvenWhenSpent) {
  Budget budget = Budget::of_nodes(1);
  exhaust(budget);
  EXPECT_FALSE(budget.lend(100, [](Budget& part) { return part.spend(); }));
  EXPECT_TRUE(budget.overdraw([](Budget& part) { return part.spend(); }));
}

}  // namespace
}  // namespace ttt
