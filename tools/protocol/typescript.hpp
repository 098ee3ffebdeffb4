#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <type_traits>
#include <typeindex>
#include <utility>
#include <variant>
#include <vector>

#include "protocol/json_format.hpp"
#include "rules/position.hpp"
#include "rules/time.hpp"

namespace ttt {

/// Prints TypeScript from JsonFormats, one module after another. A named type is declared in the
/// first module that needs it, and later modules import it.
class TypeScriptPrinter {
 public:
  /// `name` is the file's, without `.ts`.
  void begin_module(std::string name) { current_module_ = std::move(name); }
  /// The text of each module, by its name.
  std::map<std::string, std::string> modules() const;

  /// Declares these types, and every type that they hold.
  template <class... Types>
  void add() {
    (type<Types>(), ...);
  }

  /// Declares `name`, which maps each question's tag to `[question, answer]`.
  template <class... Questions>
  void add_questions(const std::string& name, const std::variant<Questions...>& /*questions*/) {
    const std::vector<Field> fields{
        {JsonFormat<Questions>::tag, type_pair<Questions, typename Questions::Answer>()}...};
    declare(name, "Each question by its `ask`, with its answer.", interface(name, fields));
  }

  /// Declares a constant list of strings.
  void add_list(const std::string& name, const char* about, const std::vector<std::string>& items,
                const char* item_type = "string");

 private:
  struct Field {
    /// With `?` if it is optional.
    std::string key;
    std::string type;
    const char* about = nullptr;
  };

  struct Module {
    /// Names, by the module that declares them.
    std::map<std::string, std::set<std::string>> imports;
    std::string declarations;
  };

  /// Stands in for the reader and the writer in a JsonFormat's `fields`, and notes the types.
  struct FieldCollector {
    TypeScriptPrinter* printer;
    std::vector<Field> fields{};

    template <class T>
    void operator()(const char* key, const T& /*value*/, const char* about = nullptr) {
      fields.push_back({key, printer->type<T>(), about});
    }

    template <class T>
    void optional(const char* key, const T& /*value*/, const char* about = nullptr) {
      fields.push_back({key + std::string("?"), printer->type<T>(), about});
    }

    template <class T>
    void optional(const char* key, const std::optional<T>& /*value*/, const char* about = nullptr) {
      fields.push_back({key + std::string("?"), printer->type<T>(), about});
    }

    void require(const char* /*key*/, bool /*ok*/, std::string_view /*why*/) {}
  };

  template <class T>
  using Of = std::type_identity<T>;

  /// How `T` is written where it is used.
  template <class T>
  std::string type() {
    return type(Of<std::remove_const_t<T>>());
  }

  template <class T>
  std::string type(Of<InRange<T>> /*type*/) {
    return type<T>();
  }

  template <class T>
  std::string type(Of<std::optional<T>> /*type*/) {
    return type<T>() + " | null";
  }

  template <class T>
  std::string type(Of<std::vector<T>> /*type*/) {
    return array_of(type<T>());
  }

  template <class T>
  std::string type(Of<T> /*type*/) {
    if constexpr (std::same_as<T, bool>) {
      return "boolean";
    } else if constexpr (JsonInteger<T> || std::same_as<T, Thousandths>) {
      return "number";
    } else if constexpr (is_one_of<T, std::string, Rules, Position>) {
      return "string";
    } else if constexpr (is_one_of<T, Millis, Instant>) {
      return alias("Milliseconds", "number", nullptr);
    } else if constexpr (std::same_as<T, Cell>) {
      return alias("CellName", "string", "Such as b2.");
    } else if constexpr (std::same_as<T, Line>) {
      return array_of(type<Cell>());
    } else if constexpr (requires { typename JsonFormat<T>::DeclaredAs; }) {
      return type<typename JsonFormat<T>::DeclaredAs>();
    } else if constexpr (is_named<T>) {
      const std::string name = JsonFormat<T>::type_name;
      if (!seen_.insert(typeid(T)).second) return use(name);
      return declare(name, about<T>(), declaration<T>(name));
    } else {
      return object(fields_of<T>());
    }
  }

  template <class T>
  std::string declaration(const std::string& name) {
    if constexpr (JsonEnum<T>) {
      std::vector<std::string_view> spellings;
      for (const T value : enum_values<T>()) spellings.push_back(JsonFormat<T>::spell(value));
      return enumeration(name, spellings);
    } else if constexpr (JsonVariant<T>) {
      return union_of(name, alternatives(JsonFormat<T>::tag_key, Of<T>()));
    } else {
      return interface(name, fields_of<T>());
    }
  }

  template <class... Alternatives>
  std::vector<std::string> alternatives(const char* tag_key,
                                        Of<std::variant<Alternatives...>> /*type*/) {
    return {alternative<Alternatives>(tag_key)...};
  }

  template <class T>
  std::string alternative(const char* tag_key) {
    if constexpr (JsonVariant<T>) {
      return type<T>();
    } else {
      const Field tag{tag_key, '"' + std::string(JsonFormat<T>::tag) + '"'};
      if constexpr (is_named<T>) return '(' + object({tag}) + " & " + type<T>() + ')';
      return object(fields_of<T>({tag}));
    }
  }

  template <class First, class Second>
  std::string type_pair() {
    // In two statements, so that every compiler declares them in the same order.
    const std::string first = type<First>();
    return '[' + first + ", " + type<Second>() + ']';
  }

  /// Adds the fields of `T` to `fields`. Its format runs on an empty value, of which only the types
  /// are used.
  template <class T>
  std::vector<Field> fields_of(std::vector<Field> fields = {}) {
    FieldCollector collector{this, std::move(fields)};
    const T empty{};
    visit_fields(collector, empty);
    return std::move(collector.fields);
  }

  template <class T, class... Types>
  static constexpr bool is_one_of = (std::same_as<T, Types> || ...);

  template <class T>
  static constexpr bool is_named = requires { JsonFormat<T>::type_name; };

  template <class T>
  static const char* about() {
    if constexpr (requires { JsonFormat<T>::about; }) return JsonFormat<T>::about;
    return nullptr;
  }

  static std::string array_of(const std::string& item);
  static std::string object(const std::vector<Field>& fields);
  static std::string interface(const std::string& name, const std::vector<Field>& fields);
  static std::string enumeration(const std::string& name,
                                 const std::vector<std::string_view>& spellings);
  static std::string union_of(const std::string& name, const std::vector<std::string>& types);

  // Each of these gives `name` back.

  /// Adds a declaration to this module.
  std::string declare(const std::string& name, const char* about, const std::string& source);
  /// Imports a declared name, if it belongs to an earlier module.
  std::string use(const std::string& name);
  /// Declares another name for `target`, if this is its first use.
  std::string alias(const std::string& name, const char* target, const char* about);

  std::set<std::type_index> seen_;
  std::map<std::string, std::string> module_by_name_;
  std::map<std::string, Module> modules_;
  std::string current_module_;
};

}  // namespace ttt
