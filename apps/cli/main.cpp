// Runs one command, and turns however it ends into an exit code.

#include <new>

#include "checker_protocol.hpp"
#include "context.hpp"
#include "environment.hpp"
#include "help.hpp"
#include "messages/cli.hpp"
#include "messages/common.hpp"
#include "parser.hpp"

namespace qipan::cli {
namespace {

enum ExitCode { Answered = 0, ProvedNo = 1, BadInput = 2, WasStopped = 3 };

// A file of options may change `language`.
ExitCode run_words(std::span<const std::string> words, Language& language) {
  if (words.empty()) {
    print_error(help_text(commands().front(), language));
    return BadInput;
  }
  const Invocation call = parse(words);
  if (call.wants_help || call.wants_version) {
    FileOutput("-").write(call.wants_help ? help_text(*call.command, language)
                                          : "qipan " + std::string(version()) + '\n');
    return Answered;
  }
  request::Arguments arguments(call.command->verbs());
  arguments.set(call.stored, call.config);
  arguments.set(call.options);
  Context context(std::move(arguments), *call.command);
  language = context.language();
  const Status status = call.command->run(context);
  if (status == Status::Solved) return Answered;
  return status == Status::Impossible ? ProvedNo : WasStopped;
}

int run_and_report(std::span<const std::string> words) {
  Language language = choose_language(words);
  const auto fail = [&](ExitCode code, const Message& message) {
    print_error(message.in(language) + '\n');
    return code;
  };
  try {
    if (const std::optional<int> code = run_as_checker(words, language)) return *code;
    return run_words(words, language);
  } catch (const IoError& error) {
    if (error.cause() == std::errc::broken_pipe) return Answered;
    if (error.cause() == std::errc::interrupted)
      return fail(WasStopped, msg::stopped(msg::interrupted()));
    return fail(BadInput, msg::cli_error(error.message()));
  } catch (const Error& error) {
    return fail(BadInput, msg::cli_error(error.message()));
  } catch (const std::bad_alloc&) {
    return fail(WasStopped, msg::stopped(msg::no_memory()));
  } catch (const std::exception& error) {
    return fail(BadInput, msg::cli_error(msg::internal_error(error.what())));
  }
}

}  // namespace
}  // namespace qipan::cli

int main(int argc, char** argv) {
  qipan::cli::handle_signals();
  return qipan::cli::run_and_report(std::vector<std::string>(argv + 1, argv + argc));
}
