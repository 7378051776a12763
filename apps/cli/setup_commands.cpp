// `completion` and `manual`, whose output an installation stores.

#include "completion.hpp"
#include "context.hpp"
#include "manual.hpp"
#include "messages/cli_manual.hpp"

namespace qipan::cli {
namespace {

Status deliver_text(Context& context, const std::string& text) {
  return context.deliver([&](Output& output) {
    output.write(text);
    return Outcome{};
  });
}

Status run_completion(Context& context) {
  const std::string shell = context.arguments().text("SHELL");
  const Language language = context.options().language;
  if (shell == "bash") return deliver_text(context, bash_completion(root_command()));
  if (shell == "zsh") return deliver_text(context, zsh_completion(root_command(), language));
  if (shell == "fish") return deliver_text(context, fish_completion(root_command(), language));
  throw Error(msg::not_a_choice(shell, "bash, zsh, fish"));
}

Status run_manual(Context& context) {
  return deliver_text(context, manual_page(root_command(), context.options().language));
}

}  // namespace

Command completion_command() {
  return {.name = "completion",
          .about = msg::about_completion,
          .parameters = {{"SHELL", "", msg::help_shell, true}},
          .examples = {"source <(qipan completion bash)", "qipan completion zsh -o _qipan",
                       "qipan completion fish --lang zh -o qipan.fish"},
          .run = run_completion,
          .has_own_format = true};
}

Command manual_command() {
  return {.name = "manual",
          .about = msg::about_manual,
          .examples = {"qipan manual | man -l -", "qipan manual --lang zh -o qipan.1"},
          .run = run_manual,
          .has_own_format = true};
}

}  // namespace qipan::cli
