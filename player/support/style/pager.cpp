#include "player/support/style/pager.h"

#include "player/support/style/widgets.h"

#include <QHBoxLayout>
#include <QMenu>

#include <utility>

namespace wend {

Pager::Pager(std::size_t pageSize, QWidget* parent) : QWidget(parent), pageSize_(pageSize) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    hide();
}

void Pager::setCount(std::size_t count) {
    if (std::exchange(count_, count) != count && !turnTo(first_)) {
        showPlace();
    }
}

bool Pager::turnTo(std::size_t item) {
    const std::size_t wanted = count_ == 0 ? 0 : std::min(item, count_ - 1) / pageSize_ * pageSize_;
    if (std::exchange(first_, wanted) == wanted) {
        return false;
    }
    showPlace();
    return true;
}

std::size_t Pager::firstAhead(std::size_t pages) const {
    return (first_ / pageSize_ + pages) % pageCount() * pageSize_;
}

QString Pager::rangeFrom(std::size_t item) const {
    return QString("%L1–%L2").arg(item + 1).arg(std::min(item + pageSize_, count_));
}

void Pager::makeControls() {
    back_ = linkButton("‹", [this] { choose(firstAhead(pageCount() - 1)); });
    place_ = linkButton({}, [this] { offerPages(); });
    forward_ = linkButton("›", [this] { choose(firstAhead(1)); });
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 2, 0, 2);
    row->setSpacing(2);
    row->addStretch();
    for (Chip* control : {back_, place_, forward_}) {
        control->setMinimumWidth(2 * fontMetrics().height());
        row->addWidget(control);
    }
    row->addStretch();
}

void Pager::showPlace() {
    if (pageCount() > 1) {
        if (!place_) {
            makeControls();
        }
        back_->setAccessibleName("‹ " + rangeFrom(firstAhead(pageCount() - 1)));
        place_->setWords(rangeFrom(first_) + QString(" / %L1").arg(count_), Tone::Accent);
        forward_->setAccessibleName(rangeFrom(firstAhead(1)) + " ›");
    }
    setVisible(pageCount() > 1);
}

void Pager::offerPages() {
    constexpr std::size_t mostOffered = 25;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // Of more pages than that, some that are evenly spread from the first to the last.
    const std::size_t offered = std::min(pageCount(), mostOffered);
    for (std::size_t i = 0; i < offered; ++i) {
        const std::size_t item = i * (pageCount() - 1) / (offered - 1) * pageSize_;
        menu->addAction(rangeFrom(item), this, [this, item] { choose(item); });
    }
    menu->popup(place_->mapToGlobal(place_->rect().bottomLeft()));
}

void Pager::choose(std::size_t item) {
    if (turnTo(item)) {
        Q_EMIT turned();
    }
}

} // namespace wend
