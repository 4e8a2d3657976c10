#pragma once

#include "editor/widgets/sentences/sentence.h"

#include <QAbstractButton>

namespace wend {

/// A card that shows a sentence, and can be clicked.
class SentenceCard : public QAbstractButton {
    Q_OBJECT

public:
    explicit SentenceCard(QWidget* parent = nullptr);

    void setSentence(Sentence sentence);
    /// Puts a small widget in the top left corner, before the words.
    void setHandle(QWidget* handle);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return flow(width, nullptr); }
    QSize sizeHint() const override { return {120, heightForWidth(width())}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Lays the words out, paints them if there is a painter, and gives the height.
    int flow(int width, QPainter* painter) const;

    Sentence sentence_;
    int indent_ = 10;
};

} // namespace wend
