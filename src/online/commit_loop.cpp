#include "online/commit_loop.hpp"

#include <string_view>
#include <unordered_map>

namespace ttt {

void CommitLoop::enqueue(LiveRecord& record) {
  if (!std::exchange(record.is_queued_, true)) queue_.push_back(&record);
}

void CommitLoop::run(const NodeContext& context, OutgoingMessages& messages) {
  // Each conflict means that another node's write succeeded, so only a record that is flooded with
  // writes uses up all the attempts.
  constexpr int max_attempts = 8;
  for (int attempt = 0; attempt < max_attempts && !queue_.empty(); ++attempt) {
    reload_stale(messages);
    const std::vector<StoredRecord> drafts = draft_queued(context, messages);
    if (drafts.empty()) return;
    if (!messages.empty()) sink_(std::exchange(messages, {}));
    commit(drafts, context, messages);
  }
}

void CommitLoop::abandon_queued(OutgoingMessages& messages) {
  for (LiveRecord* record : std::exchange(queue_, {})) {
    record->abandon(messages);
    record->has_unconfirmed_write_ |= record->has_draft_;
    record->invalidate();
    dequeue(*record);
  }
}

void CommitLoop::reload_stale(OutgoingMessages& messages) {
  std::vector<std::string> ids;
  for (const LiveRecord* record : queue_) {
    if (record->is_stale_) ids.push_back(record->id_);
  }
  if (ids.empty()) return;

  const std::vector<StoredRecord> found = table_.read(ids);
  std::unordered_map<std::string_view, const StoredRecord*> by_id;
  for (const StoredRecord& stored : found) by_id[stored.id] = &stored;

  for (LiveRecord* record : queue_) {
    if (!std::exchange(record->is_stale_, false)) continue;
    record->has_unconfirmed_write_ = false;
    const StoredRecord* stored = by_id[record->id_];
    if (stored == nullptr) {
      record->load(nullptr, messages);
      record->revision_ = 0;
    } else if (stored->revision != record->revision_) {
      record->revision_ = record->load(&stored->state, messages) ? stored->revision : 0;
    }
  }
}

/// Publishes the records that need no write. The others stay queued, in the order of their drafts.
std::vector<StoredRecord> CommitLoop::draft_queued(const NodeContext& context,
                                                   OutgoingMessages& messages) {
  std::vector<StoredRecord> drafts;
  for (LiveRecord* record : std::exchange(queue_, {})) {
    std::optional<std::string> state = record->draft(context, messages);
    record->has_draft_ = state.has_value();
    if (state) {
      drafts.push_back({record->id_, record->revision_ + 1, std::move(*state)});
      queue_.push_back(record);
    } else {
      record->publish(context, messages);
      dequeue(*record);
    }
  }
  return drafts;
}

void CommitLoop::commit(std::span<const StoredRecord> drafts, const NodeContext& context,
                        OutgoingMessages& messages) {
  const std::vector<bool> were_stored = table_.write(drafts);
  const std::vector<LiveRecord*> records = std::exchange(queue_, {});
  for (std::size_t i = 0; i < records.size(); ++i) {
    LiveRecord& record = *records[i];
    if (were_stored[i]) {
      ++record.revision_;
      record.publish(context, messages);
      dequeue(record);
    } else {
      record.invalidate();
      queue_.push_back(&record);
    }
  }
}

void CommitLoop::dequeue(LiveRecord& record) {
  record.is_queued_ = record.has_draft_ = false;
  on_dequeued_(record);
}

}  // namespace ttt
