#include "checkpoint_file.hpp"

#include "folders.hpp"
#include "messages/checkpoint.hpp"
#include "request/common_flags.hpp"

namespace qipan::cli {

Checkpoint checkpoint_file(Context& context) {
  if (!context.arguments().has("--checkpoint")) return {};
  const std::string path = context.arguments().text("--checkpoint");
  require_other_files(context.output_path(), {path});
  Checkpoint checkpoint = request::checkpoint_at(path);
  if (!checkpoint.saved.empty()) context.log(msg::resuming(path));
  return checkpoint;
}

}  // namespace qipan::cli
