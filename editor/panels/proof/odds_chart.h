#pragma once

#include "editor/analysis/balance/odds.h"

#include <QAbstractButton>

namespace wend {

/// One foe: the chance to win in words, and a bar for each amount of health that a win can cost, and for losing.
class OddsChart : public QAbstractButton {
    Q_OBJECT

public:
    explicit OddsChart(balance::Odds odds);

    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return {0, heightForWidth(width())}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString summary() const;
    void paintBars(QPainter& painter, const QRect& box) const;

    balance::Odds odds_;
};

} // namespace wend
