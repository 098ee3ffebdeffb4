#pragma once

// Tables of weights in training, and the optimiser that moves them.

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <vector>

#include "engine/search/network.hpp"
#include "rules/random.hpp"

namespace ttt::tune {

/// Rows of weights, with the slope of the loss by each. `step` is Kingma and Ba's Adam, which gives
/// each weight a step size of its own.
template <int columns>
class Parameters {
 public:
  using Row = std::array<float, columns>;

  /// Each weight starts at random within `spread` of `middle`.
  Parameters(int rows, float middle, float spread, Random& random)
      : values(rows), slopes(rows), means_(rows), squares_(rows) {
    for (Row& row : values) {
      for (float& value : row) {
        value = middle + spread * (static_cast<float>(random.below(2001)) / 1000 - 1);
      }
    }
  }

  /// Uses up the slopes, which are sums over `batch_size` examples.
  void step(float rate, int batch_size) {
    // L2 regularisation, which keeps the weights of rare terms near zero.
    constexpr float decay = 1e-5F;
    for (std::size_t row = 0; row < values.size(); ++row) {
      for (int i = 0; i < columns; ++i) {
        const float slope =
            slopes[row][i] / static_cast<float>(batch_size) + decay * values[row][i];
        means_[row][i] += 0.1F * (slope - means_[row][i]);
        squares_[row][i] += 0.01F * (slope * slope - squares_[row][i]);
        values[row][i] -= rate * means_[row][i] / (std::sqrt(squares_[row][i]) + 1e-6F);
      }
      slopes[row] = {};
    }
  }

  std::vector<Row> values;
  std::vector<Row> slopes;

 private:
  std::vector<Row> means_;
  std::vector<Row> squares_;
};

template <std::size_t size>
void add_to(std::array<float, size>& sum, const std::array<float, size>& row) {
  for (std::size_t i = 0; i < size; ++i) sum[i] += row[i];
}

/// Rows that are each the sum of some parameters, so that what is learnt of one helps the others.
template <int columns>
class SharedRows {
 public:
  using Row = Parameters<columns>::Row;

  /// `parts` lists, for each row, the rows of `parameters` that it adds up.
  SharedRows(Parameters<columns> parameters, std::vector<std::vector<int>> parts)
      : values(parts.size()),
        slopes(parts.size()),
        parameters_(std::move(parameters)),
        parts_(std::move(parts)) {
    add_up();
  }

  /// A row for each pattern id: the sum of its terms.
  static SharedRows of_patterns(const search::Network& network, Random& random) {
    std::vector<std::vector<int>> parts(1);
    for (std::size_t id = 1; id < network.codes().size(); ++id) {
      const search::Terms terms = search::terms_of(network.codes()[id]);
      parts.emplace_back(terms.begin(), terms.end());
    }
    return {{search::term_count, 0, 0.05F, random}, std::move(parts)};
  }

  /// A row for each context: one that all share, which starts at random, and one of its own.
  static SharedRows of_contexts(float middle, float spread, Random& random) {
    Parameters<columns> parameters(search::context_count + 1, 0, 0, random);
    parameters.values.back() = Parameters<columns>(1, middle, spread, random).values[0];
    std::vector<std::vector<int>> parts(search::context_count);
    for (int context = 0; context < search::context_count; ++context) {
      parts[context] = {context, search::context_count};
    }
    return {std::move(parameters), std::move(parts)};
  }

  void step(float rate, int batch_size) {
    for (std::size_t row = 0; row < parts_.size(); ++row) {
      for (const int part : parts_[row]) add_to(parameters_.slopes[part], slopes[row]);
      slopes[row] = {};
    }
    parameters_.step(rate, batch_size);
    add_up();
  }

  const std::vector<Row>& parameters() const { return parameters_.values; }

  std::vector<Row> values;
  std::vector<Row> slopes;

 private:
  void add_up() {
    for (std::size_t row = 0; row < parts_.size(); ++row) {
      Row sum{};
      for (const int part : parts_[row]) add_to(sum, parameters_.values[part]);
      values[row] = sum;
    }
  }

  Parameters<columns> parameters_;
  std::vector<std::vector<int>> parts_;
};

/// Rounds `rows` into `table`.
void quantise(const auto& rows, int scale, auto& table) {
  for (std::size_t row = 0; row < table.size(); ++row) {
    for (std::size_t i = 0; i < table[row].size(); ++i) {
      const float weight = std::round(rows[row][i] * static_cast<float>(scale));
      table[row][i] = static_cast<std::int16_t>(std::clamp(weight, -32e3F, 32e3F));
    }
  }
}

/// A square's channels, as weights.hpp defines them.
template <std::size_t size>
std::array<float, size> channels_of(const std::array<float, size>& own,
                                    const std::array<float, size>& theirs) {
  static constexpr auto floors = [] {
    std::array<float, size> least{};
    std::fill_n(least.begin(), search::linear_channel_count, -1e9F);
    return least;
  }();
  std::array<float, size> channels{};
  for (std::size_t i = 0; i < size; ++i) channels[i] = std::max(own[i] + theirs[i], floors[i]);
  return channels;
}

/// The part of `slopes` that gets through `channels` to the terms: none where one is at its floor.
template <std::size_t size>
std::array<float, size> slopes_through(const std::array<float, size>& channels,
                                       std::array<float, size> slopes) {
  for (std::size_t i = 0; i < size; ++i) slopes[i] = channels[i] != 0 ? slopes[i] : 0;
  return slopes;
}

}  // namespace ttt::tune
