#include "online/digests.hpp"

#include <array>

#include <openssl/sha.h>

#include "protocol/client_messages.hpp"

namespace ttt {
namespace {

/// Five bits from each of the first `length` bytes of the SHA-256 digest, in Crockford's base 32,
/// which leaves out the letters that look like digits.
std::string short_digest(const std::string& text, std::size_t length) {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  ::SHA256(reinterpret_cast<const unsigned char*>(text.data()), text.size(), digest.data());
  constexpr std::string_view alphabet = "0123456789abcdefghjkmnpqrstvwxyz";
  std::string letters;
  for (std::size_t i = 0; i < length; ++i) letters += alphabet[digest.at(i) % alphabet.size()];
  return letters;
}

}  // namespace

SeatKey seat_key_of(std::string_view token) {
  return token.empty() ? "" : short_digest("seat " + std::string(token), SHA256_DIGEST_LENGTH);
}

RoomId room_id_of(std::string_view token) {
  return short_digest("room " + std::string(token), room_id_length);
}

ClassCode class_code_of(std::string_view token) {
  std::uint64_t seed = 0;
  for (const unsigned char letter : short_digest("code " + std::string(token), room_id_length))
    seed = Random(seed + letter).next();
  return make_class_code(Random(seed));
}

RoomId room_id_of(const SeatKey& teacher, GameNumber game) {
  return short_digest("game " + teacher + ' ' + std::to_string(static_cast<std::int64_t>(game)),
                      room_id_length);
}

}  // namespace ttt
