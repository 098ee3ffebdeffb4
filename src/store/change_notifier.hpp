#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "host/descriptor.hpp"
#include "store/postgres_hosts.hpp"
#include "store/store.hpp"

namespace ttt {

/// Tells the other nodes which records have been written, and listens for the same from them, by
/// PostgreSQL's NOTIFY. It has its own thread and connection, so that a write never waits for a
/// notification or fails because of one. A NOTIFY inside the write would also hold a cluster-wide
/// lock until the commit reached the disk.
class ChangeNotifier {
 public:
  /// It is listening when this returns, and reconnects by itself.
  ChangeNotifier(PostgresHosts hosts, ChangeListener on_change);
  ~ChangeNotifier();

  /// Does not wait. While there is no connection, notifications are dropped.
  void notify(std::vector<RecordId> ids);

 private:
  /// A pipe that one thread writes to, to wake another from `poll`.
  class WakePipe {
   public:
    WakePipe();
    void wake() const;
    void drain() const;
    int descriptor() const { return read_end_.number(); }

   private:
    Descriptor read_end_;
    Descriptor write_end_;
  };

  void connect();
  void run();
  void exchange();
  std::vector<RecordId> take_outbox();

  PostgresHosts hosts_;
  ChangeListener on_change_;
  WakePipe has_outgoing_;
  WakePipe stop_;
  std::mutex mutex_;
  std::vector<RecordId> outbox_;
  std::optional<PostgresConnection> connection_;
  std::thread thread_;
};

}  // namespace ttt
