#include "player/view/status_view.h"

#include "player/files/qt_strings.h"
#include "player/style/flow_layout.h"
#include "player/style/widgets.h"

#include <QPainter>
#include <QVBoxLayout>

namespace wend {
namespace {

class Meter : public QWidget {
public:
    Meter(std::string_view name, const std::string& value, double share, double most, Tone tone)
        : words_(QString("%1 %2 / %3").arg(toQt(name), toQt(value), toQt(formatNumber(most)))),
          share_(std::clamp(share, 0.0, 1.0)), tone_(tone) {
        setAccessibleName(words_);
        setFixedHeight(fontMetrics().height() + 9);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.drawText(rect(), Qt::AlignTop | Qt::TextSingleLine,
                         fontMetrics().elidedText(words_, Qt::ElideMiddle, width()));
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().line);
        painter.drawRoundedRect(QRectF(0, height() - 6, width(), 6), 3, 3);
        painter.setBrush(theme().ink(tone_));
        painter.drawRoundedRect(QRectF(0, height() - 6, width() * share_, 6), 3, 3);
    }

private:
    QString words_;
    double share_;
    Tone tone_;
};

QLabel* word(const QString& text, Tone tone) {
    QLabel* label = plainLabel(text, tone);
    label->setWordWrap(false);
    return label;
}

} // namespace

StatusView::StatusView(QWidget* parent) : QWidget(parent) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 10, 0, 10);
    column->setSpacing(7);
}

void StatusView::describe(const Session& session) {
    const Screen& screen = session.screen();
    auto& column = static_cast<QVBoxLayout&>(*layout());
    clearLayout(column);
    if (screen.foe && screen.foe->health) {
        const double health = *screen.foe->health;
        column.addWidget(new Meter(screen.foe->name, formatNumber(health),
                                   health / std::max(screen.foe->fullHealth, 1.0), screen.foe->fullHealth,
                                   Tone::Error));
    }
    auto figures = std::make_unique<FlowLayout>();
    figures->setSpacing(12);
    for (const Stat& stat : screen.stats) {
        const double least = stat.min.value_or(0);
        if (stat.max && *stat.max > least) {
            column.addWidget(new Meter(stat.name, stat.text, (stat.value.number() - least) / (*stat.max - least),
                                       *stat.max, Tone::Accent));
        } else {
            figures->addWidget(word(toQt(stat.name) + ' ' + toQt(stat.text), Tone::Plain));
        }
    }
    if (figures->count() > 0) {
        column.addLayout(figures.release());
    }
    if (!screen.inventory.empty()) {
        auto* carried = new FlowLayout;
        const QString load =
            screen.capacity ? toQt(' ' + formatNumber(screen.load) + " / " + formatNumber(*screen.capacity)) : "";
        carried->addWidget(word(toQt(session.wording(Message::Carrying)) + load, Tone::Muted));
        for (const ThingView& thing : screen.inventory) {
            auto* chip = new Chip((thing.inUse ? "✓ " : "") + toQt(thing.name), Tone::Entity);
            chip->setEnabled(screen.mode == Mode::Explore);
            connect(chip, &Chip::clicked, this, [this, id = toQt(thing.id)] { Q_EMIT commanded("focus " + id); });
            carried->addWidget(chip);
        }
        column.addLayout(carried);
    }
    setVisible(column.count() > 0);
}

} // namespace wend
