#include "online/store_worker.hpp"

#include "host/clock.hpp"
#include "host/seed.hpp"
#include "host/system_failure.hpp"
#include "online/log.hpp"

namespace ttt {
namespace {

constexpr std::size_t max_waiting_jobs = 50'000;

NodeId random_node_id() { return NodeId(fresh_seed() << 20 ^ fresh_seed()); }

std::chrono::sys_seconds calendar_time() {
  return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

}  // namespace

StoreWorker::StoreWorker(const std::string& database, int max_watchers, Metrics& metrics,
                         MessageSink sink)
    : store_(open_store(database,
                        [this](std::vector<RecordId> changed) {
                          for (RecordId& id : changed) submit({std::move(id), job::Invalidate{}});
                        })),
      node_(*store_, random_node_id(), max_watchers, {steady_time, calendar_time}, metrics,
            std::move(sink)) {
  for (const std::string& warning : store_->warnings()) log_line("Warning: " + warning);
  // One round before any request is served, so that `healthz` is accurate from the start.
  node_.run_round({});
  thread_ = start_thread([this] { run(); });
}

void StoreWorker::submit(Job job) {
  {
    const std::scoped_lock lock(mutex_);
    if (is_stopping_) return;
    jobs_.push_back(std::move(job));
  }
  has_work_.notify_one();
}

bool StoreWorker::is_overloaded() const {
  const std::scoped_lock lock(mutex_);
  return jobs_.size() >= max_waiting_jobs;
}

void StoreWorker::stop() {
  {
    const std::scoped_lock lock(mutex_);
    is_stopping_ = true;
  }
  has_work_.notify_one();
  if (thread_.joinable()) thread_.join();
}

void StoreWorker::run() {
  for (bool is_last = false; !is_last;) {
    std::unique_lock lock(mutex_);
    has_work_.wait_for(lock, node_.time_until_due(),
                       [&] { return is_stopping_ || !jobs_.empty(); });
    is_last = is_stopping_;
    Jobs jobs = std::exchange(jobs_, {});
    lock.unlock();
    node_.run_round(std::move(jobs));
  }
  node_.shut_down();
}

}  // namespace ttt
