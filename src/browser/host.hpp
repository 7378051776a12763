// The one way from WebAssembly to the page's worker. web/src/engine/services/ answers.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

// web/engine/host.js defines these. The first returns the answer's size, or -1.
extern "C" int qipan_ask(const char* service, std::size_t service_size, const char* subject,
                         std::size_t subject_size, const char* bytes, std::size_t size);
extern "C" void qipan_copy_answer(char* target);

namespace qipan::browser {

/// The service's answer, or nothing if it has none.
inline std::optional<std::string> ask_host(std::string_view service, std::string_view subject = {},
                                           std::string_view bytes = {}) {
  const int size = qipan_ask(service.data(), service.size(), subject.data(), subject.size(),
                             bytes.data(), bytes.size());
  if (size < 0) return std::nullopt;
  std::string answer(static_cast<std::size_t>(size), '\0');
  qipan_copy_answer(answer.data());
  return answer;
}

}  // namespace qipan::browser
