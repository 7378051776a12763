// `--config`: options from a TOML file.
#pragma once

#include <string>

#include "fields/data.hpp"

namespace qipan::request {

/// The options that the file has for a command such as `game analyze`, with paths as they are from
/// here. Throws `Error`, naming the line, for a mistake in any of its tables.
Data::Record read_config(const std::string& path, std::string_view command,
                         const std::string& encoding);

}  // namespace qipan::request
