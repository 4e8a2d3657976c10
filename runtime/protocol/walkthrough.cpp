#include "runtime/protocol/walkthrough.h"

#include "runtime/base/strings.h"
#include "runtime/base/unicode.h"
#include "runtime/play/shortcut_lines.h"
#include "runtime/play/step_lines.h"
#include "runtime/protocol/expectation.h"
#include "runtime/protocol/renames.h"

namespace wend {

bool addToOpening(Opening& opening, std::string_view line) {
    const auto [word, rest] = splitFirstWord(line);
    if (word == "seed") {
        opening.seed = parseSeed(rest);
    } else if (word == "dice") {
        const std::vector<std::int32_t> outcomes = parseDice(rest);
        opening.dice.insert(opening.dice.end(), outcomes.begin(), outcomes.end());
    }
    return isSilent(line);
}

bool obeyLine(Session& session, std::string_view line) {
    const auto [word, rest] = splitFirstWord(line);
    if (word == "expect") {
        expect(session, rest);
    } else if (isSilent(line) || isShortcut(line) || word == "answer") {
        session.enact(line);
    } else if (line == "undo") {
        session.undo();
    } else if (line == "redo") {
        session.redo();
    } else {
        return session.perform(line);
    }
    return word != "expect" && !isSilent(line);
}

Walkthrough Walkthrough::parse(std::string bytes) {
    const std::string text = decodeTextFile(std::move(bytes));
    Walkthrough walkthrough;
    int number = 0;
    for (const std::string_view raw : split(text, text.find('\n') == std::string::npos ? '\r' : '\n')) {
        ++number;
        // A no-break space can be meant in an answer or a quoted text, but not straight after the first word.
        const std::string_view first = splitFirstWord(trimmed(raw)).first;
        const std::string mended = withPlainSpaces(first) == first ? std::string(raw) : withPlainSpaces(raw);
        const std::string_view line = trimmed(mended);
        (line.empty() || line.starts_with('#') ? walkthrough.remarks : walkthrough.lines)
            .push_back({number, std::string(line)});
    }
    return walkthrough;
}

std::optional<WalkthroughFailure> runWalkthrough(const std::shared_ptr<const Program>& program,
                                                 const Walkthrough& walkthrough,
                                                 const std::function<void(Session&)>& afterMove, Observer* observer) {
    int number = 0;
    try {
        Opening opening;
        auto line = walkthrough.lines.begin();
        for (; line != walkthrough.lines.end(); ++line) {
            number = line->number;
            if (!addToOpening(opening, line->text)) {
                break;
            }
        }
        number = 0;
        Session session(program, std::move(opening), observer);
        if (!session.openingError().empty()) {
            throw InputError(session.openingError());
        }
        if (afterMove) {
            afterMove(session);
        }
        for (; line != walkthrough.lines.end(); ++line) {
            number = line->number;
            if (obeyLine(session, withPresentIds(session, line->text)) && afterMove) {
                afterMove(session);
            }
        }
    } catch (const InputError& error) {
        return WalkthroughFailure{number, error.what()};
    }
    return std::nullopt;
}

} // namespace wend
