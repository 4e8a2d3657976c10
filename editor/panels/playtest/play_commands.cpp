#include "editor/panels/playtest/play_commands.h"

#include "editor/analysis/replay/set_ups.h"
#include "editor/project/translation_files.h"
#include "editor/widgets/forms/language_choice.h"
#include "editor/widgets/sentences/picker.h"
#include "player/support/files/files.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/widgets.h"
#include "runtime/base/limits.h"
#include "runtime/model/references.h"
#include "runtime/translation/long_language.h"

#include <QFileDialog>
#include <QRandomGenerator>

#include <algorithm>

namespace wend::playtest {
namespace {

Json inheritedField(const Project& project, const model::Entity& entity, std::string_view key) {
    return project.lineage(entity).value(*entity.table().find(key)).value;
}

bool isFoughtByAnEffect(const Project& project, const std::string& id) {
    bool isFought = false;
    for (const RecordKey key : project.mentioning(id)) {
        model::forEachElement(*project.element(key), [&](const model::Element& element) {
            const auto* effect = dynamic_cast<const model::Effect*>(&element);
            isFought = isFought || (effect && effect->verb == "fight" && effect->subject == id);
        });
    }
    return isFought;
}

std::string jumpToDialogue(const model::Dialogue& dialogue, const Address& address) {
    if (dialogue.nodes.empty()) {
        return {};
    }
    const std::string& first = dialogue.start.empty() ? dialogue.nodes.front().id : dialogue.start;
    return "jump " + dialogue.id + ' ' + (address.isRecord() ? first : dialogue.nodes[address.path.front().index].id);
}

/// To its fight, or else its dialogue, or else where it is.
std::string jumpToEntity(const Project& project, RecordKey key) {
    const model::Entity& entity = *project.get<model::Entity>(key);
    if (inheritedField(project, entity, "fights") == Json(true) || isFoughtByAnEffect(project, entity.id)) {
        return "jump " + entity.id;
    }
    if (const Json id = inheritedField(project, entity, "dialogue"); id.string()) {
        if (const auto* dialogue = project.get<model::Dialogue>(project.find(*id.string()));
            dialogue && !dialogue->nodes.empty()) {
            return jumpToDialogue(*dialogue, {}) + ' ' + entity.id;
        }
    }
    const model::Element* location = project.element(project.locationOf(key));
    return location ? "jump " + location->id : "";
}

} // namespace

Route freshRoute() {
    return Route::seeded(QRandomGenerator::global()->bounded(1'000'000U));
}

PlayCommands::PlayCommands(Workspace& workspace, Playtest& playtest, QWidget& panel)
    : QObject(&panel), workspace_(workspace), playtest_(playtest), panel_(panel),
      fromHere_(add(tr("Play from &Here"), &PlayCommands::playFromHere, true)),
      withSetUp_(add(tr("Play from Here with a Set-&up…"), &PlayCommands::pickSetUp, true)),
      jump_(add(tr("&Jump Here in This Play"), &PlayCommands::jumpHere, true)) {
    add(tr("Play in a &Language…"), &PlayCommands::pickLanguage, false);
    add(tr("&Open a Tester’s Save…"), &PlayCommands::openSave, false);
    fromHere_->setShortcut(tr("Ctrl+F5"));
    connect(&workspace.requests, &Requests::playIn, this, &PlayCommands::playIn);
    connect(&workspace.selection(), &Selection::changed, this, &PlayCommands::enable);
    connect(&workspace.document, &Document::changed, this, &PlayCommands::enable);
    connect(&playtest, &Playtest::changed, this, &PlayCommands::enable);
    enable();
}

QAction* PlayCommands::add(const QString& text, void (PlayCommands::*command)(), bool isOnSelection) {
    auto* action = new QAction(text, this);
    action->setProperty("onSelection", isOnSelection);
    connect(action, &QAction::triggered, this, command);
    panel_.addAction(action);
    return action;
}

void PlayCommands::enable() {
    const bool canJump = !jumpToSelection().empty();
    const Walkthroughs& all = *workspace_.project().walkthroughs();
    fromHere_->setEnabled(canJump);
    withSetUp_->setEnabled(canJump &&
                           std::any_of(all.begin(), all.end(), [](const auto& each) { return isSetUp(each.second); }));
    jump_->setEnabled(canJump && playtest_.session());
}

void PlayCommands::pickLanguage() {
    const QStringList translated = translatedLanguages(*workspace_.project().sidecars());
    const QStringList tags = QStringList{QString()} + translated + QStringList{toQt(translation::longLanguage)};
    if (const auto tag = askForLanguage(panel_.window(), tr("Play in a Language"), tags, toQt(playtest_.language()))) {
        playIn(*tag);
    }
}

void PlayCommands::playIn(const QString& language) {
    playtest_.setLanguage(toStd(language), freshRoute());
}

std::string PlayCommands::jumpToSelection() const {
    const Project& project = workspace_.project();
    const Address address = workspace_.selection().current();
    if (!project.element(address)) {
        return {};
    }
    if (const auto* location = project.get<model::Location>(address.record)) {
        return "jump " + location->id;
    }
    if (const auto* dialogue = project.get<model::Dialogue>(address.record)) {
        return jumpToDialogue(*dialogue, address);
    }
    return project.get<model::Entity>(address.record) ? jumpToEntity(project, address.record) : "";
}

void PlayCommands::playFrom(Route route, const std::string& jump) {
    route.steps.push_back({jump});
    playtest_.start(std::move(route));
}

void PlayCommands::playFromHere() {
    // Leaving a field commits it, and that can give the selected thing its id.
    if (QWidget* focused = panel_.window()->focusWidget()) {
        focused->clearFocus();
    }
    playFrom(freshRoute(), jumpToSelection());
}

void PlayCommands::pickSetUp() {
    Picks picks;
    picks.prompt = tr("Choose a set-up");
    for (const auto& [name, text] : *workspace_.project().walkthroughs()) {
        if (isSetUp(text)) {
            const auto play = [this, name = name, bytes = text] {
                try {
                    playFrom(Route::parse(bytes), jumpToSelection());
                } catch (const InputError& error) {
                    showMessage(panel_.window(), tr("“%1” cannot be read.").arg(name), toQt(error.what()));
                }
            };
            picks.fixed.push_back({name, {}, Tone::Logic, play});
        }
    }
    QWidget* window = panel_.window();
    Picker::open(window, std::move(picks), {window->width() / 2 - 170, 0, 340, 44});
}

void PlayCommands::jumpHere() {
    playtest_.insert({jumpToSelection()});
}

void PlayCommands::openSave() {
    const QString path = QFileDialog::getOpenFileName(panel_.window(), tr("Open a Tester’s Save"), {},
                                                      tr("Saves (*.save);;All files (*)"));
    try {
        if (!path.isEmpty()) {
            std::string bytes = files::read(path);
            try {
                playtest_.openSave(std::move(bytes));
            } catch (const InputError& error) {
                files::fail(path, toQt(error.what()));
            }
        }
    } catch (const InputError& error) {
        showMessage(panel_.window(), tr("The save cannot be opened."), toQt(error.what()));
    }
}

} // namespace wend::playtest
