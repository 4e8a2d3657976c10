#pragma once

#include "editor/document/edits/project.h"

#include <QColor>

#include <optional>
#include <unordered_map>

namespace wend {

/// Gives each speaker a colour when it is first shown, which it keeps in every dialogue while the project is open.
class SpeakerColours {
public:
    /// Grey for narration.
    QColor of(const std::string& speaker);
    void forget() { numbers_.clear(); }

private:
    std::unordered_map<std::string, int> numbers_;
};

/// What to show for a line's speaker.
QString nameOfSpeaker(const Project& project, const std::string& speaker);
/// The entity or the earlier speaker, in any dialogue, that has this name in any letter case.
std::optional<std::string> speakerCalled(const Project& project, const QString& name);

} // namespace wend
