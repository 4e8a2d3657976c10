#pragma once

#include "editor/import/common/draft/draft.h"
#include "editor/import/trizbort/map_file.h"

namespace wend::importing::trizbort {

/// Rooms become locations, lines exits and objects entities. What has no counterpart goes in the draft's report.
void convertMap(const Map& map, Draft& draft);

} // namespace wend::importing::trizbort
