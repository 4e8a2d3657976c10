#pragma once

#include "editor/document/document.h"

/// A story is stored as locations, exits and regions, and its author sees scenes, choices and chapters. The editor's
/// source has the first set of words only; while a story is open, a translator gives the second.
namespace wend {

/// One of the editor's own sentences, as a story's author reads it. What stands in quotes is left alone, and so is a
/// sentence that speaks of scenes already.
QString inStoryWords(const QString& words);

/// Call it before installing any other language, so that those come first.
void installStoryWords();

/// Keeps `tr` in the words of the open project. It must be connected to the document before any view is.
class Vocabulary : public QObject {
    Q_OBJECT

public:
    explicit Vocabulary(Document& document);
    ~Vocabulary() override;

Q_SIGNALS:
    /// A story has taken the place of a world, or the other way round. Words that were set earlier are stale.
    void changed();

private:
    void follow(bool isStory);

    bool isStory_ = false;
};

} // namespace wend
