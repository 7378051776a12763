#include "request/describe.hpp"

#include "request/answer.hpp"

namespace qipan::request {

Data describe_option(const Option& option, Language language) {
  const AnyType& type = option.type;
  Data::List choices;
  for (const std::string_view word : type.choices) {
    if (!word.empty()) choices.emplace_back(word);
  }
  return Data::Record{{"name", option.name},
                      {"spelling", option.spelling},
                      {"help", option.help().in(language)},
                      {"choices", std::move(choices)},
                      {"repeats", type.repeats},
                      {"python", type.python},
                      {"page", type.page}};
}

bool is_keyword(const Option& option, Verbs verb) {
  return option.is(verb) && (verb == verb::Write || !option.is(verb::Terminal));
}

Data describe_attributes(std::string_view kind) {
  Outcome outcome;
  Result result = blank_result(kind.empty() ? kResultKinds.front() : kind);
  Data::List attributes;
  for (const Field& field : kind.empty() ? fields_of(outcome) : fields_in(result)) {
    if (field.about.empty()) continue;
    attributes.emplace_back(Data::Record{{"name", field.name},
                                         {"about", field.about},
                                         {"type", field.type()},
                                         {"optional", field.is_present.has_value()},
                                         {"streamed", field.stream != nullptr}});
  }
  return attributes;
}

Data describe_results() {
  Data::Record types;
  for (const std::string_view kind : kResultKinds) {
    Result result = blank_result(kind);
    types.emplace_back(kind, record_type(fields_in(result)));
  }
  return types;
}

}  // namespace qipan::request
