#include "editor/panels/dialogue/speakers.h"

#include "editor/widgets/sentences/sentence.h"
#include "player/support/files/qt_strings.h"

#include <QCoreApplication>

#include <array>

namespace wend {

QColor SpeakerColours::of(const std::string& speaker) {
    if (speaker.empty()) {
        return theme().muted;
    }
    // Hues, in an order that keeps the first few far apart. Each later round is shifted a little.
    constexpr std::array hues{20, 215, 140, 315, 45, 265, 180, 350};
    const int number = numbers_.try_emplace(speaker, static_cast<int>(numbers_.size())).first->second;
    const int count = static_cast<int>(hues.size());
    const int hue = (hues[number % count] + number / count * 17) % 360;
    return theme().isDark ? QColor::fromHsv(hue, 115, 235)
                          : QColor::fromHsv(hue, 225, hue > 30 && hue < 200 ? 120 : 170);
}

QString nameOfSpeaker(const Project& project, const std::string& speaker) {
    return speaker.empty() ? QCoreApplication::translate("Speakers", "Narration") : wordFor(project, speaker).text;
}

std::optional<std::string> speakerCalled(const Project& project, const QString& name) {
    for (const RecordKey key : project.keys(model::Collection::Entities)) {
        if (titleOf(project, key).compare(name, Qt::CaseInsensitive) == 0) {
            return project.element(key)->id;
        }
    }
    for (const model::Dialogue& dialogue : project.game().dialogues()) {
        for (const model::Node& line : dialogue.nodes) {
            if (toQt(line.speaker).compare(name, Qt::CaseInsensitive) == 0) {
                return line.speaker;
            }
        }
    }
    return std::nullopt;
}

} // namespace wend
