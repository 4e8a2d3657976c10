#pragma once

#include <QString>

#include <functional>
#include <optional>
#include <vector>

/// Finds the speakers in a script that was written as plain text.
namespace wend {

/// The "Marta: " that a line begins with.
struct SpeakerCue {
    QString name;
    /// Where the words begin.
    qsizetype length = 0;
    /// One word, or all with capitals. "Old woman: " may be a speaker, but so may "She said: ".
    bool isLikely = false;
};
std::optional<SpeakerCue> speakerCueIn(const QString& line);

struct PastedLine {
    /// Empty for narration.
    QString speaker;
    QString text;
};

/// Takes "Name: words", and a screenplay's NAME on a line of its own above the words. Any other paragraph is
/// narration. An unlikely name counts if it is known, speaks twice, or stands among other speakers.
std::vector<PastedLine> readPastedScript(const QString& text, const std::function<bool(const QString&)>& isKnown);

} // namespace wend
