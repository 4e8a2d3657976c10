#include "editor/manuscript/translation/worksheet.h"

#include "editor/manuscript/texts.h"
#include "editor/manuscript/translation/literals.h"
#include "player/support/files/qt_strings.h"
#include "runtime/base/input_error.h"
#include "runtime/base/plurals.h"
#include "runtime/translation/languages.h"

#include <QCoreApplication>
#include <QStringList>

#include <algorithm>
#include <set>
#include <unordered_map>

namespace wend::translation {
namespace {

using Status = Match::Status;

/// "locations/hall/", or nothing for a text of the header.
std::string_view recordOfKey(std::string_view key) {
    const std::size_t slash = key.find('/');
    const bool isOfRecord = wordIn<model::Collection>(model::collectionKeys, key.substr(0, slash)).has_value();
    return isOfRecord ? key.substr(0, key.find('/', slash + 1) + 1) : std::string_view();
}

class RowMaker {
public:
    RowMaker(const model::Game& game, const std::string& language)
        : game_(game), literals_(literalsOf(game)), isShipped_(Wording(game, language).isShipped()),
          nameAdvice_(adviceOnNames(language)), amountAdvice_(adviceOnAmounts(language)) {}

    std::vector<Row> rows() {
        std::vector<Row> rows;
        for (SourceText& text : sourceTextsOf(game_)) {
            rows.push_back({std::move(text)});
        }
        const auto firstMessage =
            std::ranges::find_if(rows, [](const Row& row) { return row.source.key.starts_with(messageKeys); });
        std::vector<Row> wording(std::make_move_iterator(firstMessage), std::make_move_iterator(rows.end()));
        rows.erase(firstMessage, rows.end());
        rows = inStoryOrder(std::move(rows));
        for (Row& row : rows) {
            describeField(row);
        }
        for (SourceText& text : literals_.texts) {
            describeLiteral(rows.emplace_back(Row{std::move(text)}));
        }
        for (Row& row : wording) {
            describeMessage(rows.emplace_back(std::move(row)));
        }
        return rows;
    }

private:
    Q_DECLARE_TR_FUNCTIONS(Translation)

    QString adviceOnNames(const std::string& language) const {
        const Wording wording(game_, language);
        const QString genders = toQt(wording.usual("genders")).replace(' ', ", ");
        if (genders.isEmpty() && wording.isShipped()) {
            return tr("Notes may follow in braces: {plural: …; proper}");
        }
        return tr("Give its gender in braces after the name (%1), or {proper} if it takes no article. More may follow: "
                  "{masculine; plural: …; the: …; a: …}")
            .arg(genders.isEmpty() ? "masculine, feminine, neuter" : genders);
    }

    static QString adviceOnAmounts(const std::string& language) {
        QStringList forms;
        for (const std::string_view category : PluralRules(language).categories()) {
            forms << toQt(category) + ": …";
        }
        if (forms.size() == 1) {
            return {};
        }
        return tr("Where it reads otherwise after a number, as in a price, add those forms in braces: {%1}")
            .arg(forms.join("; "));
    }

    /// A text that the manuscript leaves out follows the one before it in its record.
    std::vector<Row> inStoryOrder(std::vector<Row> rows) const {
        const std::vector<manuscript::Chapter> chapters = manuscript::chaptersOf(game_);
        using Rank = std::pair<std::size_t, std::size_t>;
        std::unordered_map<std::string_view, Rank> ranks;
        for (std::size_t i = 0; i < chapters.size(); ++i) {
            for (std::size_t k = 0; k < chapters[i].texts.size(); ++k) {
                ranks.emplace(chapters[i].texts[k].key, Rank(i, k));
                ranks.emplace(recordOfKey(chapters[i].texts[k].key), Rank(i, 0));
            }
        }
        std::vector<std::pair<Rank, std::size_t>> order;
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const std::string_view record = recordOfKey(rows[i].source.key);
            Rank rank = ranks.contains(record) ? ranks.at(record) : Rank(chapters.size(), 0);
            if (const auto found = ranks.find(rows[i].source.key); found != ranks.end()) {
                rank = found->second;
                rows[i].caption = chapters[rank.first].texts[rank.second].caption;
            } else if (i > 0 && recordOfKey(rows[i - 1].source.key) == record) {
                rank = order.back().first;
            }
            rows[i].section = rank.first < chapters.size() ? chapters[rank.first].section.title : tr("Elsewhere");
            order.emplace_back(rank, i);
        }
        std::ranges::sort(order);
        std::vector<Row> sorted;
        sorted.reserve(rows.size());
        for (const auto& [rank, i] : order) {
            sorted.push_back(std::move(rows[i]));
        }
        return sorted;
    }

    void describeField(Row& row) const {
        const std::string& key = row.source.key;
        if (const model::Field* field = game_.header->table().find(key)) {
            // The game's own texts, such as its title and its credits, go by the names of their fields.
            row.section = QCoreApplication::translate("Fields", std::string(field->label).c_str());
            row.caption.clear();
        }
        if (key.starts_with("variables/") || key.starts_with("formulas/")) {
            const std::size_t begin = key.find('/') + 1;
            row.isWanted = literals_.namedToPlayers.contains(key.substr(begin, key.rfind('/') - begin));
            row.advice = row.source.sort == SourceText::Sort::Name ? amountAdvice_ : QString();
        } else if (row.source.sort == SourceText::Sort::Name && !key.starts_with("locations/")) {
            row.advice = nameAdvice_;
        } else if (row.source.hasMarkup() && row.source.words.find("[[") != std::string::npos) {
            row.advice = tr("Keep each link’s target as it is: [[your words->target]]");
        } else if (row.source.hasMarkup() && row.source.words.find('{') != std::string::npos) {
            row.advice = tr("Names and keywords in braces stay as they are.");
        }
    }

    static void describeLiteral(Row& row) {
        const bool isAnswer = row.source.key.starts_with(answerKeys);
        row.section = isAnswer ? tr("Answers") : tr("Values");
        row.advice = isAnswer ? tr("An answer that the game looks for. Put | between several that count.")
                              : tr("The game stores this, and shows it inside other texts.");
    }

    void describeMessage(Row& row) const {
        const std::string key = row.source.key.substr(messageKeys.size());
        row.section = tr("Wording");
        row.caption = toQt(key);
        row.isOptional = !row.source.hasMarkup();
        if (row.isOptional) {
            // Only the editor uses the words for new exits.
            row.isWanted = !isShipped_ && key != "to_location" && !wordIn<std::size_t>(directionNames, key);
            row.advice = tr("Do not translate these words. Write what they ask for, if the language has it.");
        } else {
            row.isWanted = !isShipped_ || Wording(game_).own(key) != nullptr;
        }
    }

    const model::Game& game_;
    Literals literals_;
    bool isShipped_;
    QString nameAdvice_;
    QString amountAdvice_;
};

} // namespace

bool Row::dropsCondition() const {
    const auto hasCondition = [](const std::string& text) { return text.find("{if ") != std::string::npos; };
    return match.status == Status::Current && source.hasMarkup() && !source.key.starts_with(messageKeys) &&
           hasCondition(source.words) && !hasCondition(match.text);
}

QString Progress::words() const {
    QStringList parts{QCoreApplication::translate("Translation", "%L1 of %L2 translated").arg(current).arg(total)};
    if (stale > 0) {
        parts << QCoreApplication::translate("Translation", "%L1 stale").arg(stale);
    }
    if (faulty > 0) {
        parts << QCoreApplication::translate("Translation", "%L1 with problems").arg(faulty);
    }
    return parts.join(" · ");
}

Progress Worksheet::progress() const {
    Progress progress;
    for (const Row& row : rows) {
        const bool isMissing = row.match.status == Status::Missing;
        progress.total += !isMissing || (row.isWanted && !row.isOptional) ? 1 : 0;
        progress.current += row.match.status == Status::Current ? 1 : 0;
        progress.stale += !isMissing && row.match.status != Status::Current ? 1 : 0;
        progress.faulty += row.problems.empty() ? 0 : 1;
    }
    return progress;
}

std::string Worksheet::catalogue(const model::Header& game) const {
    Catalogue file{language, game.title, {}, {}};
    std::set<std::pair<std::string_view, std::string_view>> written;
    for (const Row& row : rows) {
        if (row.match.status != Status::Missing) {
            file.entries.push_back({row.source.key, row.match.source, row.match.text, row.match.status == Status::Fuzzy,
                                    false, row.match.remarks});
            if (!spare.empty()) {
                written.emplace(row.source.key, row.match.source);
            }
        }
    }
    for (const Entry& entry : spare) {
        if (written.emplace(entry.key, entry.source).second) {
            file.entries.push_back(entry);
            file.entries.back().isObsolete = true;
        }
    }
    return writeCatalogue(file);
}

Worksheet worksheetOf(const model::Game& game, const std::string& language, const std::string& catalogue) {
    const std::vector<Entry> entries = catalogue.empty() ? std::vector<Entry>() : readCatalogue(catalogue).entries;
    Worksheet sheet{language, RowMaker(game, language).rows(), {}};
    std::vector<SourceText> sources;
    sources.reserve(sheet.rows.size());
    for (Row& row : sheet.rows) {
        sources.push_back(std::move(row.source));
    }
    Matching matching = match(sources, entries);
    for (std::size_t i = 0; i < sources.size(); ++i) {
        sheet.rows[i].source = std::move(sources[i]);
        sheet.rows[i].match = std::move(matching.matches[i]);
    }
    for (const std::size_t unused : matching.unused) {
        sheet.spare.push_back(entries[unused]);
    }
    return sheet;
}

void findProblems(Worksheet& sheet, const std::shared_ptr<const Program>& program) {
    TextsByKey texts;
    std::unordered_map<std::string_view, Row*> rows;
    for (Row& row : sheet.rows) {
        row.problems.clear();
        if (row.match.status != Status::Missing) {
            texts.emplace(row.source.key, row.match.text);
            rows.emplace(row.source.key, &row);
        }
    }
    for (const Problem& problem :
         problemsOfTranslation(*compileTranslation(program, sheet.language, std::move(texts)))) {
        if (const auto row = rows.find(problem.place); row != rows.end()) {
            row->second->problems.push_back(problem);
        }
    }
}

std::vector<Problem> problemsOfTranslations(const std::shared_ptr<const Program>& program) {
    std::vector<Problem> problems;
    if (program->hasErrors() || !program->source.languages) {
        return problems;
    }
    for (const model::Translation& translation : program->source.languages->translations) {
        const std::string place = "translations/" + translation.language;
        try {
            const auto translated =
                compileTranslation(program, translation.language, textsOf(program->source, translation));
            for (Problem problem : problemsOfTranslation(*translated)) {
                problem.severity = Severity::Warning;
                problem.place.insert(0, place + '/');
                problems.push_back(std::move(problem));
            }
        } catch (const InputError& error) {
            problems.push_back(Problem::of(Severity::Warning, "damaged-translation", place, verbatim(error.what())));
        }
    }
    return problems;
}

} // namespace wend::translation
