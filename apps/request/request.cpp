#include "request/request.hpp"

#include <filesystem>
#include <limits>

#include "qipan/encoding.hpp"

namespace qipan::request {

bool Request::lacks_input(const std::string& name) const {
  std::error_code unknown;
  return name != "-" && !std::filesystem::exists(name, unknown) && !unknown;
}

std::optional<std::uint64_t> Request::input_size(const std::string& name) const {
  std::error_code unknown;
  const std::uint64_t size = std::filesystem::file_size(name, unknown);
  return unknown ? std::nullopt : std::optional(size);
}

std::unique_ptr<Input> Request::as_text(std::unique_ptr<Input> input) const {
  if (!arguments_.has("--encoding")) return input;
  return with_encoding(std::move(input), arguments_.text("--encoding"));
}

std::optional<std::uint64_t> given_seed(const Arguments& arguments) {
  return arguments.number("--seed", 0, std::numeric_limits<std::uint64_t>::max());
}

}  // namespace qipan::request
