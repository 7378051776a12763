#include "board/answers.hpp"

#include <algorithm>

#include "core/budget.hpp"
#include "core/utf8.hpp"
#include "messages/check.hpp"

namespace qipan {

void reject(std::string_view kind, const Message& message, std::uint64_t line,
            const std::vector<Cell>& cells) {
  throw Rejection{{std::string(kind), message, cells, {}, line}};
}

void reject_text(std::string_view text, std::uint64_t line) {
  reject("unreadable", msg::unexpected_text(excerpt(text)), line);
}

void require_figure(const char* key, std::optional<Number> claimed, Number actual,
                    std::uint64_t line) {
  if (claimed && *claimed != actual) {
    reject("wrong_figure", msg::wrong_figure(key, *claimed, actual), line);
  }
}

void reject_status(std::string_view status, std::uint64_t line) {
  reject("wrong_status", msg::status_contradicted(status), line);
}

void Claims::doubt(std::string_view claim, Message message) {
  constexpr std::size_t kMostNamed = 20;
  std::vector<Unverified>& doubts = verdict_.unverified;
  // A long listing could fill the verdict, so in the end each claim gets one last entry.
  if (doubts.size() >= kMostNamed) message = msg::more_of_the_kind();
  if (doubts.size() >= 2 * kMostNamed) claim = {};
  if (std::ranges::none_of(doubts, [&](const Unverified& named) {
        return named.claim == claim && named.message == message;
      })) {
    doubts.push_back({std::string(claim), std::move(message)});
  }
}

void Claims::give_up(std::string_view claim, const Message& reason) {
  doubt(claim, reason);
  throw Stopped{reason};
}

LabelNames::LabelNames() {
  add("x", kLetter);
  add("X", kLetter);
}

Label LabelNames::add(std::string_view name, Label flag) {
  if (const auto known = labels_.find(name); known != labels_.end()) return known->second;
  const Label label = flag | names_.size();
  labels_.emplace(names_.emplace_back(name), label);
  return label;
}

std::string LabelNames::name_of(Label label) const {
  if (label < kLongNumber) return std::to_string(label);
  if (label >= kMinusOne) return label == kBlank ? "." : "-1";
  return names_[static_cast<std::size_t>(label & (kLongNumber - 1))];
}

}  // namespace qipan
