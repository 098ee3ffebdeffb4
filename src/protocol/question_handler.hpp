#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "engine/budget.hpp"
#include "engine/roboto.hpp"

namespace ttt {

/// Answers the questions of questions.hpp, JSON in and JSON out. One that cannot be read or
/// answered gets a RequestError. The engine's tables are kept from one question to the next.
class QuestionHandler {
 public:
  explicit QuestionHandler(Budget::Clock clock) : clock_(std::move(clock)) {}

  std::string answer(std::string_view json);

 private:
  Budget::Clock clock_;
  Roboto roboto_;
};

}  // namespace ttt
