// Who a row of a roster, or an entry of a saved plan, is.
#pragma once

#include "qipan/exam.hpp"

namespace qipan {

struct Identity {
  std::string id;    ///< The whole name where the roster has no ids.
  std::string name;  ///< Empty where it has no names.
};

/// Of one value for each of the roster's columns.
Identity identify(const Roster& roster, std::span<const std::string> values);
/// By the roster's columns. Each part is empty if the entry lacks one of its columns.
Identity identify(const Roster& roster, const SavedSeat& entry);

/// The headings of the columns that tell people apart, for a message.
std::string id_heading(const Roster& roster);

/// `message`, after the file and line of a person.
Message at_person(const Roster& roster, std::size_t person, const Message& message);

}  // namespace qipan
