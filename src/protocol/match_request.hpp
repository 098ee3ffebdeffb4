#pragma once

#include <string>
#include <string_view>

namespace ttt {

/// The whole match as one function, JSON in and JSON out. The caller keeps the save.
///
///     {"save": text or null, "now": ms, "seed": n, "actor": "local", "command": {...} or null}
///     {"save": text, "view": {...}, "pending": {...}, "refusal": code or null}
///
/// A null save begins a new match, and a null command only looks. What cannot be read gets
/// `{"error": "bad-request" | "damaged-save" | "newer-save", "message": cause}`.
std::string answer_match_request(std::string_view request);

}  // namespace ttt
