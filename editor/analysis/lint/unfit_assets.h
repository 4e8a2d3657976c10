#pragma once

#include "editor/analysis/lint/check.h"

namespace wend {

/// A warning if some player cannot show or play `file` as the others do. It is judged by its content, from its headers,
/// and only once until it changes.
std::optional<Problem> findUnfitAsset(const AssetUse& use, const QString& file);

} // namespace wend
