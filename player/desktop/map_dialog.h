#pragma once

#include "runtime/play/session.h"

class QWidget;

namespace wend {

/// Opens the map of found locations, with the present one in the middle.
void showMap(const Session& session, QWidget* parent);

} // namespace wend
