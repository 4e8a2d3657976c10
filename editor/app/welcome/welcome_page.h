#pragma once

#include <QScrollArea>

class QLayout;

namespace wend {

/// The first thing that an author sees: templates, recent projects, and the ways to bring work in.
class WelcomePage : public QScrollArea {
    Q_OBJECT

public:
    explicit WelcomePage(const QStringList& recentFiles);

Q_SIGNALS:
    void templateChosen(const QString& name);
    void fileChosen(const QString& path);
    void openRequested();
    void importRequested();
    void tutorialRequested();

private:
    QLayout* templateCards();
    QLayout* sideColumn(const QStringList& recentFiles);
};

} // namespace wend
