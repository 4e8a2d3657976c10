#include "editor/panels/dialogue/pasted_script.h"

#include <QHash>
#include <QRegularExpression>
#include <QStringList>

#include <algorithm>

namespace wend {
namespace {

/// Up to four words.
constexpr auto speakerNamePattern =
    R"((\p{L}[\p{L}\p{M}\p{N}.'’-]{0,23}(?: [\p{L}\p{N}][\p{L}\p{M}\p{N}.'’-]{0,23}){0,3}))";
/// "(softly)"
constexpr auto directionPattern = R"((?: ?(\([^()]*\)))?)";

/// The name, if the line is a screenplay's cue.
QString screenplayCueIn(const QString& line) {
    static const QRegularExpression cue(QString("^") + speakerNamePattern + directionPattern + ":?$");
    const QString name = cue.match(line).captured(1);
    const bool isInCapitals = name == name.toUpper() && name != name.toLower();
    const bool isSceneHeading = name.startsWith("INT.") || name.startsWith("EXT.");
    if (isInCapitals) {
        return isSceneHeading || name.endsWith('.') ? QString() : name;
    }
    return line.endsWith(':') && !name.contains(' ') ? name : QString();
}

/// "She said", "The sign reads": the start of a sentence, and no name.
bool leadsIntoQuotation(const QString& words) {
    static const QRegularExpression clause(
        R"(^(i|you|he|she|it|we|they|there|then)\b|\b(is|are|was|were|said|says|asks|asked|reads?|writes|wrote)$)",
        QRegularExpression::CaseInsensitiveOption);
    return words.contains(clause);
}

} // namespace

std::optional<SpeakerCue> speakerCueIn(const QString& line) {
    // A direction between the name and the colon is left for readPastedScript to move.
    static const QRegularExpression cue(QString("^") + speakerNamePattern + R"((?: ?:[ \t\x{a0}]|：))");
    const QRegularExpressionMatch match = cue.match(line);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    const QStringList words = match.captured(1).split(' ');
    const bool hasSmallWord =
        std::any_of(words.begin(), words.end(), [](const QString& word) { return word.front().isLower(); });
    return SpeakerCue{match.captured(1), match.capturedEnd(), words.size() == 1 || !hasSmallWord};
}

std::vector<PastedLine> readPastedScript(const QString& text, const std::function<bool(const QString&)>& isKnown) {
    static const QRegularExpression lineBreak(R"(\r\n|[\r\n\x{2028}\x{2029}])");
    static const QRegularExpression directedCue(QString("^") + speakerNamePattern + R"( ?(\([^()]*\)): )");
    QStringList lines = text.split(lineBreak);
    QHash<QString, int> turns;
    bool hasSpeakers = false;
    for (QString& line : lines) {
        line = line.trimmed().replace(directedCue, "\\1: \\2 ");
        if (const std::optional<SpeakerCue> cue = speakerCueIn(line)) {
            ++turns[cue->name];
            hasSpeakers = hasSpeakers || cue->isLikely || isKnown(cue->name);
        }
    }
    const auto speaks = [&](const std::optional<SpeakerCue>& cue) {
        return cue && (cue->isLikely || turns.value(cue->name) > 1 || isKnown(cue->name) ||
                       (hasSpeakers && !leadsIntoQuotation(cue->name)));
    };
    const auto continuesSpeech = [&](qsizetype at) {
        return at < lines.size() && !lines[at].isEmpty() && !speaks(speakerCueIn(lines[at]));
    };
    std::vector<PastedLine> script;
    for (qsizetype at = 0; at < lines.size(); ++at) {
        const std::optional<SpeakerCue> cue = speakerCueIn(lines[at]);
        if (cue && speaks(cue)) {
            script.push_back({cue->name, lines[at].mid(cue->length).trimmed()});
        } else if (const QString name = screenplayCueIn(lines[at]); !name.isEmpty() && continuesSpeech(at + 1)) {
            const qsizetype direction = lines[at].indexOf('(');
            QStringList speech;
            if (direction >= 0) {
                speech << lines[at].mid(direction, lines[at].indexOf(')') + 1 - direction);
            }
            do {
                speech << lines[++at];
            } while (continuesSpeech(at + 1) && (screenplayCueIn(lines[at + 1]).isEmpty() || !continuesSpeech(at + 2)));
            script.push_back({name, speech.join(' ')});
        } else if (!lines[at].isEmpty()) {
            script.push_back({{}, lines[at]});
        }
    }
    return script;
}

} // namespace wend
