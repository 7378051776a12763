// Keeps the tests of an earlier package out of a new one in the same folder.
//
// Kattis and Luogu allow no stray file, so the record of what qipan wrote is a comment at the end
// of the package's checker.
#pragma once

#include <string>
#include <vector>

#include "qipan/judge.hpp"

namespace qipan::cli {

/// By its extension, in either case.
bool is_test_file(const std::string& path);

/// Adds the record to the checker, if `files` have one.
void record_tests(std::vector<PackageFile>& files);

/// The recorded tests in `folder` that are unchanged, and that neither `files` nor `inputs` have.
/// Without a record, throws `Error` for a file that is named as ours are, and would lie among them.
std::vector<std::string> stale_tests(const std::string& folder,
                                     const std::vector<PackageFile>& files,
                                     const std::vector<std::string>& inputs);

}  // namespace qipan::cli
