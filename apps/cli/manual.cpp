#include "manual.hpp"

#include "help.hpp"
#include "messages/cli_manual.hpp"

namespace qipan::cli {
namespace {

// Roff would set some of these as typographic marks, which a shell does not take when pasted.
std::string roff_line(std::string_view text) {
  std::string line = text.starts_with('.') ? "\\&" : "";
  for (const char c : text) {
    switch (c) {
      case '\\':
        line += "\\e";
        break;
      case '-':
        line += "\\-";
        break;
      case '\'':
        line += "\\(aq";
        break;
      case '^':
        line += "\\(ha";
        break;
      case '~':
        line += "\\(ti";
        break;
      default:
        line += c;
    }
    // Chinese has no spaces at which a line could break.
    for (const std::string_view mark : {"，", "、", "；", "。"}) {
      if (line.ends_with(mark)) line += "\\:";
    }
  }
  return line + '\n';
}

class ManualPage {
 public:
  explicit ManualPage(Language language) : language_(language) {}

  void markup(std::string_view request) { text_.append(request) += '\n'; }
  void line(std::string_view words) { text_ += roff_line(words); }
  void line(const msg::Phrase<>& phrase) { line(phrase().in(language_)); }
  void section(const msg::Phrase<>& title) { markup(".SH \"" + title().in(language_) + '"'); }

  void entry(std::string_view term, const Message& meaning) {
    markup(".TP\n.B");
    line(term);
    line(meaning.in(language_));
  }

  void entries(const std::vector<const Option*>& options) {
    for (const Option* option : options) entry(option->spelling, option->help());
  }

  void examples(const std::vector<std::string_view>& lines) {
    // Filled, since a line too long for the screen would otherwise be cut off.
    markup(".PP\n.RS 4\n.PD 0");
    for (const std::string_view command : lines) {
      markup(".IP $ 2");
      line(command);
    }
    markup(".PD\n.RE");
  }

  const std::string& text() const { return text_; }

 private:
  Language language_;
  std::string text_;
};

}  // namespace

std::string manual_page(Language language) {
  ManualPage page(language);
  page.markup(".TH QIPAN 1 \"\" \"qipan " + std::string(version()) + "\"\n.nh\n.ad l");
  page.section(msg::manual_name);
  page.line("qipan - " + msg::manual_summary().in(language));
  page.section(msg::manual_synopsis);
  page.markup(".nf");
  for (const Command& command : commands()) {
    if (command.run != nullptr) page.line(usage_line(command));
  }
  page.markup(".fi");
  page.section(msg::manual_description);
  page.line(msg::manual_purpose);
  page.markup(".PP");
  page.line(msg::manual_notation);
  page.section(msg::manual_options);
  page.line(msg::manual_common);
  page.entries(request::common_options());

  page.section(msg::manual_commands);
  for (const Command& command : commands()) {
    if (command.run == nullptr) continue;
    page.markup(".SS");
    page.line(usage_line(command));
    page.line(command.about.in(language));
    page.entries(request::own_options(command.verbs()));
    page.examples(command.examples);
  }

  page.section(msg::manual_exit_status);
  page.entry("0", msg::manual_answered());
  page.entry("1", msg::manual_proved_no());
  page.entry("2", msg::manual_bad_input());
  page.entry("3", msg::manual_stopped());
  page.section(msg::manual_environment);
  page.entry("LANGUAGE, LC_ALL, LC_MESSAGES, LANG", msg::manual_locale());
  page.entry("NO_COLOR", msg::manual_no_color());
  page.section(msg::manual_examples);
  page.examples(commands().front().examples);
  page.section(msg::manual_see_also);
  page.line(msg::manual_guides);
  return page.text();
}

}  // namespace qipan::cli
