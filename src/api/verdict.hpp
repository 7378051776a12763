// What all checks share: how they end, and the keys of their JSON.
#pragma once

#include <functional>

#include "core/budget.hpp"
#include "io/json_writer.hpp"
#include "qipan/check.hpp"

namespace qipan::api {

/// Runs `examine`, and turns its `Rejection` or stop into the verdict.
Verdict judge(const Input& answer, const Limits& limits,
              const std::function<void(Verdict&, Budget&)>& examine);

/// The keys `valid` and `fault`.
void write_validity(const Verdict& verdict, io::JsonWriter& json);

}  // namespace qipan::api
