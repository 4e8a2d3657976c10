#include "editor/widgets/sentences/journal_subjects.h"

#include "editor/widgets/sentences/field_text.h"
#include "player/support/files/qt_strings.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>

namespace wend {
namespace {

struct JournalWords {
    Q_DECLARE_TR_FUNCTIONS(JournalWords)
};

constexpr auto topicsOfCollections = std::to_array<std::pair<model::Collection, Topics>>({
    {model::Collection::Quests, topic::quest},
    {model::Collection::Codex, topic::unlockable},
    {model::Collection::Achievements, topic::unlockable},
    {model::Collection::Classes, topic::characterClass},
});

} // namespace

const model::Objective* objectiveCalled(const Project& project, const std::string& subject) {
    const std::size_t dot = subject.find('.');
    const auto* quest =
        dot == std::string::npos ? nullptr : project.get<model::Quest>(project.find(subject.substr(0, dot)));
    if (!quest) {
        return nullptr;
    }
    const auto found = std::ranges::find(quest->objectives, subject.substr(dot + 1), &model::Objective::id);
    return found == quest->objectives.end() ? nullptr : &*found;
}

Topics topicsOf(const Project& project, const std::string& subject) {
    const std::optional<model::Collection> own = project.collectionOf(project.find(subject));
    for (const auto& [collection, its] : topicsOfCollections) {
        if (own == collection) {
            return its;
        }
    }
    return objectiveCalled(project, subject) ? topic::objective : 0;
}

std::vector<JournalSubject> journalSubjects(const Project& project, Topics topics) {
    std::vector<JournalSubject> subjects;
    for (const auto& [collection, its] : topicsOfCollections) {
        for (const model::Record& record : project.game().records(collection)) {
            if ((topics & its) != 0) {
                subjects.push_back({record->id, fieldWords(record->table().noun)});
            }
            const auto* quest = dynamic_cast<const model::Quest*>(record.get());
            if (!quest || (topics & topic::objective) == 0) {
                continue;
            }
            for (const model::Objective& objective : quest->objectives) {
                subjects.push_back({quest->id + '.' + objective.id,
                                    JournalWords::tr("objective of %1").arg(toQt(model::displayName(*quest)))});
            }
        }
    }
    return subjects;
}

std::vector<PrintedValue> printedValues(const Project& project) {
    const model::Header& game = project.header();
    std::vector<PrintedValue> values;
    if (game.creation.asksName) {
        values.push_back({JournalWords::tr("The player’s name"), "name(protagonist)"});
    }
    if (project.game().classes().size() > 0) {
        values.push_back({JournalWords::tr("The player’s class"), "class()"});
    }
    if (game.creation.asksPronouns) {
        values.insert(values.end(), {{"she, he, they", "they"},
                                     {"She, He, They", "They"},
                                     {"her, him, them", "them"},
                                     {"her, his, their", "their"},
                                     {"Her, His, Their", "Their"},
                                     {"hers, his, theirs", "theirs"},
                                     {"herself, himself, themself", "themself"},
                                     {"is, are", "are"},
                                     {"was, were", "were"},
                                     {"has, have", "have"},
                                     {"does, do", "do"},
                                     {JournalWords::tr("The s of “she walks”"), "s"},
                                     {JournalWords::tr("The es of “she watches”"), "es"}});
    }
    if (game.clock.minutes) {
        values.insert(values.end(), {{JournalWords::tr("The day"), "day()"},
                                     {JournalWords::tr("The hour"), "hour()"},
                                     {JournalWords::tr("The time of day"), "daytime()"}});
    }
    return values;
}

} // namespace wend
