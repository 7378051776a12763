// Ways to put a public declaration on record. One that goes, or changes its type, no longer
// compiles here or no longer links; one that is added troubles nothing.
#pragma once

#include <gtest/gtest.h>

#include <bit>
#include <concepts>
#include <cstddef>
#include <initializer_list>
#include <tuple>
#include <type_traits>
#include <typeinfo>
#include <utility>

namespace qipan::surface {

template <class Signature>
struct ParametersOf;
template <class Result, class... Parameters>
struct ParametersOf<Result(Parameters...)> {
  using Types = std::tuple<Parameters...>;
};
template <class Result, class... Parameters>
struct ParametersOf<Result(Parameters...) const> : ParametersOf<Result(Parameters...)> {};

template <class Call, class Types, std::size_t... Index>
constexpr bool takes(std::index_sequence<Index...> /*places*/) {
  return std::is_invocable_v<Call, std::tuple_element_t<Index, Types>...>;
}

template <class Signature, std::size_t Needed, class Call, class Address>
void callable(Address address) {
  using Types = typename ParametersOf<Signature>::Types;
  static_assert(takes<Call, Types>(std::make_index_sequence<Needed>()), "a default is gone");
  [[maybe_unused]] const volatile Address must_link = address;
}

template <class Signature, std::size_t Needed, class Call>
void function(Signature* address, Call /*call*/) {
  callable<Signature, Needed, Call>(address);
}

template <class Class, class Signature, std::size_t Needed, class Call>
void method(Signature Class::*address, Call /*call*/) {
  callable<Signature, Needed, Call>(address);
}

template <class Type>
struct Field {
  std::ptrdiff_t offset;
};

template <class Type, class Struct>
Field<Type> field(Type Struct::*member) {
  return {std::bit_cast<std::ptrdiff_t>(member)};
}

inline void expect_adjacent(const char* name, std::size_t& end, std::ptrdiff_t& last,
                            std::ptrdiff_t offset, std::size_t size, std::size_t alignment) {
  const auto start = static_cast<std::size_t>(offset);
  EXPECT_TRUE(offset > last && start < end + alignment) << name << " has its fields in a new order";
  last = offset;
  end = start + size;
}

/// Callers fill structs by position, so these stay the first fields, in this order.
template <class Struct, class Base = void, class... Types>
void fields(Field<Types>... each) {
  std::size_t end = 0;
  if constexpr (std::is_void_v<Base>) {
    static_assert(requires { Struct{std::declval<Types>()...}; });
  } else {
    static_assert(std::derived_from<Struct, Base>);
    static_assert(requires { Struct{std::declval<Base>(), std::declval<Types>()...}; });
    end = sizeof(Base);
  }
  std::ptrdiff_t last = -1;
  (expect_adjacent(typeid(Struct).name(), end, last, each.offset, sizeof(Types), alignof(Types)),
   ...);
}

/// These count from 0.
template <class Enum>
void enumerators(std::initializer_list<Enum> all) {
  int expected = 0;
  for (const Enum each : all) EXPECT_EQ(static_cast<int>(each), expected++) << typeid(Enum).name();
}

}  // namespace qipan::surface

// `needed` parameters have no default; the signature comes last.
#define FUNCTION(name, needed, ...) \
  function<__VA_ARGS__, needed>(    \
      name, [](auto&&... all) -> decltype(void(name(std::forward<decltype(all)>(all)...))) {})
#define METHOD(Class, name, needed, ...)  \
  method<Class, __VA_ARGS__, needed>(     \
      &Class::name,                       \
      [](auto&&... all) -> decltype(void( \
                            std::declval<Class&>().name(std::forward<decltype(all)>(all)...))) {})
