#pragma once

#include "player/controller/controller.h"

#include <QWidget>

namespace wend {

/// A link for each page that the reader can open, with a dot on those that have something new.
class PageBar : public QWidget {
    Q_OBJECT

public:
    explicit PageBar(QWidget* parent = nullptr);

    /// Hides the bar if there are none. The session gives the wording.
    void setPages(const Session& session, const std::vector<controller::PageLink>& pages);

    /// All on one line. Given less, the links wrap.
    QSize sizeHint() const override { return {oneLineWidth_, heightForWidth(oneLineWidth_)}; }

Q_SIGNALS:
    void pageChosen(const QString& id);

private:
    std::vector<controller::PageLink> pages_;
    int oneLineWidth_ = 0;
};

} // namespace wend
