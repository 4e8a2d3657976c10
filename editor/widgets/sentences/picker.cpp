#include "editor/widgets/sentences/picker.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QPainter>
#include <QScreen>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace wend {
namespace {

constexpr std::size_t mostPicksShown = 200;

/// How a pick matches what has been typed, the best first.
enum class Closeness : std::uint8_t { Same, Start, Inside, AllWords, None };

Closeness closenessOf(const Pick& pick, const QString& typed, const QStringList& words) {
    if (typed.isEmpty() || pick.label.compare(typed, Qt::CaseInsensitive) == 0) {
        return Closeness::Same;
    }
    if (pick.label.endsWith("› " + typed, Qt::CaseInsensitive)) {
        // The whole name of a command, without the menus that lead to it.
        return Closeness::Start;
    }
    if (const qsizetype at = pick.label.indexOf(typed, 0, Qt::CaseInsensitive); at >= 0) {
        // Nobody types the "The" of a name.
        static const QStringList skipped{"", "the ", "a ", "an "};
        return skipped.contains(pick.label.left(at).toLower()) ? Closeness::Start : Closeness::Inside;
    }
    const auto has = [&](const QString& word) {
        return pick.label.contains(word, Qt::CaseInsensitive) || pick.detail.contains(word, Qt::CaseInsensitive);
    };
    return std::ranges::all_of(words, has) ? Closeness::AllWords : Closeness::None;
}

class PickDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        return {0, option.fontMetrics.height() + 11};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const QRect rest =
            option.rect.adjusted(option.fontMetrics.horizontalAdvance(index.data().toString()) + 44, 0, -8, 0);
        painter->setPen(theme().muted);
        painter->drawText(
            rest, Qt::AlignRight | Qt::AlignVCenter,
            option.fontMetrics.elidedText(index.data(Qt::UserRole).toString(), Qt::ElideRight, rest.width()));
    }
};

} // namespace

QIcon toneIcon(Tone tone) {
    static std::map<QRgb, QIcon> icons;
    const QColor colour = tone == Tone::Entity ? QColor(0xd9a441) : mix(theme().card, theme().ink(tone), 0.72);
    QIcon& icon = icons[colour.rgb()];
    if (icon.isNull()) {
        QPixmap pixmap(32, 32);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawRoundedRect(7, 7, 18, 18, 5, 5);
        painter.end();
        icon.addPixmap(pixmap);
        icon.addPixmap(pixmap, QIcon::Selected);
    }
    return icon;
}

void Picker::open(QWidget* anchor, Picks picks, QRect under) {
    if (under.isNull()) {
        under = anchor->rect();
    }
    auto* picker = new Picker(anchor->window(), std::move(picks));
    const int rows =
        std::clamp(picker->list_->count() + (picker->picks_.forTyped ? 1 : 0), picker->picks_.readings ? 7 : 2, 12);
    QRect box(anchor->mapToGlobal(under.bottomLeft()) + QPoint(0, 3),
              QSize(std::clamp(under.width(), 310, 520), 52 + rows * (picker->fontMetrics().height() + 11)));
    const QRect screen = anchor->screen()->availableGeometry();
    box.moveRight(std::min(box.right(), screen.right()));
    if (box.bottom() > screen.bottom()) {
        box.moveBottom(anchor->mapToGlobal(under.topLeft()).y() - 3);
    }
    box.moveTopLeft({std::max(box.left(), screen.left()), std::max(box.top(), screen.top())});
    picker->setGeometry(box);
    picker->show();
    picker->search_->setFocus();
}

Picker::Picker(QWidget* parent, Picks picks)
    : QFrame(parent, Qt::Popup), picks_(std::move(picks)), search_(new QLineEdit), list_(new QListWidget) {
    setAttribute(Qt::WA_DeleteOnClose);
    setStyleSheet(QString("wend--Picker { background: %1; border: 1px solid %2; }")
                      .arg(theme().card.name(), theme().muted.name()));
    const QString usualPrompt = picks_.forTyped ? tr("Search, or name a new one") : tr("Search");
    search_->setPlaceholderText(picks_.prompt.isEmpty() ? usualPrompt : picks_.prompt);
    search_->setAccessibleName(search_->placeholderText());
    search_->installEventFilter(this);
    setFocusProxy(search_);
    list_->setAccessibleName(tr("Matches"));
    list_->setFrameShape(QFrame::NoFrame);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setItemDelegate(new PickDelegate(list_));
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(6, 6, 6, 6);
    column->addWidget(search_);
    column->addWidget(list_);
    connect(search_, &QLineEdit::textChanged, this, &Picker::applyFilter);
    connect(search_, &QLineEdit::returnPressed, this, &Picker::chooseCurrent);
    connect(list_, &QListWidget::itemClicked, this, &Picker::chooseCurrent);
    applyFilter();
}

void Picker::applyFilter() {
    const QString typed = search_->text().trimmed();
    const QStringList words = typed.split(' ', Qt::SkipEmptyParts);

    shown_.clear();
    for (const Closeness wanted : {Closeness::Same, Closeness::Start, Closeness::Inside, Closeness::AllWords}) {
        if (wanted == Closeness::AllWords && picks_.readings && !typed.isEmpty()) {
            const std::vector<Pick> readings = picks_.readings(typed);
            shown_.insert(shown_.end(), readings.begin(), readings.end());
        }
        for (const Pick& pick : picks_.fixed) {
            if (shown_.size() < mostPicksShown && closenessOf(pick, typed, words) == wanted) {
                shown_.push_back(pick);
            }
        }
    }
    if (picks_.forTyped) {
        const std::vector<Pick> more = picks_.forTyped(typed);
        shown_.insert(shown_.end(), more.begin(), more.end());
    }
    list_->clear();
    for (const Pick& pick : shown_) {
        (new QListWidgetItem(toneIcon(pick.tone), pick.label, list_))->setData(Qt::UserRole, pick.detail);
    }
    if (shown_.empty() && !typed.isEmpty()) {
        (new QListWidgetItem(tr("Nothing matches"), list_))->setFlags(Qt::NoItemFlags);
    } else {
        list_->setCurrentRow(0);
    }
}

void Picker::chooseCurrent() {
    if (const int row = list_->currentRow(); row >= 0 && row < std::ssize(shown_) && shown_[row].choose) {
        const std::function<void()> choose = shown_[row].choose;
        const std::function<void()> afterwards = picks_.afterwards;
        close();
        choose();
        if (afterwards) {
            afterwards();
        }
    }
}

void Picker::completeCurrent() {
    const int row = list_->currentRow();
    if (row >= 0 && row < std::ssize(shown_)) {
        const Pick& pick = shown_[row];
        if (!pick.completion.isEmpty() && pick.completion != search_->text()) {
            search_->setText(pick.completion);
        } else if ((!pick.completion.isEmpty() || !pick.id.empty()) && !pick.label.contains(u'…')) {
            search_->setText(pick.label + ' ');
        }
    }
}

bool Picker::eventFilter(QObject* watched, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        return QApplication::sendEvent(list_, event);
    }
    if (key == Qt::Key_Tab && picks_.readings) {
        completeCurrent();
        return true;
    }
    return QFrame::eventFilter(watched, event);
}

} // namespace wend
