#include "editor/app/pages.h"

#include <QShortcut>
#include <QTabBar>

namespace wend {

Pages::Pages() : tabs_(new QTabBar(this)) {
    tabs_->setAccessibleName(tr("Pages"));
    tabs_->setDrawBase(false);
    tabs_->setExpanding(false);
    tabs_->setElideMode(Qt::ElideNone);
    tabs_->setStyleSheet("QTabBar::tab { margin: 0 0 0 13px; }");
    connect(tabs_, &QTabBar::currentChanged, this, &Pages::setCurrentIndex);
    connect(this, &Pages::currentChanged, tabs_, &QTabBar::setCurrentIndex);
    new QShortcut(QKeySequence::NextChild, this, this, [this] { step(1); });
    new QShortcut(tr("Ctrl+Shift+Tab"), this, this, [this] { step(count() - 1); });
}

void Pages::addTab(QWidget* page, const QString& name) {
    addWidget(page);
    tabs_->addTab(name);
}

QString Pages::tabText(int page) const {
    return tabs_->tabText(page);
}

bool Pages::isTabVisible(int page) const {
    return tabs_->isTabVisible(page);
}

void Pages::setTabVisible(int page, bool isVisible) {
    // Told what it knows already, the bar forgets that it has still to lay out an earlier change.
    if (isVisible != isTabVisible(page)) {
        tabs_->setTabVisible(page, isVisible);
        tabs_->updateGeometry();
    }
}

void Pages::step(int by) {
    int page = (currentIndex() + by) % count();
    while (!isTabVisible(page)) {
        page = (page + by) % count();
    }
    setCurrentIndex(page);
    currentWidget()->setFocus();
}

} // namespace wend
