#pragma once

// Each type of the protocol describes its JSON once. JsonWriter writes by that description,
// JsonReader reads by it, and `./run protocol` prints the page's TypeScript from it.
//
// A struct lists its fields, in the order in which they are written and read:
//
//     template <>
//     struct JsonFormat<ClockView> {
//       static constexpr auto type_name = "ClockView";
//       static void fields(auto& field, auto& clock) {
//         field("left", clock.left, "A comment, which the TypeScript gets too.");
//       }
//     };
//
//     field(key, value)             Always there; an empty std::optional is null. Where the type
//                                   is only written, the value may be any expression.
//     field.optional(key, value)    Left out when empty or false. If it is missing, reading leaves
//                                   the value as it is.
//     field.require(key, ok, why)   Unless `ok`, reading fails with `"key" why`.
//
// An enum has `spell(value)`: a switch, so that the compiler finds a value without a spelling. It
// gives an empty string for any other number.
//
// A std::variant has `tag_key`, the field that tells its alternatives apart, and each alternative
// has its `tag`. If it is read, `unknown_tag` is the error for any other.
//
// `type_name` is the name in TypeScript, and `about` its comment. A struct without a name is spelt
// out where it is used. A struct that exists only for the protocol holds these members itself.

#include <concepts>
#include <cstdint>
#include <limits>
#include <string_view>
#include <type_traits>
#include <vector>

namespace ttt {

template <class T>
struct JsonFormat {};

template <class T>
  requires requires { T::type_name; } || requires { T::tag; }
struct JsonFormat<T> : T {};

template <class T>
concept JsonEnum = requires(T value) { JsonFormat<T>::spell(value); };

template <class T>
concept JsonVariant = requires { JsonFormat<T>::tag_key; };

/// An integer, or a strong type for one, such as TurnId.
template <class T>
concept JsonInteger = (std::integral<T> && !std::same_as<T, bool>) ||
                      (std::is_enum_v<T> && std::same_as<std::underlying_type_t<T>, std::int64_t>);

/// Passes each field of `object` to `field`. A message that is only a tag has none.
template <class T>
void visit_fields(auto& field, T& object) {
  if constexpr (!std::is_empty_v<T>) JsonFormat<std::remove_const_t<T>>::fields(field, object);
}

/// The enums that have spellings are stored in one byte, so trying every byte finds their values.
inline constexpr int max_enum_value = std::numeric_limits<std::uint8_t>::max();

/// Every value that has a spelling, in order.
template <JsonEnum Enum>
constexpr std::vector<Enum> enum_values() {
  static_assert(sizeof(Enum) == 1);
  std::vector<Enum> values;
  for (int number = 0; number <= max_enum_value; ++number) {
    const auto value = static_cast<Enum>(number);
    if (!JsonFormat<Enum>::spell(value).empty()) values.push_back(value);
  }
  return values;
}

/// The largest whole number that JavaScript holds exactly.
inline constexpr std::int64_t max_safe_integer = (std::int64_t{1} << 53) - 1;

/// A number of thousandths, not negative, that is written as a decimal such as 0.62.
struct Thousandths {
  int count = 0;
};

/// A number that is read only within these bounds: `field("timeouts", InRange{timeouts, 0, 2})`.
/// Any other integer is read from 0 to `max_safe_integer`.
template <class Number>
struct InRange {
  Number& value;
  std::int64_t low;
  std::int64_t high;

  /// As an optional field it is left out when it is zero.
  explicit operator bool() const { return value != 0; }
};

template <class Number>
InRange(Number&, std::int64_t, std::int64_t) -> InRange<Number>;

}  // namespace ttt
