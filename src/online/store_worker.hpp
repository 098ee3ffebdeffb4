#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>
#include <string>
#include <thread>

#include "online/service_node.hpp"

namespace ttt {

/// Runs a ServiceNode on a thread of its own, so that no socket waits for the database. Jobs that
/// arrive during one commit go into the next one together, which gives group commit.
class StoreWorker {
 public:
  /// Opens the database, or throws Failure. `sink` is called on the worker's thread.
  StoreWorker(const std::string& database, int max_watchers, Metrics& metrics, MessageSink sink);
  StoreWorker(const StoreWorker&) = delete;
  StoreWorker& operator=(const StoreWorker&) = delete;
  ~StoreWorker() { stop(); }

  /// From any thread.
  void submit(Job job);
  /// So many jobs are waiting that a new one would be answered too late to be useful.
  bool is_overloaded() const;

  /// Finishes the waiting jobs and shuts the node down. Later jobs are dropped.
  void stop();

 private:
  void run();

  mutable std::mutex mutex_;
  std::condition_variable has_work_;
  Jobs jobs_;
  bool is_stopping_ = false;

  std::unique_ptr<Store> store_;
  ServiceNode node_;
  std::thread thread_;
};

}  // namespace ttt
