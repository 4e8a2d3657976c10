#include "runtime/model/game.h"
#include "runtime/program/functions.h"
#include "tests/runtime/fixtures.h"
#include "tests/support/suite.h"

#include <map>
#include <set>

namespace wend::test {
namespace {

/// From a heading to the next of the same level. Empty if the page has no such heading.
std::string sectionOf(const char* page, const std::string& heading) {
    const std::string text = files::read(QString(WEND_SOURCE_DIR "/docs/") + page);
    const std::size_t begin = text.find("\n## " + heading + '\n');
    return begin == std::string::npos ? "" : text.substr(begin, text.find("\n## ", begin + 1) - begin);
}

std::string formatSection(const std::string& heading) {
    return sectionOf("developer/format.md", heading);
}

/// The row of a table in that section that starts with the key, or nothing.
std::string formatRow(const std::string& heading, std::string_view key) {
    const std::string section = formatSection(heading);
    const std::size_t begin = section.find("\n| `" + std::string(key) + '`');
    return begin == std::string::npos ? "" : section.substr(begin, section.find('\n', begin + 1) - begin);
}

/// The part of the format page that is about one sort of element. Empty for a sort that has none yet.
std::string descriptionOf(std::string_view noun) {
    static const std::map<std::string_view, std::string> parts{
        {"game", formatSection("Top level")},
        {"look", formatRow("Top level", "look")},
        {"protagonist", formatRow("Top level", "protagonist")},
        {"variable", formatRow("Top level", "variables")},
        {"slot", formatRow("Top level", "slots")},
        {"rule", formatRow("Top level", "rules")},
        {"routine", formatRow("Top level", "routines")},
        {"ending", formatRow("Top level", "endings")},
        {"note", formatRow("Top level", "stickies")},
        {"claim", formatRow("Top level", "claims")},
        {"location", formatSection("Locations")},
        {"exit", formatSection("Locations")},
        {"entity", formatSection("Entities and kinds")},
        {"kind", formatSection("Entities and kinds")},
        {"shop", formatSection("Entities and kinds")},
        {"action", formatSection("Actions")},
        {"effect", formatSection("Effects")},
        {"chance", formatRow("Effects", "pick")},
        {"dialogue", formatSection("Dialogues")},
        {"line", formatSection("Dialogues")},
        {"choice", formatSection("Dialogues")},
        {"step", formatSection("Dialogues")},
        {"combat", formatSection("Combat")},
        {"checks", formatSection("Checks")},
        {"parameter", formatSection("Parameters and formulas")},
        {"formula", formatSection("Parameters and formulas")},
        {"foe", formatSection("Encounters")},
        {"loot", formatSection("Encounters")},
        {"status", formatRow("Encounters", "statuses")},
        {"advancement", formatRow("Encounters", "advancement")},
        {"level", formatRow("Encounters", "advancement")},
        {"quest", formatRow("The journal", "quests")},
        {"objective", formatRow("The journal", "quests")},
        {"entry", formatRow("The journal", "codex")},
        {"group", formatRow("The journal", "sheet")},
        {"page", formatRow("The journal", "pages")},
        {"achievement", formatRow("The journal", "achievements")},
        {"class", formatSection("The prologue")},
        {"creation", formatSection("The prologue")},
        {"pronouns", formatSection("The prologue")},
        {"clock", formatSection("The clock")},
        {"schedule", formatSection("The clock")},
    };
    return parts.contains(noun) ? parts.at(noun) : "";
}

/// Where the page describes a key that many sorts of element share; or else empty.
std::string sharedDescriptionOf(std::string_view key) {
    static const std::set<std::string_view> ofAnything{"id", "was", "notes", "tags", "position", "colour", "collapsed"};
    if (ofAnything.contains(key)) {
        return formatSection("Files and ids");
    }
    return key == "do" || key == "key" ? formatSection("Effects") : "";
}

/// Adds "noun: word" for each key and option of a table, and of those inside it, that its description lacks.
void findUndescribed(const model::Table& table, const std::string& description, std::set<const model::Table*>& seen,
                     std::string& lacking) {
    if (!seen.insert(&table).second) {
        return;
    }
    for (const model::Field& field : table.fields) {
        const std::string shared = sharedDescriptionOf(field.key);
        const std::string& text = shared.empty() ? description : shared;
        std::vector<std::string_view> words(field.options.begin(), field.options.end());
        words.push_back(field.key);
        for (const std::string_view word : words) {
            if (text.find('`' + std::string(word) + '`') == std::string::npos) {
                lacking += std::string(table.noun) + ": " + std::string(word) + "; ";
            }
        }
        if (field.children) {
            findUndescribed(field.children->table(), descriptionOf(field.children->table().noun), seen, lacking);
        }
    }
}

} // namespace

class DocsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFormatPageDescribesEveryKeyUnderItsOwnElement() {
        std::set<const model::Table*> seen;
        std::string lacking;
        findUndescribed(model::Header().table(), descriptionOf("game"), seen, lacking);
        for (const model::Collection collection : model::allCollections) {
            const model::Table& table = model::tableOf(collection);
            findUndescribed(table, descriptionOf(table.noun), seen, lacking);
        }
        for (const std::string_view name : effectNames) {
            model::Effect effect;
            effect.verb = name;
            findUndescribed(effect.table(), formatRow("Effects", name), seen, lacking);
        }
        QVERIFY2(lacking.empty(), lacking.c_str());
        for (const std::string_view key : model::collectionKeys) {
            VERIFY_CONTAINS(formatSection("Top level"), '`' + std::string(key) + '`');
        }
    }

    void thereIsARowForEveryEffectFunctionAndMessage() {
        const auto hasRow = [](const std::string& section, const std::string& start) {
            return section.find("\n| `" + start) != std::string::npos;
        };
        for (const std::string_view name : effectNames) {
            QVERIFY2(hasRow(formatSection("Effects"), std::string(name) + '`'), std::string(name).c_str());
        }
        for (const FunctionInfo& function : functions()) {
            QVERIFY2(hasRow(sectionOf("formulas.md", "Functions"), std::string(function.name) + '('),
                     std::string(function.name).c_str());
        }
        const std::string section = formatSection("Messages");
        for (const MessageInfo& message : messages()) {
            QVERIFY2(hasRow(section, std::string(message.key) + "` | `" + std::string(message.text) + '`'),
                     std::string(message.key).c_str());
        }
    }

    void theEmbeddingPageShowsTheExampleThatIsBuilt() {
        VERIFY_CONTAINS(files::read(WEND_SOURCE_DIR "/docs/developer/embedding.md"),
                        "```cpp\n" + files::read(WEND_SOURCE_DIR "/tests/embedding/main.cpp") + "```\n");
    }
};

WEND_SUITE(DocsTest)

} // namespace wend::test

#include "docs_test.moc"
