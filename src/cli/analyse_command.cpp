#include "cli/analyse_command.hpp"

#include <fmt/format.h>

#include "coach/analyser.hpp"
#include "host/memory_limit.hpp"
#include "protocol/answers.hpp"
#include "protocol/json_writer.hpp"
#include "rules/notation.hpp"

namespace ttt {
namespace {

/// Such as `62%`, `draws`, `wins in 4` or `loses within 9`.
std::string verdict_of(const coach::AnalysedLine& line) {
  if (line.value == Value::Unknown) return fmt::format("{}%", line.chance.thousandths / 10);
  if (line.value == Value::Draw) return "draws";
  const char* verb = line.value == Value::Win ? "wins" : "loses";
  if (!line.marks) return verb;
  if (line.marks == 0) return fmt::format("{} at once", verb);
  return fmt::format("{} {} {}", verb, line.is_shortest ? "in" : "within", *line.marks);
}

/// Such as `unknown for X (depth 9, 70512 nodes); 62%: h8 i9 g7; 55%: g8 h8`.
std::string as_text(const coach::Analysis& analysis, Mark to_move) {
  std::string text = fmt::format("{} for {} (depth {}, {} nodes)", to_string(analysis.value),
                                 to_string(to_move), analysis.depth, analysis.nodes);
  for (const coach::AnalysedLine& line : analysis.lines) {
    text += fmt::format("; {}:", verdict_of(line));
    for (const Cell cell : line.moves) text += ' ' + to_string(cell);
  }
  return text;
}

}  // namespace

int run_analyse(const AnalyseOptions& options) {
  // More than the page has, since an analysis may be given hours.
  Roboto roboto(affordable_memory(options.batch.time > std::chrono::seconds(5)
                                      ? 8 * Roboto::default_memory
                                      : Roboto::default_memory));
  return answer_each(options.batch, [&](const Position& position, Budget& budget) {
    const coach::Analysis analysis =
        coach::Analyser(position, options.lines, roboto).deepen(budget);
    return options.batch.json ? write_json(analysis) : as_text(analysis, position.to_move());
  });
}

}  // namespace ttt
