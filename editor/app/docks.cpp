#include "editor/app/docks.h"

#include "player/support/style/font_size.h"

#include <QAction>
#include <QDockWidget>
#include <QEvent>
#include <QHBoxLayout>
#include <QMainWindow>
#include <QMetaObject>
#include <QScopedValueRollback>
#include <QSettings>

#include <algorithm>

namespace wend {
namespace {

constexpr int usualPageWidth = 500;
constexpr int leastPageWidth = 340;

bool isAtSide(Qt::DockWidgetArea area) {
    return area == Qt::LeftDockWidgetArea || area == Qt::RightDockWidgetArea;
}

/// Panes at the left stand one above the other, and those at the right side by side.
struct SideWidths {
    int left = 0;
    int right = 0;

    void add(Qt::DockWidgetArea area, int width) {
        if (area == Qt::LeftDockWidgetArea) {
            left = std::max(left, width);
        } else if (area == Qt::RightDockWidgetArea) {
            right += width;
        }
    }
    int total() const { return left + right; }
};

} // namespace

Docks::Docks(QMainWindow& window)
    : QObject(&window), window_(window), pageWidth_(QSettings().value("window/pageWidth", usualPageWidth).toInt()) {
    window.setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    window.setContextMenuPolicy(Qt::NoContextMenu);
    window.setAnimated(false);
    window.installEventFilter(this);
    followFontSize(*this, [this] { arrange(); });
}

QDockWidget* Docks::add(const Plan& plan, QWidget* panel) {
    auto* dock = new QDockWidget(plan.title);
    dock->setObjectName(plan.title);
    dock->setFeatures(QDockWidget::DockWidgetClosable);
    dock->setTitleBarWidget(new QWidget);
    // With no layout it would ask for a height of -1, and get it.
    (new QHBoxLayout(dock->titleBarWidget()))->setContentsMargins({});
    dock->setWidget(panel);
    dock->setFocusProxy(panel);
    window_.addDockWidget(plan.area, dock, plan.area == Qt::LeftDockWidgetArea ? Qt::Vertical : Qt::Horizontal);
    dock->hide();
    if (plan.area == Qt::TopDockWidgetArea) {
        dock->installEventFilter(this);
    }
    // Shown before another has made way, it would widen the window.
    disconnect(dock->toggleViewAction(), &QAction::triggered, dock, nullptr);
    connect(dock->toggleViewAction(), &QAction::triggered, this,
            [this, dock](bool isWanted) { isWanted ? open(dock) : close(dock); });
    QSettings settings;
    settings.beginGroup("window/panes/" + plan.id);
    panes_.push_back({plan, dock, std::max(settings.value("size", plan.usualSize).toInt(), plan.leastSize),
                      plan.isUsuallyOpen && settings.value("open", true).toBool()});
    arrange();
    return dock;
}

std::vector<Docks::Pane>::iterator Docks::paneOf(QDockWidget* dock) {
    return std::ranges::find(panes_, dock, &Pane::dock);
}

void Docks::open(QDockWidget* dock, int leastSize) {
    const auto pane = paneOf(dock);
    pane->isOpen = true;
    pane->isPutAway = false;
    pane->size = std::max(pane->size, leastSize);
    std::rotate(panes_.begin(), pane, pane + 1);
    arrange();
}

void Docks::close(QDockWidget* dock) {
    paneOf(dock)->isOpen = false;
    arrange();
}

bool Docks::isOpen(QDockWidget* dock) {
    return paneOf(dock)->isOpen;
}

void Docks::putAway(const QList<QDockWidget*>& docks) {
    for (Pane& pane : panes_) {
        pane.isPutAway = docks.contains(pane.dock);
    }
    arrange();
}

void Docks::reset() {
    for (Pane& pane : panes_) {
        pane.size = pane.plan.usualSize;
        pane.isOpen = pane.plan.isUsuallyOpen;
    }
    pageWidth_ = usualPageWidth;
    arrange();
}

void Docks::store() const {
    QSettings settings;
    settings.setValue("window/pageWidth", pageWidth_);
    for (const Pane& pane : panes_) {
        settings.setValue("window/panes/" + pane.plan.id + "/size", pane.size);
        settings.setValue("window/panes/" + pane.plan.id + "/open", pane.isOpen);
    }
}

Docks::Panes Docks::panesThatFit() const {
    Panes fitting;
    SideWidths taken;
    for (const Pane& pane : panes_) {
        SideWidths with = taken;
        with.add(pane.plan.area, pane.plan.leastSize);
        // The first at a side shows however small the window is, since it has just been asked for.
        const bool fits = taken.total() == 0 || with.total() == taken.total() ||
                          withFont(with.total() + leastPageWidth) <= window_.width();
        if (pane.isOpen && !pane.isPutAway && fits) {
            fitting.push_back(&pane);
            taken = with;
        }
    }
    return fitting;
}

Docks::Sizes Docks::sizesFor(const Panes& panes) const {
    SideWidths least;
    SideWidths wanted;
    for (const Pane* pane : panes) {
        least.add(pane->plan.area, pane->plan.leastSize);
        wanted.add(pane->plan.area, pane->size);
    }
    // Each gets the same share of what it wants beyond its least.
    const double spare = window_.width() / fontScale() - pageWidth_ - least.total();
    const double share = std::clamp(spare / std::max(wanted.total() - least.total(), 1), 0.0, 1.0);
    const auto between = [share](int low, int high) { return withFont(low + qRound(share * (high - low))); };
    Sizes sizes;
    for (const Pane* pane : panes) {
        if (pane->plan.area == Qt::LeftDockWidgetArea) {
            sizes.emplace_back(pane->dock, between(least.left, wanted.left));
        } else if (pane->plan.area == Qt::RightDockWidgetArea) {
            sizes.emplace_back(pane->dock, between(pane->plan.leastSize, pane->size));
        } else if (pane->plan.area == Qt::TopDockWidgetArea) {
            sizes.emplace_back(pane->dock, pane->dock->widget()->sizeHint().height());
        } else {
            // A large font adds to its height only as far as the page can spare that.
            const int most = window_.height() / (pane->size > pane->plan.usualSize ? 2 : 4);
            sizes.emplace_back(pane->dock, std::max(pane->size, std::min(withFont(pane->size), most)));
        }
    }
    return sizes;
}

void Docks::arrange() {
    if (isArranging_) {
        return;
    }
    const QScopedValueRollback arranging(isArranging_, true);
    const Sizes sizes = sizesFor(panesThatFit());
    if (!std::ranges::is_permutation(sizes, applied_)) {
        applied_ = sizes;
        apply(sizes);
    }
    placeTabs(sizes);
}

void Docks::apply(const Sizes& sizes) {
    for (const Pane& pane : panes_) {
        if (std::ranges::count(sizes, pane.dock, &Sizes::value_type::first) == 0) {
            pane.dock->hide();
        }
    }
    QList<QDockWidget*> atSides;
    QList<int> widths;
    for (const auto& [dock, size] : sizes) {
        const Plan plan = paneOf(dock)->plan;
        if (isAtSide(plan.area)) {
            dock->widget()->setMinimumWidth(withFont(plan.leastSize));
            atSides << dock;
            widths << size;
        } else if (plan.area == Qt::TopDockWidgetArea) {
            dock->widget()->setFixedHeight(size);
        } else {
            dock->widget()->setMinimumHeight(withFont(plan.leastSize));
        }
        dock->show();
        if (!isAtSide(plan.area)) {
            window_.resizeDocks({dock}, {size}, Qt::Vertical);
        }
    }
    window_.resizeDocks(atSides, widths, Qt::Horizontal);
}

/// They start above the page, unless they need the whole width of the window.
void Docks::placeTabs(const Sizes& sizes) {
    SideWidths sides;
    int tabsWidth = 0;
    for (const auto& [dock, size] : sizes) {
        const Qt::DockWidgetArea area = paneOf(dock)->plan.area;
        sides.add(area, size);
        if (area == Qt::TopDockWidgetArea) {
            tabsWidth = dock->widget()->sizeHint().width();
        }
    }
    const bool fits = sides.left + tabsWidth < window_.width();
    window_.setCorner(Qt::TopLeftCorner, fits ? Qt::LeftDockWidgetArea : Qt::TopDockWidgetArea);
}

Docks::Sizes Docks::presentSizes() const {
    Sizes sizes;
    for (const Pane& pane : panes_) {
        if (pane.dock->isVisible()) {
            sizes.emplace_back(pane.dock, isAtSide(pane.plan.area) ? pane.dock->width() : pane.dock->height());
        }
    }
    return sizes;
}

void Docks::keepDraggedSizes() {
    const Sizes before = std::exchange(beforeDrag_, {});
    const Sizes now = presentSizes();
    if (before.size() != now.size() || before == now) {
        return;
    }
    for (const auto& [dock, size] : now) {
        paneOf(dock)->size = qRound(size / fontScale());
    }
    pageWidth_ = std::min(usualPageWidth, qRound(window_.centralWidget()->width() / fontScale()));
    applied_ = sizesFor(panesThatFit());
}

bool Docks::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == (watched == &window_ ? QEvent::Resize : QEvent::LayoutRequest)) {
        arrange();
    } else if (watched == &window_ && event->type() == QEvent::MouseButtonPress) {
        beforeDrag_ = presentSizes();
    } else if (watched == &window_ && event->type() == QEvent::MouseButtonRelease) {
        // Queued, since the window moves a divider the last of its way after this.
        QMetaObject::invokeMethod(this, &Docks::keepDraggedSizes, Qt::QueuedConnection);
    }
    return false;
}

} // namespace wend
