#pragma once

#include "runtime/model/elements.h"

#include <QWidget>

class QLabel;

namespace wend {

/// The cover, the title and the author, over the ways to begin.
class TitlePage : public QWidget {
    Q_OBJECT

public:
    explicit TitlePage(QWidget* parent = nullptr);

    /// The first of `starts` stands out, and takes the keyboard. `extras` are small links below them.
    void present(const model::Header& game, const QString& assetFolder, const QList<QAction*>& starts,
                 const QList<QAction*>& extras = {});
    void showNotice(const QString& notice);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitCover();

    QString assetFolder_;
    std::string coverPath_;
    QLabel* cover_ = nullptr;
    QLabel* notice_ = nullptr;
};

} // namespace wend
