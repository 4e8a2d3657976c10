#include "editor/app/safekeeping/safety_bar.h"

#include "editor/project/backups.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/widgets.h"
#include "runtime/base/input_error.h"

#include <QAccessible>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace wend {

SafetyBar::SafetyBar(Document& document, std::function<bool()> mayDiscard)
    : document_(document), mayDiscard_(std::move(mayDiscard)), recovery_(document), watch_(document),
      row_(new QHBoxLayout(this)) {
    row_->setContentsMargins(16, 6, 14, 6);
    backingUp_.setMaxThreadCount(1);
    hide();
    connect(&document, &Document::stored, this, [this] {
        if (isAboutTheFile_) {
            hide();
        }
        backUp();
    });
    connect(&watch_, &FileWatch::diverged, this, &SafetyBar::askAboutDivergence);
    connect(&watch_, &FileWatch::reloaded, this, [this] {
        ask(tr("The file changed on disk, and has been loaded again. Undo brings back what was here."));
        isAboutTheFile_ = true;
    });
    connect(&watch_, &FileWatch::lost, this, [this](const QString& reason) {
        ask(tr("The file can no longer be read. Your project is whole here, and saving writes over the file.\n%1")
                .arg(reason));
        isAboutTheFile_ = true;
    });
    connect(&watch_, &FileWatch::isOpenElsewhere, this, [this] {
        ask(tr("This project is open in another Wend window too. Each will notice what the other saves."));
    });
    connect(&recovery_, &Recovery::failed, this, [this](const QString& reason) {
        if (isHidden()) {
            ask(tr("No recovery copy can be kept, so save often.\n%1").arg(reason));
        }
    });
}

void SafetyBar::ask(const QString& words, const std::vector<Answer>& answers) {
    isAboutTheFile_ = false;
    clearLayout(*row_);
    setStyleSheet(QString("wend--SafetyBar { background: %1; }").arg(theme().wash(Tone::Warning).name()));
    setAccessibleName(words);
    row_->addWidget(plainLabel(words), 1);
    for (const Answer& answer : answers.empty() ? std::vector<Answer>{{tr("Dismiss"), [] {}}} : answers) {
        auto* button = new QPushButton(answer.words);
        connect(button, &QPushButton::clicked, this, [this, act = answer.act] {
            hide();
            try {
                act();
            } catch (const InputError& error) {
                ask(toQt(error.what()));
            }
        });
        row_->addWidget(button);
    }
    show();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void SafetyBar::askAboutDivergence() {
    // Whatever the answer, the other version can be had again.
    backUp();
    const auto merge = [this] {
        if (watch_.mergeFromDisk() > 0) {
            ask(tr("Where both changed the same thing, yours stands. Problems shows what the file had."));
        }
    };
    ask(tr("The file changed on disk, and you have changes that are not saved."),
        {{tr("Keep both"), merge}, {tr("Keep mine"), [] {}}, {tr("Load the file’s"), [this] { document_.reload(); }}});
    isAboutTheFile_ = true;
}

void SafetyBar::backUp() {
    backingUp_.start([this, path = document_.path()] {
        try {
            makeBackup(path);
        } catch (const InputError& error) {
            QMetaObject::invokeMethod(this, [this, reason = toQt(error.what())] {
                if (isHidden()) {
                    ask(tr("No backup could be made.\n%1").arg(reason));
                }
            });
        }
    });
}

void SafetyBar::offerRecovery() {
    const std::vector<Recovery::Leftover> leftovers = Recovery::leftovers();
    if (leftovers.empty()) {
        return;
    }
    const Recovery::Leftover& newest = leftovers.front();
    const auto recover = [this, newest] {
        if (mayDiscard_()) {
            recovery_.restore(newest);
        }
    };
    const auto discard = [this, newest] {
        Recovery::discard(newest);
        offerRecovery();
    };
    ask(tr("Wend stopped with unsaved changes to “%1”, last made %2.")
            .arg(newest.title, QLocale().toString(newest.written, QLocale::ShortFormat)),
        {{tr("Recover them"), recover}, {tr("Not now"), [] {}}, {tr("Discard them"), discard}});
}

} // namespace wend
