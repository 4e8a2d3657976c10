#pragma once

#include <stdexcept>

namespace wend {

/// A file or a line that cannot be used. The message names the place and the cause, for the person who wrote it.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace wend
