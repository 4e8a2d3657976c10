#pragma once

#include "runtime/base/input_error.h"
#include "runtime/base/json.h"

namespace wend {

/// As parseJson, but gives nothing for a mistake. It is here for programs written against the first release.
inline std::optional<Json> parseEverydayJson(std::string_view text) {
    try {
        return parseJson(text);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

} // namespace wend
