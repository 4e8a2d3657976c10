#pragma once

#include "editor/document/annotations.h"
#include "editor/document/diagnostics.h"
#include "editor/document/story_words.h"

namespace wend {

/// What one feature asks of another, without knowing which will answer.
class Requests : public QObject {
    Q_OBJECT

Q_SIGNALS:
    /// Opens the play panel on a fresh game, and plays the lines of a walkthrough in it.
    void replay(const QStringList& lines);
    /// Shows the play panel in a translation: the game being played, or else a fresh one.
    void playIn(const QString& language);
    /// Lists the places that name a record.
    void findUsages(wend::RecordKey record);
    /// Each does what its command in the Edit menu does to the selection.
    void duplicate();
    void makeKind();
    /// Keeps in sight the location that the play-tester has come to, and leaves the selection alone.
    void follow(wend::RecordKey location);
    /// Goes to a problem's words, as a click on it in Problems does.
    void showProblem(const wend::Problem& problem);
    /// Tells the author something in passing.
    void notice(const QString& words);
};

/// Where the editor's features meet. None of them knows another; each watches and changes this.
struct Workspace {
    Document document;
    Vocabulary vocabulary{document};
    Diagnostics diagnostics{document};
    Annotations annotations{document};
    Requests requests;

    const Project& project() const { return document.project(); }
    Selection& selection() { return document.selection(); }
};

} // namespace wend
