#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <thread>
#include <vector>

#include "host/descriptor.hpp"
#include "store/postgres_connection.hpp"
#include "store/store.hpp"

namespace ttt {

/// Tells the other nodes which rooms have been written, and hears the same from them. It has its
/// own thread and connection, because a transaction that notifies holds one lock, for the whole
/// cluster, until its commit is on disk; and so that no write waits for a hint, or fails with one.
class HintChannel {
 public:
  /// It is listening on return, and connects again by itself when it must.
  HintChannel(std::string url, ChangeListener on_change);
  ~HintChannel();

  /// Does not wait. While there is no connection, hints are dropped.
  void announce(std::vector<RoomId> ids);

 private:
  /// What one thread rings to end another's `poll`.
  class Bell {
   public:
    Bell();
    void ring() const;
    void silence() const;
    int descriptor() const { return heard_.number(); }

   private:
    Descriptor heard_;
    Descriptor rung_;
  };

  void connect();
  void work();
  void exchange();
  std::vector<RoomId> take_outbox();

  std::string url_;
  ChangeListener on_change_;
  Bell news_;
  Bell stop_;
  std::mutex mutex_;
  std::vector<RoomId> outbox_;
  std::optional<PostgresConnection> connection_;
  std::thread thread_;
};

}  // namespace ttt
