#include "editor/panels/export/look_preview.h"

#include "editor/panels/export/preview_session.h"
#include "player/controller/about.h"
#include "player/desktop/view/game_look.h"
#include "player/desktop/view/session_view.h"
#include "player/desktop/view/title_page.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/flow_layout.h"
#include "player/support/style/widgets.h"

#include <QColorDialog>
#include <QFileDialog>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QStackedWidget>
#include <QVBoxLayout>

namespace wend {
namespace {

struct OwnColour {
    const char* name;
    std::string model::Look::* written;
    QColor Theme::* shown;
};

constexpr auto ownColours = std::to_array<OwnColour>({
    {QT_TRANSLATE_NOOP("wend::LookPreview", "Page"), &model::Look::page, &Theme::paper},
    {QT_TRANSLATE_NOOP("wend::LookPreview", "Ink"), &model::Look::ink, &Theme::text},
    {QT_TRANSLATE_NOOP("wend::LookPreview", "Accent"), &model::Look::accent, &Theme::accent},
});

/// In the order of themeNames.
constexpr std::array<const char*, themeNames.size()> themeLabels{QT_TRANSLATE_NOOP("wend::LookPreview", "Paper"),
                                                                 QT_TRANSLATE_NOOP("wend::LookPreview", "Night"),
                                                                 QT_TRANSLATE_NOOP("wend::LookPreview", "Clean")};

QIcon swatch(const QColor& colour) {
    QPixmap picture(48, 48);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme().muted, 3));
    painter.setBrush(colour);
    painter.drawEllipse(picture.rect().adjusted(4, 4, -4, -4));
    return picture;
}

} // namespace

LookPreview::LookPreview(Workspace& workspace, QWidget* parent)
    : QWidget(parent), workspace_(workspace), frame_(new ThemedWidget), pages_(new QStackedWidget),
      title_(new TitlePage), story_(new SessionView), begin_(new QAction(this)) {
    setAccessibleName(tr("Look of the game"));
    story_->setAccessibleName(tr("Preview"));
    pages_->addWidget(story_);
    pages_->addWidget(title_);
    (new QVBoxLayout(frame_))->addWidget(pages_);
    frame_->layout()->setContentsMargins(0, 0, 0, 0);
    auto* border = new QFrame;
    border->setProperty("card", true);
    border->setMinimumSize(300, 400);
    (new QVBoxLayout(border))->addWidget(frame_);
    border->layout()->setContentsMargins(3, 3, 3, 3);

    auto* turn = new QHBoxLayout;
    turn->addWidget(captionLabel(tr("Preview")), 1);
    turn->addWidget(linkButton(tr("Title page"), [this] { pages_->setCurrentWidget(title_); }));
    turn->addWidget(linkButton(tr("Opening"), [this] { begin_->trigger(); }));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(8);
    column->addWidget(captionLabel(tr("Theme")));
    column->addLayout(makeThemes());
    column->addSpacing(4);
    column->addWidget(captionLabel(tr("Your own colours and font")));
    column->addLayout(makeOwnLook());
    column->addLayout(turn);
    column->addWidget(border, 1);

    connect(begin_, &QAction::triggered, this, [this] {
        showStory();
        pages_->setCurrentWidget(story_);
    });
    connect(&workspace.document, &Document::changed, this, [this](const Change& change) {
        if (change.touches(headerKey)) {
            showLook();
        }
    });
    connect(&workspace.document, &Document::replaced, this, &LookPreview::showLook);
    connect(&workspace.diagnostics, &Diagnostics::checked, this, &LookPreview::showStory);
}

QLayout* LookPreview::makeThemes() {
    auto* row = new FlowLayout;
    for (std::size_t i = 0; i < themeNames.size(); ++i) {
        Chip* chip = themes_.emplace_back(new Chip(tr(themeLabels[i])));
        chip->setCheckable(true);
        chip->setAutoExclusive(true);
        connect(chip, &Chip::clicked, this, [this, i] {
            workspace_.document.edit(
                tr("Change Theme"), [i](Edit& edit) { edit.set(headerKey, "theme", i == 0 ? Json() : themeNames[i]); });
        });
        row->addWidget(chip);
    }
    return row;
}

QLayout* LookPreview::makeOwnLook() {
    auto* row = new FlowLayout;
    for (const OwnColour& own : ownColours) {
        QAbstractButton* button = colours_.emplace_back(new QPushButton(tr(own.name)));
        connect(button, &QAbstractButton::clicked, this, [this, &own] {
            const QColor colour = QColorDialog::getColor(themeOf(frame_).*own.shown, this, tr(own.name));
            if (colour.isValid()) {
                changeLook(tr("Change Colour"), [&](model::Look& look) { look.*own.written = toStd(colour.name()); });
            }
        });
        row->addWidget(button);
    }
    font_ = new QPushButton;
    font_->setAccessibleName(tr("Font of the story"));
    connect(font_, &QAbstractButton::clicked, this, &LookPreview::chooseFont);
    reset_ = linkButton(tr("Use the theme’s"),
                        [this] { changeLook(tr("Reset Look"), [](model::Look& look) { look = {}; }); });
    row->addWidget(font_);
    row->addWidget(reset_);
    return row;
}

void LookPreview::changeLook(const QString& label, const std::function<void(model::Look&)>& change) {
    workspace_.document.edit(label, [&](Edit& edit) {
        edit.change<model::Header>(headerKey, [&](model::Header& header) { change(header.look); });
    });
}

void LookPreview::chooseFont() {
    const auto use = [this](const std::string& font) {
        changeLook(tr("Change Font"), [&](model::Look& look) { look.font = font; });
    };
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Serif"), this, [use] { use("serif"); });
    menu->addAction(tr("Sans Serif"), this, [use] { use("sans"); });
    menu->addAction(tr("Typewriter"), this, [use] { use("mono"); });
    menu->addAction(tr("From a File…"), this, [this, use] {
        const QString file = QFileDialog::getOpenFileName(this, tr("A font to go with the game"),
                                                          workspace_.document.folder(), tr("Fonts (*.ttf *.otf)"));
        try {
            if (!file.isEmpty()) {
                use(workspace_.document.onDisk().adoptAsset(file, "fonts"));
            }
        } catch (const InputError& error) {
            showMessage(this, tr("The font could not be added."), toQt(error.what()));
        }
    });
    menu->popup(font_->mapToGlobal(font_->rect().bottomLeft()));
}

void LookPreview::showEvent(QShowEvent* /*event*/) {
    showStory();
    showLook();
}

void LookPreview::showLook() {
    if (!isVisible() || !story_->session()) {
        return;
    }
    const model::Header& header = workspace_.project().header();
    frame_->setTheme(gameTheme(header, workspace_.document.folder()));
    const auto named = std::find(themeNames.begin(), themeNames.end(), header.theme);
    themes_[named == themeNames.end() ? 0 : named - themeNames.begin()]->setChecked(true);
    for (Chip* chip : themes_) {
        chip->setWords(chip->words(), chip->isChecked() ? Tone::Accent : Tone::Muted);
    }
    const model::Look& own = header.look;
    for (std::size_t i = 0; i < ownColours.size(); ++i) {
        colours_[i]->setIcon(swatch(themeOf(frame_).*ownColours[i].shown));
    }
    font_->setText(own.font.empty() ? tr("Font") : plainMenuText(QFileInfo(toQt(own.font)).completeBaseName()));
    reset_->setVisible(!(own.page + own.ink + own.accent + own.font).empty());
    const Session& wording = *story_->session();
    begin_->setText(plainMenuText(toQt(wording.wording(Message::NewGame))));
    title_->present(header, controller::titleWordsOf(header, wording), workspace_.document.folder(), {begin_});
    story_->redraw();
}

void LookPreview::showStory() {
    if (!isVisible()) {
        return;
    }
    story_->setSession(previewSessionOf(workspace_.diagnostics.program()), workspace_.document.folder());
}

} // namespace wend
