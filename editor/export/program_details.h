#pragma once

#include "editor/export/program_resources.h"

class QImage;

/// What Windows shows of a program before it runs.
namespace wend::pe {

/// Replaces every icon with the whole of the picture, at each size that Windows asks for.
void setIcon(Resources& resources, const QImage& picture);

struct Details {
    QString title;
    QString author;
    QString version;
    QString fileName;
};
/// For the file's tooltip and its properties, and for the taskbar.
void setDetails(Resources& resources, const Details& details);

} // namespace wend::pe
