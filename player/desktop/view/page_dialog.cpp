#include "player/desktop/view/page_dialog.h"

#include "player/controller/status.h"
#include "player/desktop/view/readouts.h"
#include "player/desktop/view/story_view.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>

#include <algorithm>

namespace wend {
namespace {

/// In lines of the interface's font.
constexpr int widestPage = 36;

class PageDialog : public QDialog {
public:
    PageDialog(const Session& session, Page page, const QString& assetFolder, QWidget* parent)
        : QDialog(parent), page_(std::move(page)) {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(toQt(page_.title));
        setLayoutDirection(parent->layoutDirection());
        auto* area = new QScrollArea;
        area->setAccessibleName(windowTitle());
        area->setFrameShape(QFrame::NoFrame);
        area->setWidgetResizable(true);
        area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        keepRoomForScrollBar(*area);
        area->setWidget(makeSheet(session, assetFolder));
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(20, 14, 12, 18);
        column->addLayout(makeHeading(toQt(session.wording(Message::Close))));
        column->addWidget(rule());
        column->addWidget(area, 1);
        area->setFocus();
        const QSize room = parent->window()->size() * 0.85;
        resize(std::min(room.width(), widestPage * fontMetrics().height()), room.height());
    }

private:
    QLayout* makeHeading(const QString& close) {
        QLabel* title = plainLabel(windowTitle());
        QFont font = storyFont(1.35);
        font.setBold(true);
        title->setFont(font);
        auto* row = new QHBoxLayout;
        row->addWidget(title, 1);
        row->addWidget(linkButton(close, [this] { reject(); }, Tone::Muted));
        return row;
    }

    QWidget* makeSheet(const Session& session, const QString& assetFolder) {
        auto* sheet = new QWidget;
        sheet->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        auto* column = new QVBoxLayout(sheet);
        column->setContentsMargins(0, 8, 8, 0);
        for (const PageSection& section : page_.sections) {
            auto* text = new StoryView(sheet);
            text->setWording(session);
            text->setAccessibleName(windowTitle());
            text->tell({Exchange{{}, section.passage}}, 0, Screen(), assetFolder);
            column->addWidget(text);
            for (const Stat& stat : section.stats) {
                column->addWidget(readoutView(controller::readoutOf(stat, session.program()), *this));
            }
            column->addSpacing(10);
        }
        column->addStretch();
        return sheet;
    }

    Page page_;
};

} // namespace

QDialog* showPage(const Session& session, Page page, const QString& assetFolder, QWidget* parent) {
    auto* dialog = new PageDialog(session, std::move(page), assetFolder, parent);
    dialog->open();
    return dialog;
}

} // namespace wend
