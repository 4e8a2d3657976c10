#pragma once

#include "editor/export/book/sections/sections.h"

namespace wend::book {

/// Where sections differ only in how they begin, and the rest is long or has a picture, the rest is printed once. The
/// beginnings then lead there by a way with no label.
void shareLongTails(std::vector<Section>& sections);

} // namespace wend::book
