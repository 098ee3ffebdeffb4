#include "coach/multi_pv.hpp"

#include <algorithm>
#include <utility>

namespace ttt::coach {
namespace {

bool starts_a_line(Cell cell, const std::vector<EstimatedLine>& lines) {
  return std::ranges::any_of(lines,
                             [&](const EstimatedLine& line) { return line.moves[0] == cell; });
}

void insert_by_score(EstimatedLine line, std::vector<EstimatedLine>& lines) {
  const auto is_worse = [&](const EstimatedLine& other) { return other.score < line.score; };
  const auto place = std::ranges::find_if(lines, is_worse);
  lines.insert(place, std::move(line));
}

}  // namespace

void MultiPv::aim(const Position& position, std::vector<Cell> skipped, std::size_t count,
                  GameEngine& engine) {
  if (skipped == skipped_ && count == lines_.size()) return;
  skipped_ = std::move(skipped);
  const auto is_skipped = [&](const EstimatedLine& line) {
    return std::ranges::count(skipped_, line.moves[0]) > 0;
  };
  std::erase_if(deeper_, is_skipped);
  std::erase_if(lines_, is_skipped);
  if (count != lines_.size()) deeper_.clear();
  if (lines_.size() > count) lines_.resize(count);
  if (lines_.empty()) plies_ = 1;

  while (lines_.size() < count) {
    Budget budget = Budget::unlimited();
    EstimatedLine line = *engine.best_line(position, search_after(lines_, 1), budget);
    // A deeper search has found the others better.
    if (!lines_.empty()) line.score = std::min(line.score, lines_.back().score);
    lines_.push_back(std::move(line));
  }
}

void MultiPv::deepen(const Position& position, GameEngine& engine, Budget& budget) {
  while (can_deepen(position) && budget.spend()) {
    auto line = engine.best_line(position, search_after(deeper_, plies_ + 1), budget);
    if (!line) return;
    insert_by_score(std::move(*line), deeper_);
    if (deeper_.size() < lines_.size()) continue;
    lines_ = std::exchange(deeper_, {});
    ++plies_;
  }
}

bool MultiPv::can_deepen(const Position& position) const {
  // A short search may see a loss only because it has pruned the defence.
  constexpr int trusted_plies = 8;
  constexpr int deepest = 64;
  const auto is_open = [](const EstimatedLine& line) { return !search::is_decisive(line.score); };
  const int empty_cells = position.shape().cell_count() - position.board().mark_count();
  return !lines_.empty() && plies_ < std::min(deepest, empty_cells + trusted_plies) &&
         (plies_ < trusted_plies || std::ranges::any_of(lines_, is_open));
}

LineSearch MultiPv::search_after(const std::vector<EstimatedLine>& found, int plies) const {
  LineSearch search{plies, skipped_};
  for (const EstimatedLine& line : found) search.skipped.push_back(line.moves[0]);
  const auto guess = std::ranges::find_if(
      lines_, [&](const EstimatedLine& line) { return !starts_a_line(line.moves[0], found); });
  if (guess != lines_.end()) search.guess = {guess->moves[0], guess->score};
  return search;
}

}  // namespace ttt::coach
