#pragma once

#include "editor/document/workspace.h"
#include "editor/panels/manuscript/manuscript_rows.h"

#include <QWidget>

namespace wend {

class ScriptBox;

/// One row of the manuscript while it is in sight: a box for its text, with the caption and the destination painted
/// around it. It sets its own height.
class RowWidget : public QWidget {
    Q_OBJECT

public:
    RowWidget(Workspace& workspace, const ManuscriptRow& row, QWidget* parent);

    /// Takes the words from a layout. The widget must be shown, and have its width, for the text to wrap rightly.
    void fill(const ManuscriptRow& row, const manuscript::Section& section);

    /// Null for a heading that is no text.
    ScriptBox* box() const { return box_; }
    const FieldAddress& field() const { return field_; }
    const std::string& member() const { return member_; }

    /// For a row that has no widget yet.
    static int estimatedHeight(const ManuscriptRow& row);

Q_SIGNALS:
    void heightChanged();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    int indent() const;
    int spaceAbove() const;
    int heightForBox() const;
    void arrange();

    FieldAddress field_;
    std::string member_;
    manuscript::Role role_;
    ScriptBox* box_ = nullptr;
    QString title_;
    QString caption_;
    QString destination_;
    bool captionIsSpeaker_ = false;
};

} // namespace wend
