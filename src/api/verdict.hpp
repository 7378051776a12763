// How every check ends.
#pragma once

#include <functional>

#include "core/budget.hpp"
#include "qipan/check.hpp"

namespace qipan::api {

/// Runs `examine`, and turns its `Rejection` or stop into the verdict.
Verdict judge(const Input& answer, const Limits& limits,
              const std::function<void(Verdict&, Budget&)>& examine);

}  // namespace qipan::api
