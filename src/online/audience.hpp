#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "online/log.hpp"
#include "online/visitor.hpp"
#include "protocol/save.hpp"

namespace ttt {

/// The visitors that one room or tournament has on this node, and their unanswered requests. A
/// `Request` has an `id`.
template <class Request>
class Audience {
 public:
  struct PendingRequest {
    Visitor sender;
    Request request;
    /// From the latest draft.
    std::string answer{};
  };

  Visitors& visitors() { return visitors_; }
  const Visitors& visitors() const { return visitors_; }
  std::vector<PendingRequest>& requests() { return requests_; }

  /// A request from a client who is not a visitor is dropped.
  void add_request(ClientId client, Request request) {
    const auto sender = std::ranges::find(visitors_, client, &Visitor::client);
    if (sender != visitors_.end()) requests_.push_back({*sender, std::move(request)});
  }

  /// Their requests are still carried out.
  void leave(ClientId client) {
    std::erase_if(visitors_, [&](const Visitor& visitor) { return visitor.client == client; });
  }

  /// Sends each of these closing errors, and drops its visitor with their requests.
  void turn_away(OutgoingMessages errors, OutgoingMessages& messages) {
    for (OutgoingMessage& error : errors) {
      leave(error.client);
      std::erase_if(requests_, [&](const PendingRequest& pending) {
        return pending.sender.client == error.client;
      });
      messages.push_back(std::move(error));
    }
  }

  void send_answers(OutgoingMessages& messages) {
    for (PendingRequest& pending : std::exchange(requests_, {}))
      messages.push_back(message_to(pending.sender.client, std::move(pending.answer)));
  }

  void disconnect_all(ErrorCode code, std::string_view cause, OutgoingMessages& messages) {
    for (const Visitor& visitor : std::exchange(visitors_, {}))
      messages.push_back(closing_error_to(visitor.client, code, cause));
    requests_.clear();
  }

  /// For a stored record that cannot be read. `kind` is "room" or "tournament".
  void disconnect_all(const SaveError& error, const std::string& kind, ErrorCode if_damaged,
                      OutgoingMessages& messages) {
    if (error.kind == SaveError::Kind::Newer) {
      // During an upgrade, the client's next try may reach a newer node.
      log_throttled("A " + kind + " was written by a newer version: upgrade this node");
      disconnect_all(ErrorCode::Unavailable, error.message, messages);
    } else {
      log_throttled("A stored " + kind + " is damaged; it is left as it is");
      disconnect_all(if_damaged, "the stored " + kind + " is damaged: " + error.message, messages);
    }
  }

  /// The database has failed. Every visitor is disconnected, to try again here or on a healthy
  /// node.
  void abandon(OutgoingMessages& messages) {
    constexpr std::string_view cause = "the server cannot reach its database: try again";
    for (const PendingRequest& pending : requests_) {
      messages.push_back(
          error_to(pending.sender.client, ErrorCode::Unavailable, cause, pending.request.id));
    }
    disconnect_all(ErrorCode::Unavailable, cause, messages);
  }

 private:
  Visitors visitors_;
  std::vector<PendingRequest> requests_;
};

}  // namespace ttt
