#include "editor/widgets/sentences/option_words.h"

#include "editor/widgets/sentences/field_text.h"
#include "editor/widgets/sentences/sentence.h"

#include <array>
#include <map>

namespace wend {

QString optionWords(const model::Field& field, const std::string& option) {
    static constexpr auto featureWords = std::to_array<const char*>(
        {QT_TRANSLATE_NOOP("Fields", "Fights"), QT_TRANSLATE_NOOP("Fields", "Equipment, in slots and with bonuses"),
         QT_TRANSLATE_NOOP("Fields", "A limit to what can be carried"),
         QT_TRANSLATE_NOOP("Fields", "Stacks, such as ten arrows"), QT_TRANSLATE_NOOP("Fields", "Shops"),
         QT_TRANSLATE_NOOP("Fields", "People who move about"),
         QT_TRANSLATE_NOOP("Fields", "Quests, a codex and a character sheet"),
         QT_TRANSLATE_NOOP("Fields", "Character creation"), QT_TRANSLATE_NOOP("Fields", "A clock, and schedules"),
         QT_TRANSLATE_NOOP("Fields", "Achievements, chapter cards and checkpoints"),
         QT_TRANSLATE_NOOP("Fields", "Dice for checks"),
         QT_TRANSLATE_NOOP("Fields", "Encounters, companions, abilities and statuses"),
         QT_TRANSLATE_NOOP("Fields", "Experience and levels")});
    static const std::map<std::string, const char*> spelledOut{
        {"roll_over", QT_TRANSLATE_NOOP("Fields", "dice + stat reach the difficulty")},
        {"roll_under", QT_TRANSLATE_NOOP("Fields", "dice + difficulty fit in the stat")},
        {"yes_or_no", QT_TRANSLATE_NOOP("Fields", "yes or no")},
        {"one_foe", QT_TRANSLATE_NOOP("Fields", "one foe")},
        {"all_foes", QT_TRANSLATE_NOOP("Fields", "all foes")},
        {"one_ally", QT_TRANSLATE_NOOP("Fields", "one of the party")},
        {"whole_party", QT_TRANSLATE_NOOP("Fields", "the whole party")},
        {"oneself", QT_TRANSLATE_NOOP("Fields", "the player")}};
    if (const auto words = spelledOut.find(option);
        words != spelledOut.end() && field.type == model::FieldType::Option) {
        return fieldWords(words->second);
    }
    if (const auto feature = wordIn<std::size_t>(featureNames, option); feature && field.key == "features") {
        return fieldWords(featureWords.at(*feature));
    }
    return field.key == "on" ? eventWords(option) : fieldWords(option);
}

} // namespace wend
