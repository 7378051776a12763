// The one way from WebAssembly to the page's worker. web/src/engine/services/ answers.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace qipan::browser {

/// The service's answer, or nothing if it has none.
std::optional<std::string> ask_host(std::string_view service, std::string_view subject = {},
                                    std::string_view bytes = {});

}  // namespace qipan::browser
