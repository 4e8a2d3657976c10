#pragma once

#include <QStackedWidget>

class QTabBar;

namespace wend {

/// Like a QTabWidget, but its tabs stand apart, so that they can have more room than the page has.
class Pages : public QStackedWidget {
    Q_OBJECT

public:
    Pages();

    /// For the window to place.
    QTabBar* tabBar() const { return tabs_; }
    void addTab(QWidget* page, const QString& name);
    QString tabText(int page) const;
    bool isTabVisible(int page) const;
    void setTabVisible(int page, bool isVisible);

private:
    /// To the next page that has a tab, in either direction.
    void step(int by);

    QTabBar* tabs_;
};

} // namespace wend
