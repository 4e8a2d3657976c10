#pragma once

#include "editor/widgets/forms/field_editor.h"

#include <functional>
#include <memory>
#include <vector>

class QMenu;
class QVBoxLayout;

namespace wend {

class Chip;
class DragHandle;
class Pager;

/// What the editors of lists share: a row for each element on the page, with moving, copying and adding.
class ListEditor : public FieldEditor {
public:
    ListEditor(Workspace& workspace, const Address& address, const model::Field& field, std::size_t pageSize);

    bool coversChildren() const override { return true; }
    void refresh() override;
    void turnTo(const Address& inner) override;

protected:
    virtual QWidget* makeRow(const Address& child) = 0;
    virtual void add() = 0;

    std::size_t count() const { return element() ? field_.count(*element()) : 0; }
    DragHandle* makeGrip(const Address& child);
    /// Turns to its page. The list must not be empty.
    QWidget& lastRow();

    /// Each brings a part of a row up to date.
    std::vector<std::function<void()>> refreshers_;
    Chip* add_;

private:
    /// A row's layout follows from its table, so rows need making anew only when this differs.
    struct Shown {
        std::size_t first = 0;
        bool hasMore = false;
        std::vector<const model::Table*> tables;

        bool operator==(const Shown&) const = default;
    };

    void turnToRow(std::size_t index);
    void fillRowMenu(QMenu& menu, const Address& child);
    /// What the clipboard holds, if it fits in this list.
    std::shared_ptr<model::Element> copied() const;
    void insert(std::size_t index, const model::Element& copy);
    /// It shows while the clipboard holds something for this list.
    Chip* makePasteButton();

    Pager* pager_;
    QVBoxLayout* rows_;
    Shown shown_;
};

} // namespace wend
