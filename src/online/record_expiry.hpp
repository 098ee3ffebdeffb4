#pragma once

#include "online/metrics.hpp"
#include "online/node_clocks.hpp"
#include "store/store.hpp"

namespace ttt {

/// Once an hour, deletes the rooms and tournaments that have not been written for their lifetime.
class RecordExpiry {
 public:
  RecordExpiry(Store& store, NodeClocks& clocks, Metrics& metrics)
      : store_(store), clocks_(clocks), metrics_(metrics) {}

  /// Throws StoreFailure.
  void run_if_due();

 private:
  Store& store_;
  NodeClocks& clocks_;
  Metrics& metrics_;
  Millis next_run_{};
};

}  // namespace ttt
