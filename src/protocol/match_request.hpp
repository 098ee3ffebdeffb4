#pragma once

#include <string>
#include <string_view>

namespace ttt {

/// The whole match as one function, JSON in and JSON out. The caller keeps the save.
///
///     {"save": text or null, "now": ms, "seed": n, "actor": "local", "command": {...} or null}
///     {"save": text, "view": {...}, "pending": {...}, "refusal": code or null}
///
/// A null save begins a new match, or, with `"from": position`, a practice match. A null command
/// only looks. What cannot be read gets
/// `{"error": "bad-request" | "damaged-save" | "newer-save", "message": cause}`.
///
/// A position outside any match, as in a lesson or a review, is drawn by
///
///     {"draw": position}
///     {"position": position, "board": {...}}
///     {"fault": code, "move": number, "text": the words at fault}
std::string answer_match_request(std::string_view request);

}  // namespace ttt
