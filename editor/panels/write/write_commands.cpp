#include "editor/panels/write/write_commands.h"

#include "editor/panels/write/choice_list.h"
#include "editor/panels/write/scene_sheet.h"
#include "editor/panels/write/write_page.h"
#include "editor/widgets/forms/field_editor.h"
#include "editor/widgets/forms/insertions.h"
#include "editor/widgets/forms/prose_box.h"
#include "editor/widgets/text/punctuation.h"

#include <QApplication>
#include <QMenu>
#include <QMenuBar>

#include <functional>
#include <utility>

namespace wend {

WriteCommands::WriteCommands(Workspace& workspace, WritePage& page, QWidget* window)
    : QObject(&page), workspace_(workspace), page_(page), window_(window), write_(new QMenu(tr("&Write"), window)),
      insert_(new QMenu(tr("&Insert"), window)) {
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* /*old*/, QWidget* now) {
        if (now && now->window() == window_ && !qobject_cast<QMenuBar*>(now)) {
            focused_ = qobject_cast<ProseBox*>(now);
        }
    });
    fillWriteMenu();
    fillInsertMenu();
}

ProseBox* WriteCommands::target() const {
    if (focused_ && focused_->isVisible()) {
        return focused_;
    }
    return page_.isVisible() && page_.sheet() ? &page_.sheet()->prose() : nullptr;
}

QAction* WriteCommands::addForText(QMenu* menu, const QString& text, const QKeySequence& keys,
                                   std::function<void(ProseBox&)> run) {
    QAction* action = menu->addAction(text, this, [this, run = std::move(run)] {
        if (ProseBox* box = target()) {
            box->setFocus();
            run(*box);
        } else {
            Q_EMIT workspace_.requests.notice(tr("Put the caret in a text first."));
        }
    });
    action->setShortcut(keys);
    return action;
}

QAction* WriteCommands::addForPage(const QString& text, const QKeySequence& keys, void (WritePage::*run)()) {
    QAction* action = write_->addAction(text, this, [this, run] {
        const bool wasShowing = page_.isVisible();
        const bool isInText = target() != nullptr;
        if (!wasShowing) {
            openPage();
        }
        // With no caret to go by, the first press only opens the page.
        if (page_.sheet() && (wasShowing || isInText)) {
            std::invoke(run, page_);
        }
    });
    action->setShortcut(keys);
    return action;
}

void WriteCommands::openPage() {
    const ProseBox* box = page_.isVisible() ? nullptr : target();
    const int caret = box ? box->textCursor().position() : 0;
    if (const auto* editor = box ? qobject_cast<const FieldEditor*>(box->parentWidget()) : nullptr) {
        page_.open(editor->place(), caret);
        return;
    }
    Q_EMIT page_.wantsToBeSeen();
    page_.setFocus();
    if (const SceneSheet* sheet = page_.sheet(); sheet && sheet->choices()) {
        sheet->choices()->focusChoice(workspace_.selection().current());
    } else if (sheet && box) {
        sheet->prose().select(caret, caret);
    }
}

void WriteCommands::fillWriteMenu() {
    write_
        ->addAction(tr("Write This, or Go Back"), this,
                    [this] {
                        if (page_.isAncestorOf(window_->focusWidget()) && page_.isVisible()) {
                            Q_EMIT leaveRequested();
                        } else {
                            openPage();
                        }
                    })
        ->setShortcut(Qt::Key_F4);
    write_->addSeparator();
    addForPage(tr("Follow the Link"), tr("Ctrl+Return"), &WritePage::follow);
    addForPage(tr("Back"), tr("Alt+Left"), &WritePage::goBack);
    addForPage(tr("Forward"), tr("Alt+Right"), &WritePage::goForward);
    addForPage(tr("Split the Location Here"), tr("Ctrl+Shift+Return"), &WritePage::split);
    addForPage(tr("Join with the Next Location"), tr("Ctrl+Shift+J"), &WritePage::join);
    write_->addSeparator();
    addForText(write_, tr("Italic"), QKeySequence::Italic, [](ProseBox& box) { box.stress(1); });
    addForText(write_, tr("Bold"), QKeySequence::Bold, [](ProseBox& box) { box.stress(2); });
    QAction* quotes = write_->addAction(tr("Smart Quotes and Dashes"));
    quotes->setCheckable(true);
    quotes->setChecked(usesSmartQuotes());
    connect(quotes, &QAction::toggled, this, setUsesSmartQuotes);
    write_->addSeparator();
    write_->addAction(tr("To-dos and Comments…"), this, [this] { page_.listComments(page_.parentWidget()); })
        ->setShortcut(tr("Ctrl+Shift+T"));
}

void WriteCommands::fillInsertMenu() {
    const QAction* any = addForText(insert_, tr("Anything…"), tr("Ctrl+J"), offerInsertions);
    connect(&page_, &WritePage::insertRequested, any, &QAction::trigger);
    insert_->addSeparator();
    for (const Insertion& insertion : insertions()) {
        if (insertion.startsGroup) {
            insert_->addSeparator();
        }
        addForText(insert_, insertion.label, insertion.keys, insertion.insert);
    }
}

} // namespace wend
