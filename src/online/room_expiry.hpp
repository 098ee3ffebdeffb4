#pragma once

#include "online/metrics.hpp"
#include "online/node_clocks.hpp"
#include "store/store.hpp"

namespace ttt {

/// Once an hour, deletes the stored rooms that have not been written for `room_lifetime`.
class RoomExpiry {
 public:
  RoomExpiry(Store& store, NodeClocks& clocks, Metrics& metrics)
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
