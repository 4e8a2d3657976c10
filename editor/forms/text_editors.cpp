#include "editor/document/authoring.h"
#include "editor/forms/field_editor.h"
#include "editor/forms/field_text.h"
#include "player/files/qt_strings.h"
#include "player/style/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QSyntaxHighlighter>
#include <QTextBlock>
#include <QToolTip>

namespace wend {
namespace {

class LineEditor : public FieldEditor {
public:
    LineEditor(Workspace& workspace, const Address& address, const model::Field& field, Setting setting)
        : FieldEditor(workspace, address, field), line_(new QLineEdit), setting_(setting) {
        hold(line_);
        line_->setMaxLength(std::numeric_limits<int>::max());
        line_->setProperty("compact", setting == Setting::Sentence);
        if (field.key == "name" || field.key == "title") {
            line_->setFont(uiFont(1.12, QFont::DemiBold));
        }
        shareUndo(*line_);
        connect(line_, &QLineEdit::textEdited, this, [this] { typed(); });
        connect(line_, &QLineEdit::editingFinished, this, [this] { finished(); });
    }

    void refresh() override {
        if (!element()) {
            return;
        }
        if (const Json now = value(); now != shown_) {
            shown_ = now;
            line_->setText(fieldText(now, field_.type));
            line_->setCursorPosition(line_->hasFocus() ? static_cast<int>(line_->text().size()) : 0);
        }
        const EffectiveValue effective = effectiveValue(project(), *element(), field_);
        const QString fallback = field_.key == namingKey(*element()) ? toQt(element()->id) : fieldWords(field_.help);
        line_->setPlaceholderText(setting_ == Setting::Sentence ? "…"
                                  : effective.value.isNull()    ? fallback
                                                                : fieldText(effective.value, field_.type));
        if (setting_ == Setting::Sentence) {
            line_->setFixedWidth(std::clamp(fontMetrics().horizontalAdvance(line_->text()) + 22, 40, 210));
        }
    }

private:
    void typed() {
        const std::optional<Json> parsed = parseFieldText(line_->text(), field_.type);
        if (!parsed || field_.type == model::FieldType::Id || !element()) {
            return;
        }
        // What will be stored, so that refresh leaves "1." or an emptied line as it was typed.
        const std::shared_ptr<model::Element> trial = element()->table().copy(*element());
        model::assign(*trial, field_, *parsed);
        shown_ = field_.get(*trial);
        setValue(*parsed, true);
    }

    void finished() {
        if (field_.type == model::FieldType::Id && element()) {
            const std::string id = toStd(line_->text().trimmed());
            if (const QString objection = objectionToId(project(), address_, id); objection.isEmpty()) {
                workspace_.document.edit(tr("Change id"), [&](Edit& edit) { renameId(edit, address_, id); });
            } else {
                QToolTip::showText(mapToGlobal(rect().bottomLeft()), objection, this);
            }
        }
        finishTyping();
        shown_.reset();
        refresh();
    }

    QLineEdit* line_;
    Setting setting_;
    std::optional<Json> shown_;
};

class MarkupHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& text) override {
        static const QRegularExpression markup(R"(\\.|(\{[^{}]*\}?)|(\[\[.*?\]\])|(\*\*\S.*?\*\*)|(\*[^\s*][^*]*\*))");
        for (auto matches = markup.globalMatch(text); matches.hasNext();) {
            const QRegularExpressionMatch match = matches.next();
            const int group = match.lastCapturedIndex();
            QTextCharFormat format;
            format.setForeground(theme().ink(group == 1 ? Tone::Logic : group == 2 ? Tone::Accent : Tone::Plain));
            format.setFontWeight(group == 3 ? QFont::Bold : QFont::Normal);
            format.setFontItalic(group == 4);
            setFormat(static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()), format);
        }
    }
};

class ProseEditor : public FieldEditor {
public:
    ProseEditor(Workspace& workspace, const Address& address, const model::Field& field, Setting setting)
        : FieldEditor(workspace, address, field), box_(new QPlainTextEdit),
          leastLines_(setting == Setting::Sentence ? 1 : 3) {
        hold(box_);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        box_->setTabChangesFocus(true);
        box_->setUndoRedoEnabled(false);
        box_->installEventFilter(this);
        shareUndo(*box_);
        if (field.type == model::FieldType::Prose) {
            box_->setFont(storyFont(1.05));
            new MarkupHighlighter(box_->document());
        }
        connect(box_, &QPlainTextEdit::textChanged, this, [this] { typed(); });
        connect(box_->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
                [this] { fit(); });
        fit();
    }

    void refresh() override {
        if (!element()) {
            return;
        }
        if (const Json now = value(); now != shown_) {
            shown_ = now;
            isLoading_ = true;
            box_->setPlainText(fieldText(now, field_.type));
            box_->moveCursor(box_->hasFocus() ? QTextCursor::End : QTextCursor::Start);
            typedText_ = text();
            isLoading_ = false;
        }
        const EffectiveValue effective = effectiveValue(project(), *element(), field_);
        box_->setPlaceholderText(effective.isOwn || effective.value.isNull() ? fieldWords(field_.help)
                                                                             : fieldText(effective.value, field_.type));
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::FocusOut) {
            finishTyping();
        }
        return false;
    }

private:
    /// toPlainText would turn no-break spaces into ordinary ones.
    QString text() const {
        return box_->document()
            ->toRawText()
            .replace(QChar::ParagraphSeparator, '\n')
            .replace(QChar::LineSeparator, '\n');
    }

    void typed() {
        // Highlighting also counts as a change of text.
        if (!isLoading_ && text() != typedText_) {
            typedText_ = text();
            shown_ = parseFieldText(typedText_, field_.type);
            setValue(*shown_, true);
        }
    }

    void fit() {
        constexpr int mostLines = 16;
        const int lines = std::clamp(qCeil(box_->document()->size().height()), leastLines_, mostLines);
        box_->setVerticalScrollBarPolicy(lines == mostLines ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
        box_->setFixedHeight(lines * qCeil(QFontMetricsF(box_->font()).lineSpacing() + 0.5) + 16);
    }

    QPlainTextEdit* box_;
    int leastLines_;
    std::optional<Json> shown_;
    QString typedText_;
    bool isLoading_ = false;
};

} // namespace

FieldEditor* makeLineEditor(Workspace& workspace, const Address& address, const model::Field& field, Setting setting) {
    return new LineEditor(workspace, address, field, setting);
}

FieldEditor* makeProseEditor(Workspace& workspace, const Address& address, const model::Field& field, Setting setting) {
    return new ProseEditor(workspace, address, field, setting);
}

} // namespace wend
