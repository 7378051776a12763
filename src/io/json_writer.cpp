#include "io/json_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/utf8.hpp"
#include "io/words.hpp"

namespace qipan::io {

JsonWriter::JsonWriter(Printer& printer, Language language)
    : printer_(printer), language_(language) {
  open('{');
}

void JsonWriter::literal(std::string_view word) {
  if (std::exchange(needs_comma_, true)) printer_.write(", ");
  printer_.write(word);
}

JsonWriter& JsonWriter::key(std::string_view name) {
  value(name);
  printer_.write(": ");
  needs_comma_ = false;
  return *this;
}

void JsonWriter::open(char bracket) {
  literal({&bracket, 1});
  closers_ += bracket == '[' ? ']' : '}';
  needs_comma_ = false;
}

void JsonWriter::close() {
  printer_.write({&closers_.back(), 1});
  closers_.pop_back();
  needs_comma_ = true;
}

JsonWriter& JsonWriter::on_new_line() {
  printer_.write(std::exchange(needs_comma_, false) ? ",\n" : "\n");
  return *this;
}

void JsonWriter::value(std::string_view text) {
  const auto is_plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
  if (std::all_of(text.begin(), text.end(), is_plain)) {
    literal("\"");
    printer_.write(text);
    printer_.write("\"");
  } else {
    // Some characters past ASCII can drive a terminal too.
    const bool escapes_all = printable(text) != text;
    literal(
        nlohmann::json(text).dump(-1, ' ', escapes_all, nlohmann::json::error_handler_t::replace));
  }
}

void JsonWriter::value(Number number) { integer(false, number); }

void JsonWriter::integer(bool negative, Number magnitude) {
  const std::string digits = (negative ? "-" : "") + to_string(magnitude);
  if (magnitude >= kFirstQuotedNumber) {
    value(digits);
  } else {
    literal(digits);
  }
}

void JsonWriter::value(double number) { literal(fmt::format("{}", number)); }

void JsonWriter::value(Cell cell) {
  open('[');
  value(cell.row);
  value(cell.col);
  close();
}

void JsonWriter::finish(const Outcome& outcome) {
  while (closers_.size() > 1) close();
  field("status", word_of(outcome.status));
  if (!outcome.reason.empty()) field("reason", outcome.reason);
  if (!outcome.hint.empty()) field("hint", outcome.hint);
  close();
  printer_.line();
}

}  // namespace qipan::io
