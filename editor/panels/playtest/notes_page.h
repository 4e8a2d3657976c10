#pragma once

#include "editor/panels/playtest/play_page.h"

#include <QTimer>

#include <vector>

class QVBoxLayout;

namespace wend::playtest {

/// What the author should know about the play: an error, where it stopped or paused, and what lies ahead.
class NotesPage : public PlayPage {
    Q_OBJECT

public:
    NotesPage(Workspace& workspace, Playtest& playtest);

Q_SIGNALS:
    void whyNotRequested();
    void traceRequested(std::size_t step);
    /// To take up the game again after a pause.
    void gameRequested();

private:
    using Links = std::vector<std::pair<QString, std::function<void()>>>;

    struct Note {
        QString words;
        Tone tone = Tone::Plain;
        Links links;
    };

    static bool readsTheSame(const Note& one, const Note& other);

    void fill() override;
    void gatherNotes();
    void showNote(std::size_t index);
    void add(const QString& words, Tone tone, const Links& links = {});
    /// Whether the error is only a link that the author is still typing.
    bool waitsForLink();
    void addStop(const Stop& stop);
    void addPause(const Playtest::Pause& pause);
    void addFailedExpectations();
    void addMovesAhead();

    std::vector<Note> notes_;
    QVBoxLayout* column_;
    /// The caret can leave a link with no edit to tell of it.
    QTimer linkWatch_;
};

} // namespace wend::playtest
