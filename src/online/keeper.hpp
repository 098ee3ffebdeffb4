#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "online/lobby.hpp"

namespace ttt {

/// Runs a Lobby on a thread of its own, so that no socket waits for the database. Jobs that come
/// in during one commit make up the next, which is all there is to group commit.
class Keeper {
 public:
  /// Opens the database, or throws Failure. `postbox` is called on the keeper's thread.
  Keeper(const std::string& database, int max_watchers, Metrics& metrics, Lobby::Postbox postbox);
  Keeper(const Keeper&) = delete;
  Keeper& operator=(const Keeper&) = delete;
  ~Keeper() { stop(); }

  /// From any thread.
  void submit(Job job);
  /// So many jobs are waiting that one more would only be answered too late.
  bool is_swamped() const;

  /// Finishes the jobs in hand and retires the node. Later jobs are dropped.
  void stop();

 private:
  void run();

  mutable std::mutex mutex_;
  std::condition_variable has_work_;
  std::vector<Job> jobs_;
  bool is_stopping_ = false;

  std::unique_ptr<Store> store_;
  Lobby lobby_;
  std::thread thread_;
};

}  // namespace ttt
