#pragma once

// Two nodes on one real database, with fake time. tests/rooms checks similar things with real
// processes; here every race can be run in an exact order.

#include <filesystem>
#include <map>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>
#include <unistd.h>

#include "online/service_node.hpp"

namespace ttt {

using Message = nlohmann::json;

/// A store whose writes can be made to fail, before or after they are committed.
struct FaultyStore : Store {
  enum class Fault : std::uint8_t { None, Down, Locked, LosesAnswer, RefusesRooms };

  std::vector<StoredRecord> read(RecordKind kind, std::span<const RecordId> ids) override {
    return connected().read(kind, ids);
  }
  std::vector<bool> write(RecordKind kind, std::span<const StoredRecord> records,
                          std::chrono::sys_seconds now) override {
    if (fault == Fault::RefusesRooms) throw StoreFailure("full");
    if (during_write) std::exchange(during_write, nullptr)();
    std::vector<bool> were_stored = connected().write(kind, records, now);
    ++commits;
    if (fault == Fault::LosesAnswer) throw StoreFailure("no answer");
    return were_stored;
  }
  std::vector<RecordId> list(RecordKind kind, std::chrono::sys_seconds cutoff) override {
    return connected().list(kind, cutoff);
  }
  int expire(RecordKind kind, std::chrono::sys_seconds cutoff, int limit) override {
    return connected().expire(kind, cutoff, limit);
  }
  Membership heartbeat(NodeId node, Instant time) override {
    ++heartbeats;
    return connected().heartbeat(node, time);
  }
  void remove_node(NodeId node) override { connected().remove_node(node); }

  Store& connected() const {
    if (fault == Fault::Down) throw StoreFailure("down");
    if (fault == Fault::Locked) {
      wait(std::chrono::seconds(3));
      throw StoreFailure("locked");
    }
    return *real;
  }

  std::unique_ptr<Store> real;
  Fault fault = Fault::None;
  std::function<void()> during_write;
  /// Moves the fake time on.
  std::function<void(Millis)> wait;
  int commits = 0;
  int heartbeats = 0;
};

class NodeFixture : public testing::Test {
 protected:
  NodeFixture() {
    store.real = open_store(folder / "rooms.db", [](const std::vector<RecordId>& /*ids*/) {});
    store.wait = [this](Millis time) { steady += time; };
  }
  ~NodeFixture() override { std::filesystem::remove_all(folder); }

  ServiceNode node(std::int64_t id) {
    const auto calendar = [this] {
      return std::chrono::floor<std::chrono::seconds>(Instant(steady));
    };
    return {store,
            NodeId{id},
            /*max_watchers=*/2,
            {[this] { return steady; }, calendar},
            metrics,
            [this](const OutgoingMessages& messages) {
              for (const OutgoingMessage& outgoing : messages)
                inbox[outgoing.client].push_back(Message::parse(*outgoing.text));
            }};
  }

  void pass_time(Millis time, const std::vector<ServiceNode*>& running) {
    for (const Millis end = steady + time; steady < end; steady += sweep_interval) {
      for (ServiceNode* each : running) each->run_round({});
    }
  }

  Message last(ClientId client, const char* type = "room") {
    const auto found =
        std::find_if(inbox[client].rbegin(), inbox[client].rend(),
                     [&](const Message& message) { return message["type"] == type; });
    return found == inbox[client].rend() ? Message() : *found;
  }

  std::filesystem::path folder = testing::TempDir() + "service-node-" + std::to_string(::getpid());
  FaultyStore store;
  Millis steady = std::chrono::hours(1);
  Metrics metrics;
  std::map<ClientId, std::vector<Message>> inbox;
  ServiceNode a = node(1);
  ServiceNode b = node(2);
};

}  // namespace ttt
