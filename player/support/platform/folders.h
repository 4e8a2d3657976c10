#pragma once

#include <QString>

namespace wend::platform {

/// A file or a folder that comes with Wend, such as "fonts" or "web-kit". It need not exist.
QString sharedPath(const QString& name);
/// Where programs keep this user's data. XDG_DATA_HOME moves it on every system.
QString userDataFolder();

} // namespace wend::platform
