#include "online/record_expiry.hpp"

#include "online/limits.hpp"

namespace ttt {

void RecordExpiry::run_if_due() {
  if (clocks_.steady() < next_run_) return;
  next_run_ = clocks_.steady() + std::chrono::hours(1);

  // A large backlog is deleted in small batches, so that moves can be committed in between.
  const auto expire = [&](RecordKind kind, std::chrono::days lifetime) {
    constexpr int batch_size = 200;
    const int count = clocks_.time_store_call(
        [&] { return store_.expire(kind, clocks_.calendar() - lifetime, batch_size); });
    if (count == batch_size) next_run_ = clocks_.steady() + Millis(100);
    return count;
  };
  metrics_.rooms_expired += expire(RecordKind::Room, room_lifetime);
  metrics_.tournaments_expired += expire(RecordKind::Tournament, tournament_lifetime);
}

}  // namespace ttt
