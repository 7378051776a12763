// For the rare file whose encoding the readers guess wrongly.
#pragma once

#include <memory>
#include <string>

#include "qipan/stream.hpp"

namespace qipan {

/// All of `input`, read as `encoding` (`GBK`, `Big5`, `Shift_JIS`, `CP1250`, or any other name that
/// iconv knows), in a form that every reader takes without guessing. A workbook is left as it is.
/// Bytes that the encoding lacks are an `Error` with their line.
StringInput read_as(Input& input, const std::string& encoding);

/// The same as a stream, for use on all the files of a job: one that has a byte-order mark, or is
/// unmistakably UTF-8, is left as it is too. An unknown encoding is an `Error` at once.
std::unique_ptr<Input> with_encoding(std::unique_ptr<Input> input, const std::string& encoding);

}  // namespace qipan
