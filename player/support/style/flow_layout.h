#pragma once

#include <QLayout>

namespace wend {

/// Lays widgets out like words. One that expands takes the rest of its line.
class FlowLayout : public QLayout {
public:
    explicit FlowLayout(QWidget* parent = nullptr);
    ~FlowLayout() override;

    void addItem(QLayoutItem* item) override { items_.append(item); }
    void addLayout(QLayout* layout);
    /// What follows stands at the far end of the line, as far as it fits on that.
    void addStretch();
    int count() const override { return static_cast<int>(items_.size()); }
    QLayoutItem* itemAt(int index) const override { return items_.value(index); }
    QLayoutItem* takeAt(int index) override { return index < count() ? items_.takeAt(index) : nullptr; }

    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return arrange({0, 0, width, 0}, false); }
    QSize sizeHint() const override { return {120, items_.isEmpty() ? 0 : 20}; }
    QSize minimumSize() const override { return {40, 0}; }
    void setGeometry(const QRect& rect) override;

private:
    int arrange(const QRect& whole, bool apply) const;

    QList<QLayoutItem*> items_;
};

} // namespace wend
