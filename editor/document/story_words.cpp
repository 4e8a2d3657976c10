#include "editor/document/story_words.h"

#include <QCoreApplication>
#include <QHash>
#include <QRegularExpression>
#include <QTranslator>

#include <atomic>
#include <string_view>

namespace wend {
namespace {

class StoryTranslator : public QTranslator {
public:
    static StoryTranslator& installed() {
        static auto* const translator = [] {
            auto* made = new StoryTranslator(QCoreApplication::instance());
            QCoreApplication::installTranslator(made);
            return made;
        }();
        return *translator;
    }

    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* /*disambiguation*/,
                      int /*count*/) const override {
        // To Qt's own dialogs, a location is a folder and Exit quits.
        const std::string_view owner = context ? context : "";
        if (!isOn || (owner.starts_with('Q') && owner != "QObject")) {
            return {};
        }
        return inStoryWords(QString::fromUtf8(source));
    }

    /// Checks and proofs word their result on other threads.
    std::atomic<bool> isOn = false;

private:
    using QTranslator::QTranslator;
};

/// Those that need more than a word changed.
const QHash<QString, QString>& storySentences() {
    static const QHash<QString, QString> sentences{
        {"Places", "Scenes"},
        {"The ways out.", "What the reader can choose."},
        {"The words of the move.", "What the reader clicks."},
        {"Shown on arriving.", "What the reader reads here."},
        {"The heading that the player sees.", "What you call it."},
        {"Where the protagonist goes.", "The scene that follows."},
        {"Shown before travelling.", "Shown before the next scene."},
        {"What happens before travelling.", "What happens before the next scene."},
        {"North", "Above"},
        {"South", "Below"},
        {"East", "To the Right"},
        {"West", "To the Left"},
        {"Extend", "New Choice and Scene"},
        {"Link To…", "New Choice To…"},
        {"Drag from its edge for an exit; with Shift, one-way. Ctrl+arrow extends.",
         "F4 writes it. Drag from its edge for a choice; Ctrl+arrow adds one with a new scene."}};
    return sentences;
}

} // namespace

QString inStoryWords(const QString& words) {
    static const QHash<QString, QString> storyWordFor{
        {"location", "scene"}, {"an exit", "a choice"}, {"exit", "choice"}, {"region", "chapter"}};
    static const QRegularExpression term(R"("[^"]*"|“[^”]*”|\b(location|an exit|exit|region|scene)(?=s?\b))",
                                         QRegularExpression::CaseInsensitiveOption);
    if (const auto sentence = storySentences().find(words); sentence != storySentences().end()) {
        return *sentence;
    }
    QString result;
    qsizetype copied = 0;
    for (auto matches = term.globalMatch(words); matches.hasNext();) {
        const QRegularExpressionMatch match = matches.next();
        const QString found = match.captured(1);
        if (found.isEmpty()) {
            continue;
        }
        QString replacement = storyWordFor.value(found.toLower());
        if (replacement.isEmpty()) {
            return words;
        }
        // Menus capitalise the noun, and sentences the first word.
        const qsizetype noun = replacement.indexOf(' ') + 1;
        if (found[found.indexOf(' ') + 1].isUpper()) {
            replacement[noun] = replacement[noun].toUpper();
        }
        if (found[0].isUpper()) {
            replacement[0] = replacement[0].toUpper();
        }
        result += words.mid(copied, match.capturedStart() - copied) + replacement;
        copied = match.capturedEnd();
    }
    return result + words.mid(copied);
}

void installStoryWords() {
    StoryTranslator::installed();
}

Vocabulary::Vocabulary(Document& document) {
    const auto followDocument = [this, &document] { follow(model::isStory(document.project().header())); };
    connect(&document, &Document::changed, this, followDocument);
    connect(&document, &Document::replaced, this, followDocument);
}

Vocabulary::~Vocabulary() {
    if (isStory_) {
        StoryTranslator::installed().isOn = false;
    }
}

void Vocabulary::follow(bool isStory) {
    if (isStory != isStory_) {
        isStory_ = isStory;
        StoryTranslator::installed().isOn = isStory;
        Q_EMIT changed();
    }
}

} // namespace wend
