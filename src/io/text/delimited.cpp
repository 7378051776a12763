#include "io/text/delimited.hpp"

namespace qipan::io {

std::optional<std::string_view> declared_separator(std::string_view line) {
  constexpr std::string_view kKey = "sep=";
  if (line.starts_with('"')) line.remove_prefix(1);
  if (lower_case(line.substr(0, kKey.size())) != kKey) return std::nullopt;
  line.remove_prefix(kKey.size());
  // Trimming takes a tab away.
  const std::string_view separator = line.empty() ? "\t" : first_character(line);
  if (!has_only(line, "\",;\t " + std::string(separator))) return std::nullopt;
  return separator;
}

std::string_view trim_cell(std::string_view text) {
  // Text that is copied from a phone comes between marks of its direction.
  constexpr std::array<std::string_view, 11> kBlanks{
      "\u00A0", "\u3000", "\u200B",       "\uFEFF",       "\u2009",      "\u202F",
      "\u2003", "\u200E", "\xE2\x80\xAA", "\xE2\x80\xAC", "\xE2\x80\xAD"};  // NOLINT(misc-misleading-bidirectional)
  for (std::size_t before = 0; before != text.size();) {
    before = text.size();
    text = trim(text);
    if (text.empty() || ((text.front() | text.back()) & 0x80) == 0) break;
    for (const std::string_view blank : kBlanks) {
      if (text.starts_with(blank)) text.remove_prefix(blank.size());
      if (text.ends_with(blank)) text.remove_suffix(blank.size());
    }
  }
  return text;
}

FieldScanner::Field FieldScanner::next() {
  Field field{.text = {}, .line = line_};
  take_quoted(field);
  if (!field.is_quoted) {
    field.text = rest_.substr(0, end_of_field(0));
    rest_.remove_prefix(field.text.size());
  }
  field.ends_row = rest_.empty() || rest_.front() == '\n';
  if (field.ends_row) ++line_;
  rest_.remove_prefix(std::min(rest_.size(), field.ends_row ? 1 : separator_.size()));
  return field;
}

std::size_t FieldScanner::end_of_field(std::size_t at) const {
  const auto is_separator = [&] {
    return !separator_.empty() && rest_[at] == separator_.front() &&
           rest_.substr(at).starts_with(separator_);
  };
  while (at < rest_.size() && rest_[at] != '\n' && !is_separator()) ++at;
  return at;
}

// A cell that only starts with a quotation, as in `"Bo" Li`, is left to be read as it stands.
void FieldScanner::take_quoted(Field& field) {
  const std::size_t open = rest_.find_first_not_of(' ');
  if (open == kAbsent || rest_[open] != '"') return;
  std::size_t close = rest_.find('"', open + 1);
  while (close != kAbsent && rest_.substr(close + 1).starts_with('"')) {
    close = rest_.find('"', close + 2);
  }
  field.has_open_quote = close == kAbsent;
  if (field.has_open_quote) return;
  const std::string_view text = rest_.substr(open + 1, close - open - 1);
  const std::size_t end = end_of_field(close + 1);
  const auto breaks = std::ranges::count(text, '\n');
  // Two ditto marks, each alone in its cell, would swallow all that is between them.
  const bool are_dittos = breaks > 0 && !separator_.empty() && text.ends_with(separator_) &&
                          (text.starts_with('\n') || text.starts_with(separator_));
  field.is_quoted = !are_dittos && trim_cell(rest_.substr(close + 1, end - close - 1)).empty();
  field.has_open_quote = !field.is_quoted && breaks > 0;
  if (!field.is_quoted) return;
  line_ += static_cast<std::uint32_t>(breaks);
  field.text = text;
  rest_.remove_prefix(end);
}

std::vector<std::string_view> split_fields(std::string_view line, std::string_view separator) {
  std::vector<std::string_view> fields;
  for (FieldScanner scanner(line, separator); !scanner.at_end();) {
    fields.push_back(trim(scanner.next().text));
  }
  return fields;
}

}  // namespace qipan::io
