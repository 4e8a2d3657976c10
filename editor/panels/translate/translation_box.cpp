#include "editor/panels/translate/translation_box.h"

#include "editor/widgets/differences/difference_view.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/font_size.h"
#include "player/support/style/widgets.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QScopedValueRollback>

#include <utility>

namespace wend {
namespace {

/// With its no-break spaces, which toPlainText would make ordinary ones.
QString typedIn(const QPlainTextEdit& box) {
    return box.document()->toRawText().replace(QChar::ParagraphSeparator, '\n').replace(QChar::LineSeparator, '\n');
}

} // namespace

TranslationBox::TranslationBox(Document& document, OpenTranslation& translation)
    : document_(document), translation_(translation), source_(new DifferenceView), text_(new QPlainTextEdit),
      note_(plainLabel({}, Tone::Muted)), confirm_(linkButton(tr("Still Right"), [this] {
          hasDraft_ = true;
          commit();
      })) {
    source_->setAccessibleName(tr("Source text"));
    text_->setAccessibleName(tr("Translated text"));
    text_->setPlaceholderText(tr("Type the translation. Ctrl+Return goes on to the next text."));
    text_->setTabChangesFocus(true);
    text_->document()->setDocumentMargin(source_->document()->documentMargin());
    text_->installEventFilter(this);
    note_->setAccessibleName(tr("About this text"));

    followFontSize(*this, [this] { text_->setMinimumHeight(3 * text_->fontMetrics().lineSpacing() + 16); });

    auto* boxes = new QHBoxLayout;
    boxes->addWidget(source_, 1);
    boxes->addWidget(text_, 1);
    auto* footer = new QHBoxLayout;
    footer->addWidget(note_, 1);
    footer->addWidget(confirm_);
    footer->addWidget(linkButton(tr("Copy the Source"), [this] {
        text_->setFocus();
        text_->insertPlainText(sourceWords_);
    }));
    auto* column = new QVBoxLayout(this);
    column->addLayout(boxes, 1);
    column->addLayout(footer);
    setFocusProxy(text_);

    connect(text_, &QPlainTextEdit::textChanged, this, &TranslationBox::keepDraft);
    connect(&document, &Document::replaced, this, [this] { hasDraft_ = false; });
    showRow(nullptr);
}

TranslationBox::~TranslationBox() {
    dropDraft();
    text_->removeEventFilter(this);
}

void TranslationBox::showRow(const translation::Row* row) {
    const QScopedValueRollback filling(isFilling_, true);
    const std::string key = row ? row->source.key : "";
    if (key != key_) {
        dropDraft();
    }
    if (const QString words = row ? toQt(row->match.text) : QString();
        !hasDraft_ && (key != key_ || words != typedIn(*text_))) {
        text_->setPlainText(words);
        text_->moveCursor(QTextCursor::End);
    }
    key_ = key;
    setEnabled(row != nullptr);
    source_->clear();
    note_->clear();
    using Status = translation::Match::Status;
    confirm_->setVisible(row && (row->match.status == Status::Stale || row->match.status == Status::Fuzzy));
    if (!row) {
        return;
    }
    sourceWords_ = toQt(row->source.words);
    if (row->match.status == Status::Stale) {
        source_->addDifference(toQt(row->match.source), sourceWords_);
    } else {
        source_->addRemark(sourceWords_, Tone::Plain);
    }
    showProblems(*row);
}

void TranslationBox::showProblems(const translation::Row& row) {
    QStringList lines;
    for (const Problem& problem : row.problems) {
        lines << toQt(problem.message);
    }
    if (lines.isEmpty() && row.dropsCondition()) {
        lines << tr("Some of the source shows only on a condition, but all of this always shows. Keep its {if …} and "
                    "{end} round those words.");
    }
    setLabelTone(*note_, lines.isEmpty() ? Tone::Muted : Tone::Warning);
    lines << row.advice << toQt(row.match.remarks);
    lines.removeAll(QString());
    note_->setText(lines.join('\n'));
}

void TranslationBox::beginWith(const QString& typed) {
    text_->setFocus();
    text_->moveCursor(QTextCursor::End);
    text_->insertPlainText(typed);
}

void TranslationBox::keepDraft() {
    if (!isFilling_ && !key_.empty()) {
        hasDraft_ = true;
        document_.setDraft([this](Edit& edit) { translation_.draft(edit, std::string(key_), toStd(typedIn(*text_))); });
    }
}

void TranslationBox::dropDraft() {
    if (std::exchange(hasDraft_, false)) {
        document_.setDraft(nullptr);
    }
}

void TranslationBox::commit() {
    if (hasDraft_) {
        // Copies, since the rows may be listed anew on the way.
        const std::string key = key_;
        const std::string words = toStd(typedIn(*text_));
        dropDraft();
        translation_.translate(key, words);
    }
}

bool TranslationBox::asksForNext(const QKeyEvent& key) {
    return (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) && key.modifiers().testFlag(Qt::ControlModifier);
}

bool TranslationBox::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::KeyPress && asksForNext(*static_cast<QKeyEvent*>(event))) {
        commit();
        Q_EMIT nextRequested();
        return true;
    }
    // A menu only borrows the keyboard.
    if (event->type() == QEvent::FocusOut && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason) {
        commit();
    }
    return false;
}

} // namespace wend
