// The part of PlayerWindow that lets the reader choose a language.
#include "player/desktop/player_window.h"
#include "player/desktop/reader_settings.h"
#include "player/desktop/view/game_look.h"
#include "player/desktop/view/play_view.h"
#include "player/desktop/view/title_page.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/widgets.h"
#include "player/terminal/play_command.h"

#include <QActionGroup>
#include <QApplication>
#include <QLabel>
#include <QMenu>
#include <QStackedWidget>

namespace wend {

void PlayerWindow::makeLanguageMenu() {
    const std::vector<translation::Language> languages = controller_.languages();
    if (languages.size() < 2) {
        return;
    }
    std::vector<std::string> preferred = systemLanguages();
    if (const std::string chosen = chosenLanguage(); !chosen.empty()) {
        preferred.insert(preferred.begin(), chosen);
    }
    controller_.preferLanguages(preferred);

    languages_ = new QMenu(this);
    auto* group = new QActionGroup(this);
    for (const translation::Language& language : languages) {
        QAction* choice = languages_->addAction(plainMenuText(toQt(language.name)), this,
                                                [this, tag = language.tag] { chooseLanguage(tag); });
        choice->setData(toQt(language.tag));
        choice->setCheckable(true);
        group->addAction(choice);
    }
    // On the title page its action is a link, which opens it.
    connect(languages_->menuAction(), &QAction::triggered, this, [this] {
        for (const Chip* link : title_->findChildren<Chip*>()) {
            if (link->isVisible() && plainMenuText(link->words()) == languages_->title()) {
                languages_->popup(link->mapToGlobal(QPoint(isRightToLeft() ? link->width() : 0, link->height())));
            }
        }
    });
}

void PlayerWindow::chooseLanguage(const std::string& tag) {
    const bool isOnTitlePage = pages_->currentWidget() == title_;
    const auto change = [&] {
        controller::Update update = controller_.setLanguage(tag);
        storeChosenLanguage(tag);
        showWords();
        return update;
    };
    if (!isOnTitlePage) {
        attempt(change);
        return;
    }
    try {
        change();
        showTitlePage();
    } catch (const InputError& error) {
        title_->showNotice(toQt(error.what()));
    }
}

void PlayerWindow::showWords() {
    const model::Header& header = controller_.header();
    const auto wordsFor = [this](Message message) {
        return plainMenuText(toQt(controller_.session().wording(message)));
    };
    setWindowTitle(header.title.empty() ? projectName_ : toQt(header.title));
    view_->setAccessibleName(windowTitle());
    QApplication::setLayoutDirection(directionOf(header));
    alignLabel(*locationName_, directionOf(header), Qt::AlignLeft | Qt::AlignVCenter);
    for (const controller::ActionInfo& info : controller::allActions) {
        actions_[info.action]->setText(wordsFor(info.label));
    }
    const std::vector<controller::PageLink> trophies = controller_.trophyPages();
    for (qsizetype i = 0; i < trophyActions_.size(); ++i) {
        trophyActions_[i]->setText(plainMenuText(toQt(trophies[i].title)));
    }
    menuOpener_->setText(wordsFor(Message::Menu));
    if (languages_) {
        languages_->setTitle(wordsFor(Message::Language));
        for (QAction* choice : languages_->actions()) {
            choice->setChecked(choice->data() == toQt(controller_.language()));
        }
    }
}

} // namespace wend
