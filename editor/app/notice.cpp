#include "editor/app/notice.h"

#include "player/support/style/widgets.h"

#include <QLabel>
#include <QTimer>

namespace wend {

void showNotice(QWidget& over, const QString& words) {
    delete over.findChild<QLabel*>("notice", Qt::FindDirectChildrenOnly);
    QLabel* label = plainLabel(over.fontMetrics().elidedText(words, Qt::ElideRight, over.width() - 80));
    label->setObjectName("notice");
    label->setParent(&over);
    label->setWordWrap(false);
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
    label->setStyleSheet(QString("background: %1; color: %2; border-radius: 6px; padding: 6px 14px;")
                             .arg(theme().text.name(), theme().card.name()));
    label->adjustSize();
    label->move((over.width() - label->width()) / 2, over.height() - label->height() - 42);
    label->show();
    QTimer::singleShot(1500 + 40 * static_cast<int>(words.size()), label, &QObject::deleteLater);
}

} // namespace wend
