#include "checkpoint_file.hpp"

#include <array>
#include <filesystem>

#include "messages/checkpoint.hpp"
#include "messages/cli.hpp"

namespace qipan::cli {

Checkpoint checkpoint_file(Context& context) {
  Checkpoint checkpoint;
  if (!context.arguments().has("--checkpoint")) return checkpoint;
  const std::string path = checkpoint.name = context.arguments().text("--checkpoint");
  std::error_code unknown;
  if (std::filesystem::weakly_canonical(std::filesystem::absolute(path, unknown), unknown) ==
      std::filesystem::weakly_canonical(std::filesystem::absolute(context.output_path(), unknown),
                                        unknown)) {
    throw Error(msg::output_is_input(path));
  }
  // Opening it now finds a folder that cannot be written before any work is done.
  if (!FileOutput(path).is_replacing()) throw Error(msg::about(path, msg::not_a_checkpoint()));
  if (std::filesystem::exists(path, unknown)) {
    const std::unique_ptr<Input> file = context.open_input(path);
    std::array<char, std::size_t{1} << 16> buffer{};
    while (const std::size_t size = file->read(buffer)) {
      checkpoint.saved.append(buffer.data(), size);
      if (!checkpoint.saved.starts_with("qipan")) break;  // it will be refused, however large
    }
    if (!checkpoint.saved.empty()) context.log(msg::resuming(path));
  }
  checkpoint.save = [path](std::string_view bytes) {
    FileOutput file(path);
    file.write(bytes);
    file.commit();
  };
  return checkpoint;
}

}  // namespace qipan::cli
