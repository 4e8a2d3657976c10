#pragma once

#include "runtime/play/screen.h"

#include <QAbstractButton>

namespace wend {

/// A numbered choice whose words wrap. Given a reason, it is a locked one.
class ChoiceButton : public QAbstractButton {
    Q_OBJECT

public:
    ChoiceButton(int number, QString label, QString reason = {}, QWidget* parent = nullptr);
    /// The item's note, such as a cost or the odds, stands at the end of the line.
    ChoiceButton(int number, const MenuItem& item);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return {160, heightForWidth(width())}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRect noteBox(int width) const;
    QRect labelBox(int width) const;
    QRect reasonBox(int width) const;

    int number_;
    QString label_;
    QString reason_;
    QString note_;
};

} // namespace wend
