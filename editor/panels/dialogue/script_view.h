#pragma once

#include "editor/panels/dialogue/pasted_script.h"
#include "editor/panels/dialogue/script_table.h"

namespace wend {

class Chip;
class ScriptBox;

/// A dialogue as an indented script, for writing from the keyboard. One text box lies over the current row.
class ScriptView : public ScriptTable {
    Q_OBJECT

public:
    ScriptView(Workspace& workspace, SpeakerColours& colours);

    void setDialogue(RecordKey dialogue);
    /// Gives false, and does nothing, for words that belong in the current row.
    bool pasteScript(const QMimeData& pasted);

Q_SIGNALS:
    /// The author has pressed Escape.
    void left();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    using Addition = Address (*)(Edit&, const std::vector<ScriptRow>&, int);

    const ScriptRow& current() const { return rows()[currentRow()]; }
    void absorb(const Change& change);
    void refresh();
    void followSelection();
    void loadBox();
    void placeBox();
    void setCaret(qsizetype position);
    void goTo(int row);

    void typed(const QString& text);
    void finishRow();
    void offerSpeaker(std::optional<SpeakerCue> cue);
    /// Takes the cue off the current line, and makes that its speaker.
    void takeSpeaker(const SpeakerCue& cue, const std::string& speaker);
    void acceptSpeaker();
    void pickJump();
    void pickSpeaker();

    bool handleKey(const QKeyEvent& key);
    void pressReturn();
    bool pressBackspace();
    void add(Addition addition, bool replacesEmptyRow);
    void moveRow(int by);

    Workspace& workspace_;
    RecordKey dialogue_ = noRecord;
    ScriptBox* box_;
    /// The row that is being typed in, which takes its id from its text once that is finished.
    std::optional<Address> unnamed_;
    /// Its words before the typing began.
    Json formerWords_;
    /// A name that the current line begins with, and that no speaker has yet.
    std::optional<SpeakerCue> offered_;
    Chip* offer_;
};

} // namespace wend
