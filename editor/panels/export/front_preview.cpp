#include "editor/panels/export/front_preview.h"

#include "editor/panels/export/preview_session.h"
#include "player/controller/about.h"
#include "player/desktop/view/game_look.h"
#include "player/desktop/view/story_view.h"
#include "player/desktop/view/title_page.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/widgets.h"

#include <QAction>
#include <QScrollArea>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace wend {
namespace {

constexpr int titlePageIndex = 0;
constexpr int aboutPageIndex = 1;

QScrollArea* sheetAround(QWidget* text) {
    auto* sheet = new QWidget;
    sheet->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* column = new QVBoxLayout(sheet);
    column->setContentsMargins(20, 14, 14, 14);
    column->addWidget(text);
    column->addStretch();
    auto* area = new QScrollArea;
    area->setAccessibleName(text->accessibleName());
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    keepRoomForScrollBar(*area);
    area->setWidget(sheet);
    area->viewport()->setAutoFillBackground(false);
    sheet->setAutoFillBackground(false);
    return area;
}

} // namespace

FrontPreview::FrontPreview(Workspace& workspace)
    : workspace_(workspace), frame_(new ThemedWidget), pages_(new QStackedWidget), title_(new TitlePage),
      about_(new StoryView), titleTab_(new Chip(tr("Title page"))), aboutTab_(new Chip(tr("About page"))),
      newGame_(new QAction(this)), openAbout_(new QAction(this)) {
    setAccessibleName(tr("Preview"));
    about_->setAccessibleName(tr("Preview of the About page"));
    pages_->addWidget(title_);
    pages_->addWidget(sheetAround(about_));
    (new QVBoxLayout(frame_))->addWidget(pages_);
    frame_->layout()->setContentsMargins({});
    auto* border = new QFrame;
    border->setProperty("card", true);
    (new QVBoxLayout(border))->addWidget(frame_);
    border->layout()->setContentsMargins(3, 3, 3, 3);
    auto* tabs = new QHBoxLayout;
    tabs->addWidget(captionLabel(tr("Preview")), 1);
    tabs->addWidget(titleTab_);
    tabs->addWidget(aboutTab_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(tabs);
    column->addWidget(border, 1);

    connect(titleTab_, &Chip::clicked, this, [this] { turnTo(titlePageIndex); });
    connect(aboutTab_, &Chip::clicked, this, [this] { turnTo(aboutPageIndex); });
    connect(openAbout_, &QAction::triggered, aboutTab_, &Chip::click);
    connect(newGame_, &QAction::triggered, this, [this] { Q_EMIT workspace_.requests.replay({}); });
    connect(&workspace.diagnostics, &Diagnostics::checked, this, &FrontPreview::refresh);
    turnTo(titlePageIndex);
}

void FrontPreview::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void FrontPreview::turnTo(int page) {
    pages_->setCurrentIndex(page);
    titleTab_->setWords(titleTab_->words(), page == titlePageIndex ? Tone::Accent : Tone::Muted);
    aboutTab_->setWords(aboutTab_->words(), page == aboutPageIndex ? Tone::Accent : Tone::Muted);
}

void FrontPreview::refresh() {
    const std::shared_ptr<const Program> game = workspace_.diagnostics.program();
    if (!isVisible() || !game || game == shown_) {
        return;
    }
    const model::Header& header = *game->source.header;
    const QString folder = workspace_.document.folder();
    const Session wording = previewSessionOf(game);
    const bool hasAbout = controller::hasAboutPage(header);
    frame_->setTheme(gameTheme(header, folder));
    pages_->setStyleSheet(QString("QStackedWidget { background: %1; }").arg(themeOf(frame_).paper.name()));
    frame_->setLayoutDirection(directionOf(header));
    newGame_->setText(plainMenuText(toQt(wording.wording(Message::NewGame))));
    openAbout_->setText(plainMenuText(toQt(wording.wording(Message::About))));
    title_->present(header, controller::titleWordsOf(header, wording), folder, {newGame_},
                    hasAbout ? QList{openAbout_} : QList<QAction*>());
    const Page page = controller::aboutPageOf(game, wording);
    about_->tell({Exchange{{}, page.sections.front().passage}}, 0, Screen(), folder);
    shown_ = game;
    aboutTab_->setVisible(hasAbout);
    if (!hasAbout) {
        turnTo(titlePageIndex);
    }
}

} // namespace wend
