#include "protocol/views.hpp"

#include <nlohmann/json.hpp>

#include "protocol/names.hpp"
#include "protocol/save.hpp"
#include "rules/notation.hpp"

namespace ttt {
namespace {

Json cell_json(std::optional<Cell> cell) { return cell ? Json(to_string(*cell)) : Json(); }

Json line_json(const Line& line) {
  Json cells = Json::array();
  for (const Cell cell : line.cells()) cells.push_back(to_string(cell));
  return cells;
}

Json seat_json(const SeatView& seat) {
  return {{"mark", name_in(mark_names, seat.mark)},
          {"wins", seat.wins},
          {"computer", seat.is_computer},
          {"toMove", seat.is_to_move}};
}

Json clock_json(const std::optional<ClockView>& clock) {
  if (!clock) return nullptr;
  return {{"limit", clock->limit.count()},
          {"left", clock->left.count()},
          {"running", clock->is_running}};
}

Json events_json(const std::vector<Event>& events) {
  Json list = Json::array();
  for (const Event& event : events) list.push_back(event_json(event));
  return list;
}

Json think_json(const std::optional<ThinkRequest>& think) {
  if (!think) return nullptr;
  return {{"position", to_string(think->position)},
          {"level", to_string(think->level)},
          {"turnId", static_cast<std::int64_t>(think->turn_id)},
          {"pause", think->pause.count()}};
}

}  // namespace

Json event_json(const Event& event) {
  return {{"kind", name_in(event_names, event.kind)},
          {"seat", name_in(seat_names, event.seat)},
          {"cell", cell_json(event.cell)}};
}

Json board_json(const Position& position, bool may_play) {
  const Shape shape = position.shape();
  Json cells = Json::array();
  for (const Cell cell : shape.cells()) {
    const std::optional<Mark> mark = position.board().at(cell);
    cells.push_back({{"name", to_string(cell)},
                     {"mark", name_or_null(mark_names, mark)},
                     {"playable", may_play && !mark}});
  }
  Json wins = Json::array();
  for (const Line& line : position.winning_lines()) wins.push_back(line_json(line));

  return {{"name", to_string(shape)},  {"width", shape.width()},
          {"height", shape.height()},  {"line", shape.line_length()},
          {"cells", std::move(cells)}, {"last", cell_json(position.last_cell())},
          {"wins", std::move(wins)}};
}

Json view_json(const View& view) {
  const Json status = {{"code", name_in(status_names, view.status.code)},
                       {"seat", name_in(seat_names, view.status.seat)}};
  const Json actions = {{"undo", view.actions.undo},
                        {"start", view.actions.start},
                        {"clearScores", view.actions.clear_scores},
                        {"resign", view.actions.resign},
                        {"rematch", view.actions.rematch}};
  return {{"revision", view.revision},
          {"turnId", static_cast<std::int64_t>(view.turn_id)},
          {"settings", settings_json(view.settings)},
          {"position", to_string(view.position)},
          {"board", board_json(view.position, view.actions.play)},
          {"over", view.is_over},
          {"paused", view.is_paused},
          {"status", status},
          {"seats", {{"one", seat_json(view.seats[0])}, {"two", seat_json(view.seats[1])}}},
          {"draws", view.draws},
          {"resigned", name_or_null(seat_names, view.resigned)},
          {"rematch", name_or_null(seat_names, view.wants_rematch)},
          {"actions", actions},
          {"clock", clock_json(view.clock)},
          {"nextGameIn", view.next_game_in ? Json(view.next_game_in->count()) : Json()},
          {"unbeatable", view.is_unbeatable},
          {"offeredLevel", view.offered_level ? Json(to_string(*view.offered_level)) : Json()},
          {"events", events_json(view.events)}};
}

Json pending_json(const Pending& pending) {
  const auto& deadline = pending.deadline;
  return {{"deadline", deadline ? Json(deadline->time_since_epoch().count()) : Json()},
          {"think", think_json(pending.think)}};
}

}  // namespace ttt
