// Keeps outputs off inputs, and writes files that belong together.
#pragma once

#include <string>
#include <vector>

#include "qipan/judge.hpp"

namespace qipan::cli {

/// Throws `Error` if writing `output` would replace one of `inputs`, which need not exist yet.
void require_other_files(const std::string& output, const std::vector<std::string>& inputs);

/// What a folder holds, down to `depth` folders below it, less what is hidden.
std::vector<std::string> files_in(const std::string& folder, int depth);

/// No old file is replaced until the new ones are whole, so that a full disk or Ctrl-C does not
/// leave new tests with old answers. None may be one of `inputs`.
void write_folder(const std::string& folder, const std::vector<PackageFile>& files,
                  const std::vector<std::string>& inputs);

}  // namespace qipan::cli
