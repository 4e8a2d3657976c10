#pragma once

#include "editor/document/workspace.h"
#include "editor/widgets/sentences/picker.h"

#include <functional>
#include <memory>

namespace wend {

/// Stores a picked id. It runs inside the edit that makes a new element, so both are one undo step.
using StorePick = std::function<void(Edit&, const std::string& id)>;

/// Makes the rows of a picker that all store their id in the same way. A row may outlive its maker.
class PickMaker {
public:
    PickMaker(Workspace& workspace, StorePick store);

    Pick existing(const QString& label, const QString& detail, Tone tone, const std::string& id) const;
    /// An id or a keyword, shown as sentences show it.
    Pick word(const std::string& id, const QString& detail = {}) const;
    /// A record that is added when it is picked. `value` is a variable's first, or whether an entity or a kind can be
    /// taken.
    Pick created(model::Collection collection, const QString& name, const QString& sort = {},
                 const Json& value = {}) const;
    /// Leaves out the record `outside` and all that is within it.
    void addRecords(Picks& picks, model::Collection collection, RecordKey outside = noRecord) const;

private:
    Pick made(const QString& label, const QString& detail, Tone tone, std::function<std::string(Edit&)> make) const;

    Workspace* workspace_;
    std::shared_ptr<StorePick> store_;
};

} // namespace wend
