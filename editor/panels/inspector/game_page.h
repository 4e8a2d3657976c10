#pragma once

#include "editor/document/workspace.h"

#include <QWidget>

class QScrollArea;

namespace wend {

class Chip;

/// The fields of the game as a whole, in sections.
class GamePage : public QWidget {
    Q_OBJECT

public:
    /// `makeThemePreview` gives the editor and preview of the players' look. Another page has the fields of
    /// `elsewhere`.
    GamePage(Workspace& workspace, std::function<QWidget*()> makeThemePreview, std::vector<std::string_view> elsewhere);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    struct Section {
        QString name;
        /// Its fields. The first section has all that no other has.
        std::vector<std::string_view> keys;
        std::function<QWidget*()> makeExtra = {};
        Chip* tab = nullptr;
    };

    /// A section is made only while it is showing, so that it adds nothing to the cost of other edits.
    void showSection(std::size_t index);
    void showRelevantTabs();
    void focusField(const FieldAddress& field);

    Workspace& workspace_;
    std::vector<Section> sections_;
    std::size_t current_ = 0;
    QScrollArea* area_;
};

} // namespace wend
