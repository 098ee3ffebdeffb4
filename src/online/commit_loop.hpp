#pragma once

// Changing stored records that other nodes may be changing too, by optimistic concurrency. Nothing
// here depends on what a record holds.

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "online/messages.hpp"
#include "online/node_context.hpp"
#include "store/store.hpp"

namespace ttt {

/// This node's copy of one stored record, with the requests that are waiting to change it. It does
/// no I/O: a CommitLoop calls the four steps below.
class LiveRecord {
 public:
  explicit LiveRecord(std::string id) : id_(std::move(id)) {}
  LiveRecord(const LiveRecord&) = delete;
  LiveRecord& operator=(const LiveRecord&) = delete;
  virtual ~LiveRecord() = default;

  const std::string& id() const { return id_; }

  /// Another node may have changed the record, so it must be read again before the next draft.
  void invalidate() { is_stale_ = true; }
  bool is_stale() const { return is_stale_; }

 protected:
  /// A write was reported as failed, but the database may have committed it. True until the record
  /// is read again.
  bool has_unconfirmed_write() const { return has_unconfirmed_write_; }

 private:
  friend class CommitLoop;

  /// Replaces the copy with the stored `state`, which is null if there is no such record. Returns
  /// whether there is now a copy.
  virtual bool load(const std::string* state, OutgoingMessages& messages) = 0;
  /// Applies the waiting requests to a fresh draft of the copy. Returns the state to write, if it
  /// has changed. No message may reveal the draft, which may never be committed.
  virtual std::optional<std::string> draft(const NodeContext& context,
                                           OutgoingMessages& messages) = 0;
  /// The draft is committed, or changed nothing: answers the requests and shows the result.
  virtual void publish(const NodeContext& context, OutgoingMessages& messages) = 0;
  /// The draft could not be committed: drops it, and tells the clients to try again.
  virtual void abandon(OutgoingMessages& messages) = 0;

  std::string id_;
  /// The stored revision that the copy came from, or 0 if there is no copy.
  std::int64_t revision_ = 0;
  bool is_stale_ = true;
  bool is_queued_ = false;
  bool has_draft_ = false;
  bool has_unconfirmed_write_ = false;
};

/// Reads, drafts and commits the queued records of one table. Each attempt takes one read and one
/// transaction, however many records are queued.
class CommitLoop {
 public:
  /// These behave as Store::read and Store::write do.
  struct Table {
    std::function<std::vector<StoredRecord>(std::span<const std::string> ids)> read;
    std::function<std::vector<bool>(std::span<const StoredRecord> records)> write;
  };

  /// Called when a record leaves the queue. It may destroy that record.
  using OnDequeued = std::function<void(const LiveRecord&)>;

  CommitLoop(Table table, MessageSink sink, OnDequeued on_dequeued)
      : table_(std::move(table)), sink_(std::move(sink)), on_dequeued_(std::move(on_dequeued)) {}

  /// Does nothing if `record` is queued already. It must stay alive until it is dequeued.
  void enqueue(LiveRecord& record);
  bool is_empty() const { return queue_.empty(); }

  /// Publishes each record that it can commit, and tries again with those that another node wrote
  /// first. The rest stay queued, also when the table throws. Before each write, `messages` are
  /// passed to the sink so that they do not wait for the disk; the caller sends the later ones.
  void run(const NodeContext& context, OutgoingMessages& messages);
  /// Abandons every record that is still queued.
  void abandon_queued(OutgoingMessages& messages);

 private:
  void reload_stale(OutgoingMessages& messages);
  std::vector<StoredRecord> draft_queued(const NodeContext& context, OutgoingMessages& messages);
  void commit(std::span<const StoredRecord> drafts, const NodeContext& context,
              OutgoingMessages& messages);
  void dequeue(LiveRecord& record);

  Table table_;
  MessageSink sink_;
  OnDequeued on_dequeued_;
  std::vector<LiveRecord*> queue_;
};

}  // namespace ttt
