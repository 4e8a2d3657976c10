#pragma once

#include "editor/document/workspace.h"

#include <QWidget>

#include <cstdint>
#include <string_view>
#include <vector>

class QScrollArea;
class QTabBar;

namespace wend {

class Form;

/// What readers are told of the game, how that looks, and the exports. Where those three have no room side by side,
/// tabs choose among them.
class PublishPage : public QWidget {
    Q_OBJECT

public:
    explicit PublishPage(Workspace& workspace);

    /// The fields of the game that are edited here and nowhere else.
    static const std::vector<std::string_view>& ownKeys();
    static bool owns(const FieldAddress& field);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// In the order of the columns, and of the tabs.
    enum Part : std::uint8_t { Details, Preview, Release };

    int columnsThatFit() const;
    void arrange();
    /// It is there only while the page shows, so that it adds nothing to the cost of other edits.
    void makeForm();
    void focusField(const FieldAddress& field);

    Workspace& workspace_;
    QScrollArea* fields_;
    Form* form_ = nullptr;
    QWidget* preview_;
    QWidget* release_;
    QTabBar* tabs_;
    int columns_ = 3;
};

} // namespace wend
