#include "request/request.hpp"

#include <filesystem>
#include <limits>

#include "qipan/encoding.hpp"

namespace qipan::request {

Request::Request(Arguments arguments)
    : arguments_(std::move(arguments)),
      reading_{arguments_.get("--encoding", parse_encoding).value_or(""),
               arguments_.get("--hidden-rows", parse_hidden_rows).value_or(HiddenRows::Refuse)} {}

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
  input->set_reading(reading_);
  return input;
}

std::optional<std::uint64_t> given_seed(const Arguments& arguments) {
  return arguments.number("--seed", 0, std::numeric_limits<std::uint64_t>::max());
}

}  // namespace qipan::request
