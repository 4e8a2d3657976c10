#pragma once

#include "editor/import/common/draft/draft.h"
#include "editor/import/trizbort/map_file.h"

namespace wend::importing::trizbort {

void convertMap(const Map& map, Draft& draft);

} // namespace wend::importing::trizbort
