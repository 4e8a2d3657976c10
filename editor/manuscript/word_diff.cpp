#include "editor/manuscript/word_diff.h"

#include <algorithm>
#include <span>
#include <string>

namespace wend::manuscript {
namespace {

using Words = std::vector<std::u32string_view>;

/// The search takes time and memory by the square of this.
constexpr int mostEditsInOneSearch = 1000;
constexpr std::size_t contextLetters = 40;

bool joinsIntoWords(char32_t letter) {
    const QChar::Script script = QChar::script(letter);
    const bool hasNoSpaces =
        script == QChar::Script_Han || script == QChar::Script_Hiragana || script == QChar::Script_Katakana;
    return (QChar::isLetterOrNumber(letter) || QChar::isMark(letter)) && !hasNoSpaces;
}

Words splitIntoWords(std::u32string_view text) {
    Words words;
    for (std::size_t begin = 0, end = 0; begin < text.size(); begin = end) {
        end = begin + 1;
        while (end < text.size() && joinsIntoWords(text[begin]) && joinsIntoWords(text[end])) {
            ++end;
        }
        words.push_back(text.substr(begin, end - begin));
    }
    return words;
}

/// Each has the breaks that follow it.
Words splitIntoLines(std::u32string_view text) {
    constexpr std::u32string_view breaks = U"\n\u2029";
    Words lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find_first_not_of(breaks, text.find_first_of(breaks))));
        text.remove_prefix(lines.back().size());
    }
    return lines;
}

/// Myers' search for the shortest way from one list of words to another. A point (x, y) has used up x old words and y
/// new ones, and lies on the diagonal x - y.
class EditSearch {
public:
    EditSearch(std::span<const std::u32string_view> before, std::span<const std::u32string_view> after)
        : before_(before), after_(after) {}

    /// Steps as '=', '-' and '+'. Where the end is too many edits away, they lead to the furthest point found.
    std::string steps() {
        int best = 0;
        for (int edits = 0; edits <= mostEditsInOneSearch; ++edits) {
            furthest_.emplace_back(edits + 1, unreachable);
            int bestProgress = -1;
            for (int diagonal = -edits; diagonal <= edits; diagonal += 2) {
                const int x = slide(edits == 0 ? 0 : arrival(edits, diagonal).x, diagonal);
                furthest_.back()[(diagonal + edits) / 2] = x;
                if (x != unreachable && 2 * x - diagonal > bestProgress) {
                    bestProgress = 2 * x - diagonal;
                    best = diagonal;
                }
            }
            if (bestProgress == std::ssize(before_) + std::ssize(after_)) {
                break;
            }
        }
        return stepsTo(best);
    }

private:
    static constexpr int unreachable = -1;

    struct Arrival {
        int x = unreachable;
        bool adds = false;
    };

    int furthest(int edits, int diagonal) const {
        return diagonal < -edits || diagonal > edits ? unreachable : furthest_[edits][(diagonal + edits) / 2];
    }

    /// Where the last of so many edits lands on a diagonal.
    Arrival arrival(int edits, int diagonal) const {
        Arrival best;
        if (const int x = furthest(edits - 1, diagonal - 1); x != unreachable && x < std::ssize(before_)) {
            best = {x + 1, false};
        }
        if (const int x = furthest(edits - 1, diagonal + 1); x > best.x && x - diagonal <= std::ssize(after_)) {
            best = {x, true};
        }
        return best;
    }

    int slide(int x, int diagonal) const {
        while (x != unreachable && x < std::ssize(before_) && x - diagonal < std::ssize(after_) &&
               before_[x] == after_[x - diagonal]) {
            ++x;
        }
        return x;
    }

    std::string stepsTo(int diagonal) const {
        std::string steps;
        for (int edits = static_cast<int>(furthest_.size()) - 1; edits > 0; --edits) {
            const Arrival last = arrival(edits, diagonal);
            steps.append(furthest(edits, diagonal) - last.x, '=');
            steps += last.adds ? '+' : '-';
            diagonal += last.adds ? 1 : -1;
        }
        steps.append(furthest(0, 0), '=');
        std::reverse(steps.begin(), steps.end());
        return steps;
    }

    std::span<const std::u32string_view> before_;
    std::span<const std::u32string_view> after_;
    /// For each number of edits, the highest x on each diagonal that it can reach.
    std::vector<std::vector<int>> furthest_;
};

/// The offsets count on from `oldAt` and `newAt`.
std::vector<Hunk> hunksOf(const Words& oldWords, const Words& newWords, std::size_t oldAt, std::size_t newAt) {
    std::span oldLeft(oldWords);
    std::span newLeft(newWords);
    std::vector<Hunk> hunks;
    while (!oldLeft.empty() || !newLeft.empty()) {
        for (const char step : EditSearch(oldLeft, newLeft).steps()) {
            if (step != '=' && (hunks.empty() || hunks.back().oldEnd != oldAt)) {
                hunks.push_back({oldAt, oldAt, newAt, newAt});
            }
            if (step != '+') {
                oldAt += oldLeft.front().size();
                oldLeft = oldLeft.subspan(1);
            }
            if (step != '-') {
                newAt += newLeft.front().size();
                newLeft = newLeft.subspan(1);
            }
            if (step != '=') {
                hunks.back().oldEnd = oldAt;
                hunks.back().newEnd = newAt;
            }
        }
    }
    return hunks;
}

QString stringOf(std::u32string_view letters) {
    return QString::fromStdU32String(std::u32string(letters));
}

/// Keeps only the words next to the changes on either side.
QString shortened(std::u32string_view kept, bool followsChange, bool precedesChange) {
    std::size_t head = followsChange ? contextLetters : 0;
    std::size_t tail = precedesChange ? contextLetters : 0;
    if (kept.size() <= head + tail + contextLetters / 2) {
        return stringOf(kept);
    }
    while (head > 0 && joinsIntoWords(kept[head - 1]) && joinsIntoWords(kept[head])) {
        --head;
    }
    while (tail > 0 && joinsIntoWords(kept[kept.size() - tail - 1]) && joinsIntoWords(kept[kept.size() - tail])) {
        --tail;
    }
    const QString gap = QString(followsChange ? " " : "") + "…" + (precedesChange ? " " : "");
    return stringOf(kept.substr(0, head)) + gap + stringOf(kept.substr(kept.size() - tail));
}

} // namespace

std::vector<Hunk> hunksBetween(std::u32string_view before, std::u32string_view after) {
    // Lines first, so that one that was added or removed whole lends no words to its neighbours.
    std::vector<Hunk> hunks;
    for (const Hunk& lines : hunksOf(splitIntoLines(before), splitIntoLines(after), 0, 0)) {
        const std::vector<Hunk> words =
            hunksOf(splitIntoWords(before.substr(lines.oldBegin, lines.oldEnd - lines.oldBegin)),
                    splitIntoWords(after.substr(lines.newBegin, lines.newEnd - lines.newBegin)), lines.oldBegin,
                    lines.newBegin);
        hunks.insert(hunks.end(), words.begin(), words.end());
    }
    return hunks;
}

std::vector<Excerpt> excerptsBetween(const QString& before, const QString& after) {
    const std::u32string oldLetters = before.toStdU32String();
    const std::u32string newLetters = after.toStdU32String();
    const std::u32string_view oldText = oldLetters;
    const std::u32string_view newText = newLetters;
    // A phrase that was rewritten reads better whole than with its spaces kept.
    std::vector<Hunk> phrases;
    for (const Hunk& hunk : hunksBetween(oldText, newText)) {
        if (!phrases.empty() && oldText.substr(phrases.back().oldEnd, hunk.oldBegin - phrases.back().oldEnd) == U" ") {
            phrases.back().oldEnd = hunk.oldEnd;
            phrases.back().newEnd = hunk.newEnd;
        } else {
            phrases.push_back(hunk);
        }
    }
    std::vector<Excerpt> excerpts;
    const auto add = [&](Excerpt::Kind kind, const QString& words) {
        if (!words.isEmpty()) {
            excerpts.push_back({kind, words});
        }
    };
    std::size_t at = 0;
    for (const Hunk& hunk : phrases) {
        add(Excerpt::Kind::Kept, shortened(oldText.substr(at, hunk.oldBegin - at), !excerpts.empty(), true));
        add(Excerpt::Kind::Removed, stringOf(oldText.substr(hunk.oldBegin, hunk.oldEnd - hunk.oldBegin)));
        add(Excerpt::Kind::Added, stringOf(newText.substr(hunk.newBegin, hunk.newEnd - hunk.newBegin)));
        at = hunk.oldEnd;
    }
    add(Excerpt::Kind::Kept, shortened(oldText.substr(at), true, false));
    return excerpts;
}

} // namespace wend::manuscript
