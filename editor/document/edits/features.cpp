#include "editor/document/edits/features.h"

#include "editor/document/edits/edit.h"
#include "runtime/base/plurals.h"
#include "runtime/program/wording.h"

#include <algorithm>

namespace wend {
namespace {

bool isFilled(const model::Element& element, const model::Field& field) {
    if (field.type == model::FieldType::List) {
        return field.count(element) > 0;
    }
    if (field.type != model::FieldType::Group) {
        return field.isFilled(element);
    }
    const model::Element& group = field.child(element, 0);
    const std::vector<model::Field>& inside = group.table().fields;
    return std::any_of(inside.begin(), inside.end(), [&](const model::Field& each) { return isFilled(group, each); });
}

bool anyUses(const std::vector<model::Record>& records, const model::Table& table, Feature feature) {
    return std::any_of(table.fields.begin(), table.fields.end(), [&](const model::Field& field) {
        return field.feature == feature &&
               std::any_of(records.begin(), records.end(),
                           [&](const model::Record& record) { return isFilled(*record, field); });
    });
}

/// Whether the game has one of the records, or fills in one of its own fields, that make up the feature.
bool usesPartOfGame(const model::Game& game, Feature feature) {
    const model::Header& header = *game.header;
    switch (feature) {
    case Feature::Journal:
        return game.quests().size() + game.codex().size() + game.sheet().size() + game.pages().size() > 0;
    case Feature::Creation:
        return game.classes().size() > 0 || !model::isDefault(header, model::fieldOf(header, &header.creation));
    case Feature::Clock: return header.clock.minutes.has_value();
    case Feature::Replay: return game.achievements().size() > 0 || header.gallery;
    case Feature::Checks: return !model::isDefault(header, model::fieldOf(header, &header.checks));
    case Feature::Encounters: return game.statuses().size() > 0;
    case Feature::Levels: return !model::isDefault(header, model::fieldOf(header, &header.advancement));
    default: return false;
    }
}

/// True for a field that has nothing to do with grammar.
bool isUsedByLanguage(const model::Game& game, std::string_view key) {
    const auto plurals = [&] { return PluralRules(spokenLanguage(*game.header)).categories(); };
    if (key == "gender") {
        return !Wording(game).of("genders").empty();
    }
    if (key == "forms") {
        const auto needsForm = [](std::string_view each) { return each == "zero" || each == "two" || each == "few"; };
        return !Wording(game).of("cases").empty() || std::ranges::any_of(plurals(), needsForm);
    }
    if (key == "singular") {
        return plurals().size() > 1;
    }
    if (key == "plural" || key == "many") {
        // A language that Wend lacks has the English messages, which do tell one from several.
        return plurals().size() > 1 || Wording(game).of("plural") != "{word}";
    }
    if (key == "definite" || key == "indefinite" || key == "proper") {
        return !Wording(game).of("definite_articles").empty() || Wording(game).of("definite") != "{word}";
    }
    return true;
}

} // namespace

bool usesFeature(const Project& project, Feature feature) {
    if (usesPartOfGame(project.game(), feature)) {
        return true;
    }
    const model::Protagonist& protagonist = project.header().protagonist;
    const auto isUsedByProtagonist = [&](const model::Field& field) {
        return field.feature == feature && isFilled(protagonist, field);
    };
    const auto isUsedIn = [&](model::Collection collection) {
        return anyUses(project.game().records(collection), model::tableOf(collection), feature);
    };
    return std::any_of(protagonist.table().fields.begin(), protagonist.table().fields.end(), isUsedByProtagonist) ||
           std::any_of(model::allCollections.begin(), model::allCollections.end(), isUsedIn);
}

bool hasFeature(const Project& project, Feature feature) {
    const std::vector<std::string>& switchedOn = project.header().features;
    return std::find(switchedOn.begin(), switchedOn.end(), nameIn(featureNames, feature)) != switchedOn.end() ||
           usesFeature(project, feature) || (feature == Feature::Combat && hasFeature(project, Feature::Encounters));
}

void switchOn(Edit& edit, Feature feature) {
    const std::vector<std::string>& switchedOn = edit.project().header().features;
    const std::string_view name = nameIn(featureNames, feature);
    if (std::find(switchedOn.begin(), switchedOn.end(), name) == switchedOn.end()) {
        edit.change<model::Header>(headerKey, [name](model::Header& header) { header.features.emplace_back(name); });
    }
}

bool showsThings(const Project& project) {
    const model::Game& game = project.game();
    return !model::isStory(project.header()) || game.entities().size() + game.kinds().size() + game.slots().size() > 0;
}

bool isRelevant(const Project& project, const model::Field& field) {
    if (field.key == "direction") {
        return !model::isStory(project.header());
    }
    // Only a game from format 1 has a reason to have it off.
    if (field.key == "ask_first") {
        return !project.header().asksFirst;
    }
    if (field.key == "wording") {
        return !project.header().wording.empty();
    }
    if (!isUsedByLanguage(project.game(), field.key)) {
        return false;
    }
    if (field.key == "features") {
        return showsThings(project);
    }
    return !field.feature || hasFeature(project, *field.feature);
}

bool isRelevant(const Project& project, Event event) {
    if (event == Event::Buy || event == Event::Sell) {
        return hasFeature(project, Feature::Shops);
    }
    if (event == Event::Unuse) {
        return hasFeature(project, Feature::Slots);
    }
    return (event != Event::Fight && event < Event::Attack) || hasFeature(project, Feature::Combat);
}

bool isRelevant(const Project& project, EffectKind effect) {
    switch (effect) {
    case EffectKind::Fight: return isRelevant(project, Event::Fight);
    case EffectKind::Unuse: return isRelevant(project, Event::Unuse);
    case EffectKind::Move:
    case EffectKind::Reveal:
    case EffectKind::Hide:
    case EffectKind::Destroy:
    case EffectKind::Use: return showsThings(project);
    case EffectKind::StartQuest:
    case EffectKind::Complete:
    case EffectKind::FailQuest: return hasFeature(project, Feature::Journal);
    case EffectKind::Unlock: return hasFeature(project, Feature::Journal) || hasFeature(project, Feature::Replay);
    case EffectKind::Wait:
    case EffectKind::WaitUntil: return hasFeature(project, Feature::Clock);
    case EffectKind::Chapter: return hasFeature(project, Feature::Replay) || hasFeature(project, Feature::Creation);
    case EffectKind::Checkpoint: return hasFeature(project, Feature::Replay);
    case EffectKind::Harm:
    case EffectKind::Heal: return hasFeature(project, Feature::Combat);
    case EffectKind::Inflict:
    case EffectKind::Cure: return hasFeature(project, Feature::Encounters);
    default: return true;
    }
}

} // namespace wend
