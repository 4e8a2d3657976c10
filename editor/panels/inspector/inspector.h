#pragma once

#include "editor/document/workspace.h"

#include <QScrollArea>

class QVBoxLayout;

namespace wend {

/// The form of what is selected. Both exits of a two-way line are shown, one above the other.
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    explicit Inspector(Workspace& workspace);

private:
    void follow();
    void addForm(const Address& address);
    QString captionOf(const Address& address) const;
    QLayout* heading(const Address& address);
    QWidget* menuButton(const Address& address);
    void focusField(const FieldAddress& field);

    Workspace& workspace_;
    QVBoxLayout* column_;
};

} // namespace wend
