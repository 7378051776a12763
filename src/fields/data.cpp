#include "fields/data.hpp"

#include <array>
#include <charconv>

namespace qipan {

Data::Data() = default;
Data::Data(bool truth) : value_(truth) {}
Data::Data(Integer number) : value_(std::in_place_type<Integer>, number) {}
Data::Data(double number) : value_(number) {}
Data::Data(std::string text) : value_(std::move(text)) {}
Data::Data(const Message& message) : value_(std::make_shared<const Message>(message)) {}
Data::Data(Cell cell) : value_(cell) {}
Data::Data(Bytes bytes) : value_(std::move(bytes)) {}
Data::Data(List list) : value_(std::move(list)) {}
Data::Data(Record record) : value_(std::move(record)) {}
Data::Data(const Data& other) = default;
Data::Data(Data&& other) noexcept = default;
Data& Data::operator=(const Data& other) = default;
Data& Data::operator=(Data&& other) noexcept = default;
Data::~Data() = default;

const Data& Data::operator[](std::string_view key) const {
  static const Data none;
  if (const auto* record = as<Record>()) {
    for (const auto& [name, value] : *record) {
      if (name == key) return value;
    }
  }
  return none;
}

std::string Data::spelled(char separator) const {
  if (const auto* text = as<std::string>()) return *text;
  if (const auto* truth = as<bool>()) return *truth ? "true" : "false";
  if (const auto* number = as<Integer>()) {
    const auto bits = static_cast<Number>(*number);
    return *number < 0 ? '-' + to_string(0 - bits) : to_string(bits);
  }
  if (const auto* number = as<double>()) {
    // With no exponent, as the octal code 0.00007 needs.
    std::array<char, 400> digits{};
    char* const last = digits.data() + digits.size();
    const std::string text(
        digits.data(), std::to_chars(digits.data(), last, *number, std::chars_format::fixed).ptr);
    return text.find_first_of(".n") == std::string::npos ? text + ".0" : text;
  }
  const auto* list = as<List>();
  if (list == nullptr) return "{...}";
  std::string text;
  for (const Data& item : *list) {
    if (&item != list->data()) text += separator;
    text += item.as<List>() != nullptr ? '[' + item.spelled() + ']' : item.spelled();
  }
  return text;
}

}  // namespace qipan
