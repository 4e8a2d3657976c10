#pragma once

#include "player/support/sound/decoder.h"

namespace wend::sound {

/// MPEG audio, through LAME's decoder. Null unless several frames follow each other near the start of the file.
std::unique_ptr<Decoder> openMp3(const QString& file);

} // namespace wend::sound
