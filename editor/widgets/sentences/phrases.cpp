#include "editor/widgets/sentences/phrases.h"

#include "editor/document/authoring/authoring.h"
#include "editor/widgets/sentences/field_text.h"
#include "editor/widgets/sentences/typed_values.h"
#include "player/support/files/qt_strings.h"

#include <QHash>
#include <QRegularExpression>

#include <memory>

namespace wend {
namespace {

namespace cost {
constexpr int begunName = 1;
constexpr int innerWord = 2;
constexpr int omittedWord = 2;
constexpr int proseWord = 1;
constexpr int unknownWord = 2;
constexpr int newRecord = 2;
constexpr int guessedBlank = 4;
constexpr int emptyBlank = 5;
} // namespace cost

/// Past this, a line is no longer read, since each key would try every way to cut it.
constexpr qsizetype mostWordsInLine = 200;

/// In small letters, with no punctuation.
QString bareWords(const QString& words) {
    static const QRegularExpression marks("[·._,()]");
    return words.toLower().replace(marks, " ").simplified();
}

QString withoutArticle(const QString& words) {
    static const QRegularExpression article("^(the|an?) ");
    return bareWords(words).remove(article);
}

int wordsIn(const QString& typed) {
    return static_cast<int>(typed.count(' ')) + 1;
}

/// The names that a blank can hold. Many phrases ask it about the same words.
class NameList {
public:
    explicit NameList(const std::vector<Pick>& picks) {
        for (const Pick& pick : picks) {
            if (!pick.id.empty()) {
                names_.push_back({pick.label, toQt(pick.id), withoutArticle(pick.label)});
            }
        }
    }

    std::vector<Filling> matching(const QString& typed) {
        if (!known_.contains(typed)) {
            known_[typed] = search(typed);
        }
        return known_[typed];
    }

private:
    struct Name {
        QString label;
        QString id;
        QString bare;
    };

    std::vector<Filling> search(const QString& typed) const {
        constexpr std::size_t most = 100;
        const QString bare = withoutArticle(typed);
        const QString inner = ' ' + bare;
        std::vector<Filling> found;
        for (const Name& name : names_) {
            if (name.bare == bare || name.id == typed) {
                found.push_back({name.label, name.id});
            } else if (name.bare.startsWith(bare)) {
                found.push_back({name.label, name.id, cost::begunName});
            } else if (name.bare.contains(inner)) {
                found.push_back({name.label, name.id, cost::innerWord});
            }
        }
        std::ranges::stable_sort(found, {}, &Filling::cost);
        found.resize(std::min(found.size(), most));
        return found;
    }

    std::vector<Name> names_;
    QHash<QString, std::vector<Filling>> known_;
};

Reading withFilling(Reading reading, const Filling& filling) {
    reading.cost += filling.cost;
    reading.words += filling.words + ' ';
    reading.fillings.push_back(filling);
    return reading;
}

} // namespace

Blank nameBlank(const Project& project, const std::vector<Pick>& picks, std::vector<model::Collection> creatable) {
    return {
        [&project, names = std::make_shared<NameList>(picks), creatable = std::move(creatable)](const QString& typed) {
            std::vector<Filling> found = names->matching(typed);
            if (typed.isEmpty() || !typed[0].isLetter() || (!found.empty() && found.front().cost == 0)) {
                return found;
            }
            for (const model::Collection collection : creatable) {
                found.push_back({typed, toQt(freeId(project, typed, model::tableOf(collection).noun)),
                                 cost::newRecord + cost::unknownWord * wordsIn(typed), collection});
            }
            return found;
        }};
}

Blank valueBlank(const Project& project) {
    const auto fillings = [&project](const QString& typed) -> std::vector<Filling> {
        if (typed.isEmpty()) {
            return {};
        }
        return {{typed, typed, typeOfTyped(project, typed) == type::text ? cost::unknownWord * wordsIn(typed) : 0}};
    };
    return {fillings, 20};
}

Blank proseBlank() {
    const auto fillings = [](const QString& typed) -> std::vector<Filling> {
        if (typed.isEmpty()) {
            return {};
        }
        return {{typed, typed, cost::proseWord * wordsIn(typed)}};
    };
    return {fillings, mostWordsInLine};
}

void Phrase::addWords(const QString& words, bool opens) {
    bool isAside = false;
    for (const QString& word : words.split(' ', Qt::SkipEmptyParts)) {
        isAside = isAside || word.startsWith('(');
        Part& part = parts_.emplace_back(Part{word});
        if (!std::exchange(opens, false)) {
            part.costToOmit = isAside ? 0 : cost::omittedWord;
        }
    }
}

void Phrase::addBlank(Blank blank, bool isNeeded) {
    parts_.push_back({{}, {}, std::move(blank), isNeeded});
}

std::vector<Reading> Phrase::read(const QString& line) const {
    std::vector<Reading> found;
    if (const QStringList words = line.split(' ', Qt::SkipEmptyParts);
        !words.isEmpty() && words.size() <= mostWordsInLine) {
        readFrom(0, words, {}, found);
    }
    return found;
}

void Phrase::readFrom(std::size_t part, const QStringList& rest, Reading reading, std::vector<Reading>& found) const {
    if (rest.isEmpty()) {
        complete(part, std::move(reading), found);
        return;
    }
    if (part == parts_.size()) {
        return;
    }
    const Part& next = parts_[part];
    if (next.blank) {
        // The last blank must take all that is left.
        const qsizetype fewest = part + 1 == parts_.size() ? rest.size() : 1;
        for (qsizetype count = fewest; count <= std::min(rest.size(), next.blank->mostWords); ++count) {
            for (const Filling& filling : next.blank->fillings(rest.first(count).join(' '))) {
                readFrom(part + 1, rest.sliced(count), withFilling(reading, filling), found);
            }
        }
        return;
    }
    const QString word = bareWords(next.word);
    const QString typed = bareWords(rest.front());
    // A word that was typed is not left out, even if the blank before it could have taken it.
    const bool isTyped = word == typed || (part > 0 && parts_[part - 1].blank &&
                                           bareWords(reading.fillings.back().words).endsWith(' ' + word));
    reading.words += next.word + ' ';
    if (word == typed || (rest.size() == 1 && word.startsWith(typed))) {
        Reading longer = reading;
        ++longer.wordsTyped;
        readFrom(part + 1, rest.sliced(1), std::move(longer), found);
    }
    if (!isTyped && next.costToOmit) {
        reading.cost += *next.costToOmit;
        readFrom(part + 1, rest, std::move(reading), found);
    }
}

void Phrase::complete(std::size_t part, Reading reading, std::vector<Reading>& found) const {
    const QString typedSoFar = reading.words;
    for (; part < parts_.size(); ++part) {
        const Part& next = parts_[part];
        if (!next.blank) {
            reading.words += next.word + ' ';
            continue;
        }
        if (!next.isNeeded) {
            reading.words = typedSoFar;
            break;
        }
        for (Filling filling : next.blank->fillings({})) {
            filling.cost = cost::guessedBlank;
            // Only one blank is guessed at a time.
            Reading guessed = withFilling(reading, filling);
            guessed.wordsBeforeGuess = reading.words;
            guessed.isWhole = std::none_of(parts_.begin() + static_cast<std::ptrdiff_t>(part) + 1, parts_.end(),
                                           [](const Part& later) { return later.isNeeded; });
            found.push_back(std::move(guessed));
        }
        reading.cost += cost::emptyBlank;
        reading.isWhole = false;
        break;
    }
    found.push_back(std::move(reading));
}

void addMissing(Edit& edit, const std::vector<MissingRecord>& missing) {
    for (const MissingRecord& record : missing) {
        const RecordKey key = addRecord(edit, record.collection, record.name);
        if (record.collection == model::Collection::Variables) {
            edit.set(key, "value", record.start);
        }
    }
}

Pick pickOfReading(const Reading& reading, const std::vector<MissingRecord>& missing, std::function<void()> choose) {
    QStringList made;
    for (const MissingRecord& record : missing) {
        const bool isVariable = record.collection == model::Collection::Variables;
        made << Picker::tr("new %1").arg(
            fieldWords(isVariable ? valueTypeOf(record.start).words : model::tableOf(record.collection).noun));
    }
    Pick pick{reading.isWhole ? reading.words.trimmed() : reading.words + u'…', made.join(", "),
              missing.empty() ? Tone::Logic : Tone::Accent, std::move(choose)};
    pick.completion = reading.wordsBeforeGuess.isEmpty() ? reading.words : reading.wordsBeforeGuess;
    return pick;
}

} // namespace wend
