#include "tests/support/translator/careless_translator.h"

#include "runtime/translation/source_texts.h"

#include <array>

namespace wend::test {

translation::TextsByKey carelessTextsOf(const model::Game& game, std::mt19937& random) {
    translation::TextsByKey texts;
    for (const translation::SourceText& text : translation::sourceTextsOf(game)) {
        const std::array<std::string, 7> versions{"Ding",
                                                  "{roll(1, 6)} " + text.words,
                                                  "**Bis** hier {1 / 0}" + text.words,
                                                  "{if",
                                                  text.words + text.words,
                                                  "{cycle a|b}",
                                                  "Sache {feminine; plural}"};
        if (const std::size_t pick = random() % (versions.size() + 2); pick < versions.size()) {
            texts.emplace(text.key, versions[pick]);
        }
    }
    return texts;
}

} // namespace wend::test
