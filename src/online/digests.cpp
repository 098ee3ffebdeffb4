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

}  // namespace ttt
