// The tables of options and fields as data, for what is made from them outside C++.
#pragma once

#include "request/options.hpp"

namespace qipan::request {

/// Its `name`, `spelling`, `help`, `choices`, whether it `repeats`, and its `python` and `page`
/// types.
Data describe_option(const Option& option, Language language);
/// Of a verb's function in Python.
bool is_keyword(const Option& option, Verbs verb);

/// For each field that is an attribute in Python: its `name`, `about` and `type`, and whether it is
/// `optional` or `streamed`. Without a kind, those that all results have.
Data describe_attributes(std::string_view kind);
/// The type of each kind's stored fields.
Data describe_results();

}  // namespace qipan::request
