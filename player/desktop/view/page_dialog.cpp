#include "player/desktop/view/page_dialog.h"

#include "player/controller/status.h"
#include "player/desktop/view/readouts.h"
#include "player/desktop/view/story_view.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/pager.h"
#include "player/support/style/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>

#include <algorithm>

namespace wend {
namespace {

/// In lines of the interface's font.
constexpr int widestPage = 36;
/// Paragraphs and stats.
constexpr std::size_t itemsOnSheet = 80;

class PageDialog : public QDialog {
public:
    PageDialog(const Session& session, Page page, const QString& assetFolder, QWidget* parent)
        : QDialog(parent), page_(std::move(page)), session_(session), assetFolder_(assetFolder), area_(new QScrollArea),
          pager_(new Pager(itemsOnSheet, this)) {
        setAttribute(Qt::WA_DeleteOnClose);
        setWindowTitle(toQt(page_.title));
        setLayoutDirection(parent->layoutDirection());
        std::size_t count = 0;
        for (const PageSection& section : page_.sections) {
            count += section.passage.paragraphs.size() + section.stats.size();
        }
        pager_->setCount(count);
        connect(pager_, &Pager::turned, this, [this] { area_->setWidget(makeSheet()); });
        area_->setAccessibleName(windowTitle());
        area_->setFrameShape(QFrame::NoFrame);
        area_->setWidgetResizable(true);
        area_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        keepRoomForScrollBar(*area_);
        area_->setWidget(makeSheet());
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(20, 14, 12, 18);
        column->addLayout(makeHeading(toQt(session.wording(Message::Close))));
        column->addWidget(rule());
        column->addWidget(pager_);
        column->addWidget(area_, 1);
        area_->setFocus();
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

    QWidget* makeSheet() {
        auto* sheet = new QWidget;
        sheet->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        auto* column = new QVBoxLayout(sheet);
        column->setContentsMargins(0, 8, 8, 0);
        std::size_t position = 0;
        for (PageSection& section : std::vector(page_.sections)) {
            position = pager_->keepPage(section.stats, pager_->keepPage(section.passage.paragraphs, position));
            if (section.passage.paragraphs.empty() && section.stats.empty() && pager_->end() > 0) {
                continue;
            }
            auto* text = new StoryView(sheet);
            text->setWording(session_);
            text->setAccessibleName(windowTitle());
            text->tell({Exchange{{}, section.passage}}, 0, Screen(), assetFolder_);
            column->addWidget(text);
            for (const Stat& stat : section.stats) {
                column->addWidget(readoutView(controller::readoutOf(stat, session_.program()), *this));
            }
            column->addSpacing(10);
        }
        column->addStretch();
        return sheet;
    }

    Page page_;
    const Session& session_;
    QString assetFolder_;
    QScrollArea* area_;
    Pager* pager_;
};

} // namespace

QDialog* showPage(const Session& session, Page page, const QString& assetFolder, QWidget* parent) {
    auto* dialog = new PageDialog(session, std::move(page), assetFolder, parent);
    dialog->open();
    return dialog;
}

} // namespace wend
