#pragma once

#include "editor/document/workspace.h"

#include <QWidget>

#include <memory>

class QStackedWidget;

namespace wend {

class Chip;
class StoryView;
class ThemedWidget;
class TitlePage;

/// The title page and the About page, as the desktop player draws them.
class FrontPreview : public QWidget {
    Q_OBJECT

public:
    explicit FrontPreview(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void turnTo(int page);
    void refresh();

    Workspace& workspace_;
    /// It keeps the views in the About page good.
    std::shared_ptr<const Program> shown_;
    ThemedWidget* frame_;
    QStackedWidget* pages_;
    TitlePage* title_;
    StoryView* about_;
    Chip* titleTab_;
    Chip* aboutTab_;
    QAction* newGame_;
    QAction* openAbout_;
};

} // namespace wend
