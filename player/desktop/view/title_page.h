#pragma once

#include "player/controller/about.h"
#include "player/support/style/theme.h"
#include "runtime/model/elements.h"

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace wend {

/// The cover, the title, the author, the blurb and the content warning, over the ways to begin. It scrolls if it must.
class TitlePage : public QWidget {
    Q_OBJECT

public:
    explicit TitlePage(QWidget* parent = nullptr);

    /// The first of `starts` stands out, and takes the keyboard. `extras` are small links below them.
    void present(const model::Header& game, const controller::TitleWords& words, const QString& assetFolder,
                 const QList<QAction*>& starts, const QList<QAction*>& extras = {});
    void showNotice(const QString& notice);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// An empty text takes no room.
    QLabel* addWords(const std::string& words, const QFont& font, Tone tone);
    void addControls(const QList<QAction*>& starts, const QList<QAction*>& extras);
    void fitToSize();

    QVBoxLayout* column_;
    QString assetFolder_;
    std::string coverPath_;
    QLabel* cover_ = nullptr;
    QLabel* notice_ = nullptr;
};

} // namespace wend
