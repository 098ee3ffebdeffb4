#include "online/job_router.hpp"

#include <utility>

namespace ttt {
namespace {

struct Router {
  const RecordId& id;
  RoomRegistry& rooms;
  TournamentRegistry& tournaments;

  void operator()(job::Enter entry) const { rooms.open(id).enter(std::move(entry)); }
  void operator()(job::RunGame game) const { rooms.open(id).run_game(std::move(game)); }
  void operator()(job::EnterTournament entry) const {
    tournaments.open(id).enter(std::move(entry));
  }

  void operator()(job::Apply request) const {
    if (LiveRoom* room = rooms.enqueue(id)) room->add_command(std::move(request));
  }

  void operator()(job::ApplyInTournament request) const {
    if (LiveTournament* tournament = tournaments.enqueue(id))
      tournament->add_command(std::move(request));
  }

  void operator()(const job::ReportGame& report) const {
    if (LiveTournament* tournament = tournaments.enqueue(id)) tournament->add_report(report);
  }

  void operator()(job::Leave leave) const {
    if (LiveRoom* room = rooms.enqueue(id)) room->leave(leave.client);
    if (LiveTournament* tournament = tournaments.enqueue(id)) tournament->leave(leave.client);
  }

  void operator()(job::Invalidate /*unused*/) const {
    if (LiveRoom* room = rooms.enqueue(id)) room->invalidate();
    if (LiveTournament* tournament = tournaments.enqueue(id)) tournament->invalidate();
  }
};

}  // namespace

void route(Job job, RoomRegistry& rooms, TournamentRegistry& tournaments) {
  std::visit(Router{job.record, rooms, tournaments}, std::move(job.task));
}

}  // namespace ttt
