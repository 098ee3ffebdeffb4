#pragma once

// Each target gives one input to a family of parsers, and aborts if a promise of theirs is broken.

#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

namespace ttt::fuzz {

/// A file of positions: the line reader, and the notation on each line.
void notation(std::string_view input);
// The formats of whole records. What is read must also be written and read back the same.
void move_list(std::string_view input);
void offsets(std::string_view input);
void picture(std::string_view input);
void psq(std::string_view input);
void sgf(std::string_view input);
/// Saves and match requests, one a line. A request without a save goes on from the latest one.
void match(std::string_view input);
/// One question for the engine or the coach.
void questions(std::string_view input);
/// A manager's side of a Gomocup conversation.
void gomocup(std::string_view input);
/// Each line as a request's target and as each header that we parse ourselves.
void http(std::string_view input);
/// Stored rooms and clients' messages, one a line. A digit before a message names its sender.
void room(std::string_view input);
/// Likewise for tournaments. An empty line ends a game.
void tournament(std::string_view input);

void require(bool holds, const char* promise);

/// UTF-8, with no control character.
bool is_safe_to_print(const std::string& text);

std::vector<std::string_view> lines_of(std::string_view input);

using Tree = nlohmann::json;

/// Not an object, if `text` is malformed.
Tree read_json(std::string_view text);
/// Our own output, which must be a JSON object in UTF-8, with a cause if it is an error.
Tree read_answer(std::string_view text);

/// Whether `input` could hold a counter or a time at the very end of its range. One step further,
/// such a save is rightly refused as damaged; no game gets there by playing.
bool has_huge_number(std::string_view input);

}  // namespace ttt::fuzz
