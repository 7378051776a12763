// A value that knows its type. Options come in as these, and the fields of results go out as them.
#pragma once

#include <concepts>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "qipan/board.hpp"

namespace qipan {

class Data {
 public:
  __extension__ using Integer = __int128;
  using List = std::vector<Data>;
  using Record = std::vector<std::pair<std::string, Data>>;
  using Said = std::shared_ptr<const Message>;
  struct Bytes {
    std::string bytes;
  };

  Data();
  template <std::integral Whole>
  Data(Whole number) : Data(static_cast<Integer>(number)) {}
  Data(Number number) : Data(static_cast<Integer>(number)) {}
  Data(const char* text) : Data(std::string(text)) {}
  Data(std::string_view text) : Data(std::string(text)) {}
  Data(bool truth);
  Data(Integer number);
  Data(double number);
  Data(std::string text);
  Data(const Message& message);
  Data(Cell cell);
  Data(Bytes bytes);
  Data(List list);
  Data(Record record);
  // Not inline, since each would be a switch over all the kinds.
  Data(const Data& other);
  Data(Data&& other) noexcept;
  Data& operator=(const Data& other);
  Data& operator=(Data&& other) noexcept;
  ~Data();

  bool is_null() const { return value_.index() == 0; }
  /// Null if it is of another kind.
  template <class Kind>
  const Kind* as() const {
    return std::get_if<Kind>(&value_);
  }
  /// Throws if it is of another kind.
  template <class Kind>
  const Kind& get() const {
    return std::get<Kind>(value_);
  }
  /// A record's entry, or null data.
  const Data& operator[](std::string_view key) const;
  /// As a person would type it, with `separator` between the items of a list.
  std::string spelled(char separator = ',') const;

 private:
  std::variant<std::monostate, bool, Integer, double, std::string, Said, Cell, Bytes, List, Record>
      value_;
};

}  // namespace qipan
