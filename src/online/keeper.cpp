#include "online/keeper.hpp"

#include "host/surroundings.hpp"

namespace ttt {
namespace {

constexpr std::size_t most_waiting_jobs = 50'000;

NodeId fresh_node_id() { return NodeId(fresh_seed() << 20 ^ fresh_seed()); }

std::chrono::sys_seconds calendar_time() {
  return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

}  // namespace

Keeper::Keeper(const std::string& database, int max_watchers, Metrics& metrics,
               Lobby::Postbox postbox)
    : store_(open_store(database,
                        [this](std::vector<RoomId> changed) {
                          for (RoomId& id : changed) submit({std::move(id), job::Reread{}});
                        })),
      lobby_(*store_, fresh_node_id(), max_watchers, {steady_time, calendar_time}, metrics,
             std::move(postbox)) {
  // So that the health route is true from the first request.
  lobby_.work({});
  thread_ = std::thread([this] { run(); });
}

void Keeper::submit(Job job) {
  {
    const std::scoped_lock lock(mutex_);
    if (is_stopping_) return;
    jobs_.push_back(std::move(job));
  }
  has_work_.notify_one();
}

bool Keeper::is_swamped() const {
  const std::scoped_lock lock(mutex_);
  return jobs_.size() >= most_waiting_jobs;
}

void Keeper::stop() {
  {
    const std::scoped_lock lock(mutex_);
    is_stopping_ = true;
  }
  has_work_.notify_one();
  if (thread_.joinable()) thread_.join();
}

void Keeper::run() {
  for (bool is_last = false; !is_last;) {
    std::unique_lock lock(mutex_);
    has_work_.wait_for(lock, lobby_.time_to_spare(),
                       [&] { return is_stopping_ || !jobs_.empty(); });
    is_last = is_stopping_;
    std::vector<Job> jobs = std::exchange(jobs_, {});
    lock.unlock();
    lobby_.work(std::move(jobs));
  }
  lobby_.retire();
}

}  // namespace ttt
