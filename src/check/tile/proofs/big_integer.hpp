// Counts of tilings, and the weight of many copies of a piece, can pass 128 bits.
#pragma once

#include <boost/multiprecision/cpp_int.hpp>

namespace qipan::check {

using BigInteger = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                                 boost::multiprecision::et_off>;

}  // namespace qipan::check
