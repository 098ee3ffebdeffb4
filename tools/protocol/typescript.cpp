#include "protocol/typescript.hpp"

#include <algorithm>
#include <cctype>
#include <stdexcept>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ttt {
namespace {

std::string doc_comment(const char* about, std::string_view indent = "") {
  return about != nullptr ? fmt::format("{}/** {} */\n", indent, about) : "";
}

/// The name of an enum's list of values: FIRST_MOVES for FirstMove.
std::string list_name(const std::string& type_name) {
  std::string name;
  for (const char letter : type_name) {
    if (!name.empty() && std::isupper(letter) != 0) name += '_';
    name += static_cast<char>(std::toupper(letter));
  }
  return name + (name.ends_with('S') ? "ES" : "S");
}

}  // namespace

std::map<std::string, std::string> TypeScriptPrinter::modules() const {
  std::map<std::string, std::string> texts;
  for (const auto& [name, module] : modules_) {
    std::string text =
        "// Generated from src/protocol by `./run protocol`. Do not edit.\n"
        "// biome-ignore-all format: generated\n";
    for (const auto& [from, names] : module.imports) {
      text += fmt::format("\nimport type {{ {} }} from \"./{}\";\n", fmt::join(names, ", "), from);
    }
    texts[name] = text + module.declarations;
  }
  return texts;
}

void TypeScriptPrinter::add_list(const std::string& name, const char* about,
                                 const std::vector<std::string>& items, const char* item_type) {
  declare(name, about,
          fmt::format("export const {}: readonly {}[] = [\"{}\"];", name, item_type,
                      fmt::join(items, "\", \"")));
}

std::string TypeScriptPrinter::array_of(const std::string& item) {
  return item.ends_with(" | null") ? '(' + item + ")[]" : item + "[]";
}

std::string TypeScriptPrinter::object(const std::vector<Field>& fields) {
  if (fields.empty()) return "Record<string, never>";
  std::vector<std::string> members;
  members.reserve(fields.size());
  for (const Field& field : fields) members.push_back(field.key + ": " + field.type);
  return fmt::format("{{ {} }}", fmt::join(members, "; "));
}

std::string TypeScriptPrinter::interface(const std::string& name,
                                         const std::vector<Field>& fields) {
  std::string text = fmt::format("export interface {} {{\n", name);
  for (const Field& field : fields) {
    text += fmt::format("{}  {}: {};\n", doc_comment(field.about, "  "), field.key, field.type);
  }
  return text + '}';
}

std::string TypeScriptPrinter::enumeration(const std::string& name,
                                           const std::vector<std::string_view>& spellings) {
  std::vector<std::string_view> distinct;
  for (const std::string_view spelling : spellings) {
    if (std::ranges::count(distinct, spelling) == 0) distinct.push_back(spelling);
  }
  return fmt::format(
      "export type {0} = (typeof {1})[number];\nexport const {1} = [\"{2}\"] as const;", name,
      list_name(name), fmt::join(distinct, "\", \""));
}

std::string TypeScriptPrinter::union_of(const std::string& name,
                                        const std::vector<std::string>& types) {
  return fmt::format("export type {} =\n  | {};", name, fmt::join(types, "\n  | "));
}

std::string TypeScriptPrinter::declare(const std::string& name, const char* about,
                                       const std::string& source) {
  if (!module_by_name_.try_emplace(name, current_module_).second) {
    throw std::logic_error("two types have the name " + name);
  }
  modules_[current_module_].declarations += '\n' + doc_comment(about) + source + '\n';
  return name;
}

std::string TypeScriptPrinter::use(const std::string& name) {
  const std::string& module = module_by_name_.at(name);
  if (module != current_module_) modules_[current_module_].imports[module].insert(name);
  return name;
}

std::string TypeScriptPrinter::alias(const std::string& name, const char* target,
                                     const char* about) {
  if (module_by_name_.contains(name)) return use(name);
  return declare(name, about, fmt::format("export type {} = {};", name, target));
}

}  // namespace ttt
