#pragma once

#include "editor/document/edits/edit.h"
#include "editor/widgets/sentences/picker.h"

#include <QStringList>

#include <algorithm>
#include <functional>
#include <optional>
#include <vector>

/// Reads a half-typed line as a phrase with blanks, such as "add … to …". Each liberty that a reading takes has a
/// cost: a word left out, a name that is only begun, a thing that does not exist yet. The cheapest is offered first.
namespace wend {

/// What could stand in a blank.
struct Filling {
    QString words;
    /// An id, or a value as it was typed.
    QString value;
    int cost = 0;
    /// Set if it names a record that has yet to be made.
    std::optional<model::Collection> newIn;
};

struct Blank {
    /// Gives what the typed words could mean; for none, all that there is to choose from.
    std::function<std::vector<Filling>(const QString& typed)> fillings;
    qsizetype mostWords = 6;
};

/// One of the picks that have an id, or else a new record of one of the collections.
Blank nameBlank(const Project& project, const std::vector<Pick>& picks, std::vector<model::Collection> creatable = {});
/// A number, dice, yes or no, a formula, or some words.
Blank valueBlank(const Project& project);
Blank proseBlank();

struct Reading {
    int cost = 0;
    /// One for each blank, as far as the line reaches.
    std::vector<Filling> fillings;
    /// The line as it would be if typed in full, up to the first blank that is left.
    QString words;
    bool isWhole = true;
    /// How many of the phrase's own words were typed.
    int wordsTyped = 0;
    /// Empty unless its last filling is a guess, of which nothing was typed.
    QString wordsBeforeGuess;
};

class Phrase {
public:
    /// Any of them may be left out, but for the first if it `opens` the phrase. Those in brackets cost nothing.
    void addWords(const QString& words, bool opens = false);
    /// A line that stops before a blank that `isNeeded` is completed with what could stand there.
    void addBlank(Blank blank, bool isNeeded = true);

    std::vector<Reading> read(const QString& line) const;

private:
    struct Part {
        QString word;
        std::optional<int> costToOmit;
        std::optional<Blank> blank;
        bool isNeeded = false;
    };

    void readFrom(std::size_t part, const QStringList& rest, Reading reading, std::vector<Reading>& found) const;
    void complete(std::size_t part, Reading reading, std::vector<Reading>& found) const;

    std::vector<Part> parts_;
};

/// A record that a line names, and that taking the line makes.
struct MissingRecord {
    model::Collection collection{};
    QString name;
    /// For a variable.
    Json start;
};

void addMissing(Edit& edit, const std::vector<MissingRecord>& missing);

/// An effect or a clause that a line could mean.
template <class Meaning>
struct Suggestion {
    Meaning meaning;
    Reading reading;
    std::vector<MissingRecord> missing;
};

/// A row for a picker, which says what it will make and which Tab completes the line to.
Pick pickOfReading(const Reading& reading, const std::vector<MissingRecord>& missing, std::function<void()> choose);

/// Keeps the best few, in order, and each wording once.
template <class Meaning>
void keepBest(std::vector<Suggestion<Meaning>>& all) {
    constexpr int mostExtraCost = 4;
    constexpr std::size_t most = 30;
    std::ranges::stable_sort(all, {}, [](const Suggestion<Meaning>& each) { return each.reading.cost; });
    std::vector<Suggestion<Meaning>> best;
    for (const Suggestion<Meaning>& each : all) {
        const auto saysTheSame = [&](const Suggestion<Meaning>& other) {
            return other.reading.words == each.reading.words && other.missing.size() == each.missing.size() &&
                   (each.missing.empty() || other.missing[0].collection == each.missing[0].collection);
        };
        if (best.size() < most && each.reading.cost <= all.front().reading.cost + mostExtraCost &&
            std::ranges::none_of(best, saysTheSame)) {
            best.push_back(each);
        }
    }
    all = std::move(best);
}

} // namespace wend
