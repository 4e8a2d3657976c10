#pragma once

#include <QString>

#include <functional>
#include <string>

namespace wend {

/// An id made from a name, or from `fallback` where the name has no letters, that `isTaken` does not refuse.
std::string idFrom(const QString& name, std::string_view fallback,
                   const std::function<bool(const std::string&)>& isTaken = {});

} // namespace wend
