#pragma once

#include "editor/importers/draft/draft.h"
#include "editor/importers/trizbort/map_file.h"

namespace wend::importing::trizbort {

void convertMap(const Map& map, Draft& draft);

} // namespace wend::importing::trizbort
