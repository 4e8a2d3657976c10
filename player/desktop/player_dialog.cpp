#include "player/desktop/player_dialog.h"

#include "player/controller/failures.h"
#include "player/controller/story.h"
#include "player/desktop/view/story_length.h"
#include "player/support/files/files.h"
#include "player/support/style/pager.h"
#include "player/support/style/widgets.h"
#include "runtime/program/program.h"

#include <QFileDialog>
#include <QPushButton>
#include <QStandardPaths>
#include <QTextEdit>
#include <QVBoxLayout>

#include <algorithm>

namespace wend {
namespace {

/// So many as make about 15,000 words, to judge by the latest.
std::size_t exchangesOnTranscriptPage(controller::Controller& controller) {
    constexpr std::size_t bytesOnPage = 90'000;
    constexpr std::size_t most = 250;
    const std::vector<Exchange> latest = controller.recentStory(exchangesToShow(controller.session().screen()));
    std::size_t bytes = 1;
    for (const Exchange& exchange : latest) {
        bytes += exchange.passage.text.size();
    }
    return std::clamp<std::size_t>(bytesOnPage * latest.size() / bytes, 1, most);
}

/// The opening, and then one for each move.
std::size_t exchangeCount(const controller::Controller& controller) {
    return controller.session().historySize() + 1;
}

/// Only the moves from that page on are played again.
QString transcriptPage(controller::Controller& controller, const Pager& pager) {
    const std::size_t count = exchangeCount(controller);
    std::vector<Exchange> story = controller.recentStory(count - pager.first());
    pager.keepPage(story, count - story.size());
    return toQt(controller::plainTextOf(pager.first() == 0 ? controller.header() : model::Header(), story));
}

} // namespace

PlayerDialog::PlayerDialog(const Session& session, Message title, QWidget* parent)
    : QDialog(parent), session_(session), body_(new QVBoxLayout(this)) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(word(title));
    setMinimumWidth(24 * fontMetrics().height());
    QLabel* heading = plainLabel(word(title));
    QFont font = storyFont(1.35);
    font.setBold(true);
    heading->setFont(font);
    heading->setWordWrap(false);
    auto* top = new QHBoxLayout;
    top->addWidget(heading);
    top->addStretch();
    top->addWidget(linkButton(word(Message::Close), [this] { reject(); }, Tone::Muted));
    body_->setContentsMargins(20, 14, 20, 18);
    body_->setSpacing(10);
    body_->addLayout(top);
}

QString PlayerDialog::word(Message message) const {
    return toQt(session_.wording(message));
}

QPushButton* PlayerDialog::button(Message message, const std::function<void()>& action) const {
    auto* button = new QPushButton(plainMenuText(word(message)));
    connect(button, &QPushButton::clicked, this, action);
    return button;
}

bool PlayerDialog::saveToFile(const QString& suffix, const std::string& text, const QString& name) {
    const QString title = toQt(session_.program().source.header->title);
    const QString stem = files::fitName(name.isEmpty() ? title : title + " - " + name);
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    const QString path = QFileDialog::getSaveFileName(
        this, word(Message::SaveToFile), documents.filePath((stem.isEmpty() ? "game" : stem) + suffix), '*' + suffix);
    if (path.isEmpty()) {
        return false;
    }
    controller::failingWith(session_, Message::FileNotWritten, [&] { files::write(path, text); });
    return true;
}

void confirm(const controller::Controller& controller, controller::Action action, QWidget* parent,
             const std::function<void()>& proceed, const QString& subject) {
    const std::optional<controller::Confirmation> confirmation = controller.stateOf(action).confirmation;
    if (!confirmation) {
        proceed();
        return;
    }
    const auto [question, agreement] = *confirmation;
    auto* dialog = new PlayerDialog(controller.session(), agreement, parent);
    QPushButton* cancel = dialog->button(Message::Cancel, [dialog] { dialog->reject(); });
    QPushButton* agree = dialog->button(agreement, [dialog] { dialog->accept(); });
    agree->setProperty("primary", true);
    auto* row = new QHBoxLayout;
    row->addStretch();
    row->addWidget(cancel);
    row->addWidget(agree);
    dialog->body().addWidget(plainLabel(dialog->word(question)));
    if (!subject.isEmpty()) {
        QLabel* named = plainLabel(subject);
        named->setFont(uiFont(1, QFont::DemiBold));
        dialog->body().addWidget(named);
    }
    dialog->body().addLayout(row);
    dialog->setAccessibleDescription((dialog->word(question) + '\n' + subject).trimmed());
    cancel->setFocus();
    QObject::connect(dialog, &QDialog::accepted, parent, proceed);
    dialog->open();
}

void showTranscript(controller::Controller& controller, QWidget* parent) {
    auto* dialog = new PlayerDialog(controller.session(), Message::Transcript, parent);
    // QPlainTextEdit would leave right-to-left lines at the left edge.
    auto* text = new QTextEdit;
    text->setFrameShape(QFrame::NoFrame);
    text->document()->setDocumentMargin(12);
    text->setAccessibleName(dialog->word(Message::Transcript));
    text->setReadOnly(true);
    text->setTabChangesFocus(true);
    text->setFont(storyFont());
    auto* pager = new Pager(exchangesOnTranscriptPage(controller), dialog);
    const auto showPage = [&controller, pager, text] { text->setPlainText(transcriptPage(controller, *pager)); };
    QObject::connect(pager, &Pager::turned, text, showPage);
    pager->setCount(exchangeCount(controller));
    pager->turnTo(exchangeCount(controller) - 1);
    showPage();
    QLabel* failure = plainLabel({}, Tone::Error);
    auto* row = new QHBoxLayout;
    row->addWidget(failure, 1);
    row->addWidget(dialog->button(Message::SaveToFile, [&controller, dialog, failure] {
        try {
            failure->clear();
            dialog->saveToFile(".txt", controller.transcript());
        } catch (const InputError& error) {
            failure->setText(toQt(error.what()));
        }
    }));
    dialog->body().addWidget(pager);
    dialog->body().addWidget(text);
    dialog->body().addLayout(row);
    text->setFocus();
    dialog->resize(parent->size() * 0.85);
    dialog->open();
    text->moveCursor(QTextCursor::End);
}

} // namespace wend
