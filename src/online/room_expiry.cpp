#include "online/room_expiry.hpp"

#include "online/limits.hpp"

namespace ttt {

void RoomExpiry::run_if_due() {
  if (clocks_.steady() < next_run_) return;
  next_run_ = clocks_.steady() + std::chrono::hours(1);

  // A large backlog is deleted in small batches, so that moves can be committed in between.
  constexpr int batch_size = 200;
  const int count = clocks_.time_store_call(
      [&] { return store_.expire(clocks_.calendar() - room_lifetime, batch_size); });
  metrics_.rooms_expired += count;
  if (count == batch_size) next_run_ = clocks_.steady() + Millis(100);
}

}  // namespace ttt
