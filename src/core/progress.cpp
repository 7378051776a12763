#include "core/progress.hpp"

#include <algorithm>
#include <memory>
#include <utility>

namespace qipan {

ProgressListener never_back(ProgressListener listener) {
  if (!listener) return {};
  struct Record {
    Progress told;
    bool has_fallen = false;
  };
  // Copies of the limits go to the stages of a call, and all must know what has been told.
  return
      [listener = std::move(listener), record = std::make_shared<Record>()](const Progress& now) {
        auto& [told, has_fallen] = *record;
        if (told.total > 0 && Number{now.done} * told.total < Number{told.done} * now.total) {
          has_fallen = true;
          told.total = 0;
        }
        if (now.total > 0 && !has_fallen) {
          told = {std::min(now.done, now.total), now.total};
        } else if (told.total == 0) {
          told.done = std::max(told.done, now.done);
        }
        listener(told);
      };
}

Limits without_progress(Limits limits) {
  if (limits.on_progress) {
    limits.on_progress = [listener = std::move(limits.on_progress)](const Progress&) {
      listener({});
    };
  }
  return limits;
}

}  // namespace qipan
