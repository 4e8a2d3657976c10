#pragma once

#include "editor/document/workspace.h"

#include <QWidget>

class QAbstractButton;
class QStackedWidget;

namespace wend {

class Chip;
class ThemedWidget;
class SessionView;
class TitlePage;

/// Sets the game's theme, colours and font, over a working player that shows them.
class LookPreview : public QWidget {
    Q_OBJECT

public:
    explicit LookPreview(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeThemes();
    QLayout* makeOwnLook();
    void changeLook(const QString& label, const std::function<void(model::Look&)>& change);
    void chooseFont();
    void showLook();
    void showStory();

    Workspace& workspace_;
    std::vector<Chip*> themes_;
    std::vector<QAbstractButton*> colours_;
    QAbstractButton* font_ = nullptr;
    QAbstractButton* reset_ = nullptr;
    ThemedWidget* frame_;
    QStackedWidget* pages_;
    TitlePage* title_;
    SessionView* story_;
    QAction* begin_;
};

} // namespace wend
