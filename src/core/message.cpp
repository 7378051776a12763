#include <algorithm>

#include "messages/wording.hpp"

namespace qipan {

Message::Message() noexcept = default;
Message::Message(std::string in_english, std::string in_chinese) noexcept
    : english(std::move(in_english)), chinese(std::move(in_chinese)) {}
Message::Message(const Message& other) = default;
Message::Message(Message&& other) noexcept = default;
Message& Message::operator=(const Message& other) = default;
Message& Message::operator=(Message&& other) noexcept = default;
Message::~Message() = default;

bool Message::operator==(const Message& other) const {
  return english == other.english && chinese == other.chinese;
}

std::vector<Remedy> Message::remedies() const {
  std::vector<Remedy> all;
  if (!wording) return all;
  for (const Wording::Part& part : wording->parts[0]) {
    if (part.advice == 0 || part.named.option.empty()) continue;
    // An option is often named once by itself, and again with an example.
    std::erase(all, Remedy{part.named.option});
    all.push_back(part.named);
  }
  return all;
}

Error::Error(Message message) : std::runtime_error(message.english), message_(std::move(message)) {}

}  // namespace qipan
