#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "coach/analyser.hpp"
#include "engine/budget.hpp"
#include "engine/roboto.hpp"

namespace ttt {

/// Answers the questions of questions.hpp, JSON in and JSON out. One that cannot be read or
/// answered gets a RequestError. The engine's tables are kept from one question to the next.
class QuestionHandler {
 public:
  explicit QuestionHandler(Budget::Clock clock) : clock_(std::move(clock)) {}

  std::string answer(std::string_view request);

 private:
  Budget::Clock clock_;
  Roboto roboto_;
  /// Of the position that was last analysed.
  std::optional<coach::Analyser> analyser_;
};

}  // namespace ttt
