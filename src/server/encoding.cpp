#include "server/encoding.hpp"

#include <cstdlib>
#include <optional>

#include <brotli/encode.h>
#include <zlib.h>

#include "host/failure.hpp"
#include "server/header_list.hpp"

namespace ttt {
namespace {

/// The `q` of `name` in a list such as `gzip;q=0.5, br`, if the list has that name.
std::optional<double> weight_of(std::string_view name, std::string_view list) {
  for (const std::string_view item : split_list(list, ',')) {
    const std::vector<std::string_view> parts = split_list(item, ';');
    if (parts.empty() || !equals_ignoring_case(parts[0], name)) continue;
    if (parts.size() == 1 || !equals_ignoring_case(parts[1].substr(0, 2), "q=")) return 1;
    return std::strtod(std::string(parts[1].substr(2)).c_str(), nullptr);
  }
  return std::nullopt;
}

std::uint8_t* bytes_of(std::string& text) { return reinterpret_cast<std::uint8_t*>(text.data()); }

std::string brotli_compress(std::string& bytes) {
  // The best quality takes about two seconds a megabyte, and the first visitor waits for it.
  const int quality = bytes.size() <= 1'000'000 ? BROTLI_MAX_QUALITY : 5;
  std::size_t size = BrotliEncoderMaxCompressedSize(bytes.size());
  std::string compressed(size, '\0');
  if (BrotliEncoderCompress(quality, BROTLI_DEFAULT_WINDOW, BROTLI_MODE_GENERIC, bytes.size(),
                            bytes_of(bytes), &size, bytes_of(compressed)) == BROTLI_FALSE) {
    throw Failure("brotli failed");
  }
  return compressed.substr(0, size);
}

std::string gzip_compress(std::string& bytes) {
  constexpr int gzip_wrapper = 16;
  z_stream stream{};
  if (deflateInit2(&stream, Z_BEST_COMPRESSION, Z_DEFLATED, MAX_WBITS + gzip_wrapper, MAX_MEM_LEVEL,
                   Z_DEFAULT_STRATEGY) != Z_OK) {
    throw Failure("gzip failed");
  }
  // Older versions of zlib bound the smallest inputs a few bytes too tightly.
  std::string compressed(deflateBound(&stream, bytes.size()) + 16, '\0');
  stream.next_in = bytes_of(bytes);
  stream.avail_in = static_cast<uInt>(bytes.size());
  stream.next_out = bytes_of(compressed);
  stream.avail_out = static_cast<uInt>(compressed.size());
  const int status = deflate(&stream, Z_FINISH);
  deflateEnd(&stream);
  if (status != Z_STREAM_END) throw Failure("gzip failed");
  return compressed.substr(0, stream.total_out);
}

}  // namespace

std::string_view to_string(Encoding encoding) {
  switch (encoding) {
    case Encoding::Gzip: return "gzip";
    case Encoding::Brotli: return "br";
    case Encoding::Identity: break;
  }
  return "identity";
}

Encoding choose_encoding(std::string_view accept_encoding) {
  const double unnamed = weight_of("*", accept_encoding).value_or(0);
  Encoding best = Encoding::Identity;
  double best_weight = 0;
  for (const Encoding encoding : {Encoding::Brotli, Encoding::Gzip, Encoding::Identity}) {
    const double weight = weight_of(to_string(encoding), accept_encoding).value_or(unnamed);
    if (weight > best_weight) {
      best = encoding;
      best_weight = weight;
    }
  }
  return best;
}

std::string encode(std::string bytes, Encoding encoding) {
  switch (encoding) {
    case Encoding::Gzip: return gzip_compress(bytes);
    case Encoding::Brotli: return brotli_compress(bytes);
    case Encoding::Identity: break;
  }
  return bytes;
}

}  // namespace ttt
