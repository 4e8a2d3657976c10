#pragma once

#include <QAbstractButton>

namespace wend {

/// A numbered choice whose words wrap. Given a reason, it is a locked one.
class ChoiceButton : public QAbstractButton {
    Q_OBJECT

public:
    ChoiceButton(int number, QString label, QString reason = {}, QWidget* parent = nullptr);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return {160, heightForWidth(width())}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QRect labelBox(int width) const;
    QRect reasonBox(int width) const;

    int number_;
    QString label_;
    QString reason_;
};

} // namespace wend
