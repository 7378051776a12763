#include "checkpoint_file.hpp"

#include <filesystem>

#include "messages/checkpoint.hpp"
#include "messages/cli.hpp"
#include "request/common_flags.hpp"

namespace qipan::cli {

Checkpoint checkpoint_file(Context& context) {
  if (!context.arguments().has("--checkpoint")) return {};
  const std::string path = context.arguments().text("--checkpoint");
  std::error_code unknown;
  if (std::filesystem::weakly_canonical(std::filesystem::absolute(path, unknown), unknown) ==
      std::filesystem::weakly_canonical(std::filesystem::absolute(context.output_path(), unknown),
                                        unknown)) {
    throw Error(msg::output_is_input(path));
  }
  Checkpoint checkpoint = request::checkpoint_at(path);
  if (!checkpoint.saved.empty()) context.log(msg::resuming(path));
  return checkpoint;
}

}  // namespace qipan::cli
