#pragma once

#include "editor/document/edits/address.h"

class QMimeData;

/// Records dragged from one view of the open project to another.
namespace wend {

constexpr auto recordMimeType = "application/x-wend-records";

QMimeData* dragOfRecords(const std::vector<RecordKey>& keys);
/// None for any other drag, and for one from another editor, whose keys would mean nothing here.
std::vector<RecordKey> draggedRecords(const QMimeData& data);

} // namespace wend
