// Files of the project that embed.cmake builds into the library.
#pragma once

#include <string_view>
#include <vector>

namespace qipan::judge {

struct Embedded {
  std::string_view name;  ///< Without its folder and extension.
  std::string_view text;
};

std::vector<Embedded> preset_files();
/// All of src/check/kernel and src/judge/exported.
std::vector<Embedded> kernel_files();

}  // namespace qipan::judge
