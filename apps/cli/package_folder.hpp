// Tests and packages in a used folder: only what qipan wrote, and nobody has changed, may be
// replaced or removed.
//
// Kattis and Luogu allow no stray file, so the record of what qipan wrote is a comment at the end
// of the package's checker. Tests alone get a hidden file.
#pragma once

#include <string>
#include <vector>

#include "qipan/judge.hpp"

namespace qipan::cli {

/// By its extension, in either case.
bool is_test_file(const std::string& path);

/// Writes `files` and their record, and removes the recorded tests that are no longer wanted.
/// Throws `Error` first for a file of the user's that would be replaced, or be taken for a test.
void write_package(const std::string& folder, std::vector<PackageFile> files,
                   const std::vector<std::string>& inputs);

}  // namespace qipan::cli
