// `completion` and `manual`, whose output an installation stores.

#include "completion.hpp"
#include "context.hpp"
#include "manual.hpp"
#include "request/describe.hpp"

namespace qipan::cli {
namespace {

Status deliver_text(Context& context, const std::string& text) {
  return context.deliver([&](Output& output) {
    output.write(text);
    return Outcome{};
  });
}

// For scripts/tables, which makes the docs' lists of options and the page's types.
std::string tables_as_json(Language language) {
  Data::Record options;
  for (const Command& command : commands()) {
    Data::List rows;
    for (const Option* option :
         command.path.empty() ? request::common_options() : request::own_options(command.verbs())) {
      rows.push_back(describe_option(*option, language));
    }
    options.emplace_back(command.typed(), std::move(rows));
  }
  StringOutput text;
  io::Printer printer(text);
  io::JsonWriter json(printer, language);
  write_data(options, json.key("options"));
  write_data(request::describe_results(), json.key("results"));
  json.finish({});
  printer.flush();
  return text.text();
}

}  // namespace

Status run_completion(Context& context) {
  const std::string_view shell = context[opt::shell];
  if (shell == "bash") return deliver_text(context, bash_completion());
  return deliver_text(context,
                      (shell == "zsh" ? zsh_completion : fish_completion)(context.language()));
}

Status run_manual(Context& context) {
  const bool wants_tables = context.get(opt::format) == Format::Json;
  return deliver_text(context, (wants_tables ? tables_as_json : manual_page)(context.language()));
}

}  // namespace qipan::cli
