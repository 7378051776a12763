// A message in pieces, for front ends that name options in words of their own.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "qipan/basics.hpp"

namespace qipan {

struct Wording {
  struct Part {
    std::string text;  ///< As the command line prints it.
    Remedy named{};    ///< Has no option for plain words.
    int advice = 0;    ///< Parts that share a number above 0 may be left out together.
  };

  std::array<std::vector<Part>, 2> parts;  ///< By language.
};

namespace msg {

/// A pattern as it is printed, but with its placeholders.
std::string without_marks(std::string_view pattern);

}  // namespace msg
}  // namespace qipan
