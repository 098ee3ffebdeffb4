#include "protocol/views.hpp"

#include "protocol/names.hpp"
#include "protocol/save.hpp"
#include "rules/notation.hpp"

namespace ttt {
namespace {

Json cell_json(std::optional<Cell> cell) { return cell ? Json(to_string(*cell)) : Json(); }

Json line_json(const Line& line) { return Json::list(line.cells(), cell_json); }

Json seat_json(const SeatView& seat) {
  return {{"mark", name_in(mark_names, seat.mark)},
          {"wins", seat.wins},
          {"computer", seat.is_computer},
          {"toMove", seat.is_to_move}};
}

Json clock_json(const std::optional<ClockView>& clock) {
  if (!clock) return {};
  return {{"limit", clock->limit.count()},
          {"left", clock->left.count()},
          {"running", clock->is_running}};
}

Json think_json(const std::optional<ThinkRequest>& think) {
  if (!think) return {};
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
  const auto square_json = [&](Cell cell) -> Json {
    const std::optional<Mark> mark = position.board().at(cell);
    return {{"name", to_string(cell)},
            {"mark", name_in(mark_names, mark)},
            {"playable", may_play && !mark}};
  };
  return {{"name", to_string(shape)},
          {"width", shape.width()},
          {"height", shape.height()},
          {"line", shape.line_length()},
          {"cells", Json::list(shape.cells(), square_json)},
          {"last", cell_json(position.last_cell())},
          {"wins", Json::list(position.winning_lines(), line_json)}};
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
          {"resigned", name_in(seat_names, view.resigned)},
          {"rematch", name_in(seat_names, view.wants_rematch)},
          {"actions", actions},
          {"clock", clock_json(view.clock)},
          {"nextGameIn", view.next_game_in ? Json(view.next_game_in->count()) : Json()},
          {"unbeatable", view.is_unbeatable},
          {"offeredLevel", view.offered_level ? Json(to_string(*view.offered_level)) : Json()},
          {"events", Json::list(view.events, event_json)}};
}

Json pending_json(const Pending& pending) {
  const auto& deadline = pending.deadline;
  return {{"deadline", deadline ? Json(deadline->time_since_epoch().count()) : Json()},
          {"think", think_json(pending.think)}};
}

}  // namespace ttt
