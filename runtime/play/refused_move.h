#pragma once

#include "runtime/base/input_error.h"

namespace wend {

/// The move that was asked for is locked, or is not on offer.
class RefusedMove : public InputError {
public:
    using InputError::InputError;
};

} // namespace wend
