#include "runtime/model/game.h"
#include "runtime/program/functions.h"
#include "tests/runtime/fixtures.h"
#include "tests/support/suite.h"

#include <set>

namespace wend::test {
namespace {

void collectKeys(const model::Table& table, std::set<const model::Table*>& seen, std::set<std::string_view>& keys) {
    if (!seen.insert(&table).second) {
        return;
    }
    for (const model::Field& field : table.fields) {
        keys.insert(field.key);
        keys.insert(field.options.begin(), field.options.end());
        if (field.children) {
            collectKeys(field.children->table(), seen, keys);
        }
    }
}

std::string formatPage() {
    return files::read(WEND_SOURCE_DIR "/docs/developer/format.md");
}

/// From a heading to the next of the same level.
std::string formatSection(const std::string& heading) {
    const std::string page = formatPage();
    const std::size_t begin = page.find("\n## " + heading + '\n');
    return page.substr(begin, page.find("\n## ", begin + 1) - begin);
}

} // namespace

class DocsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theFormatPageNamesEveryKeyAndWord() {
        std::set<const model::Table*> seen;
        std::set<std::string_view> keys(model::collectionKeys.begin(), model::collectionKeys.end());
        collectKeys(model::Header().table(), seen, keys);
        for (const model::Collection collection : model::allCollections) {
            collectKeys(model::tableOf(collection), seen, keys);
        }
        for (const std::string_view name : effectNames) {
            model::Effect effect;
            effect.verb = name;
            collectKeys(effect.table(), seen, keys);
        }
        const std::string page = formatPage();
        for (const std::string_view key : keys) {
            QVERIFY2(page.find('`' + std::string(key) + '`') != std::string::npos, std::string(key).c_str());
        }
    }

    void theFormatPageHasARowForEveryEffectFunctionAndMessage() {
        const auto hasRow = [](const std::string& section, const std::string& start) {
            return section.find("\n| `" + start) != std::string::npos;
        };
        for (const std::string_view name : effectNames) {
            QVERIFY2(hasRow(formatSection("Effects"), std::string(name) + '`'), std::string(name).c_str());
        }
        for (const FunctionInfo& function : functions()) {
            QVERIFY2(hasRow(formatSection("Expressions"), std::string(function.name) + '('),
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
