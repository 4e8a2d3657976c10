#include "editor/export/book/refusal/refusal.h"

#include "runtime/base/strings.h"
#include "runtime/saves/save_reader.h"

#include <algorithm>
#include <set>
#include <utility>

namespace wend::book {
namespace {

constexpr std::size_t mostNamedByCommand = 6;

std::string adviceFor(Multiplier::Cure cure) {
    switch (cure) {
    case Multiplier::Cure::Values: break;
    case Multiplier::Cure::Things:
        return "A thing that can be dropped may lie anywhere: give it an action that runs instead of dropping it.";
    case Multiplier::Cure::Texts: return "Take varying and once-only parts out of scenes that the reader returns to.";
    case Multiplier::Cure::Dice: return "Compare a roll with a number rather than showing or keeping it.";
    }
    return "Give a value fewer steps, stop reading it sooner, or set it back once it has been read.";
}

std::string lineFor(const Multiplier& multiplier, const PlaceWords& wordsFor) {
    std::string line = multiplier.what;
    if (!multiplier.place.isEmpty()) {
        line += " at " + wordsFor(multiplier.place);
    }
    line += ": " + std::to_string(multiplier.count) + ' ' + multiplier.unit;
    if (!multiplier.location.empty()) {
        line += " in " + inQuotes(multiplier.location);
    }
    if (!multiplier.readAt.isEmpty()) {
        line += ", read at " + wordsFor(multiplier.readAt);
    }
    return line;
}

} // namespace

std::string Refusal::words(std::size_t mostNamed, const PlaceWords& wordsFor) const {
    std::string text = place.isEmpty() ? cause : wordsFor(place) + ": " + cause;
    if (multipliers.empty()) {
        return text;
    }
    text += "\nThe book must remember for the reader, so each of these multiplies its sections:";
    std::set<Multiplier::Cure> cures;
    for (std::size_t i = 0; i < std::min(multipliers.size(), mostNamed); ++i) {
        text += "\n• " + lineFor(multipliers[i], wordsFor);
        cures.insert(multipliers[i].cure);
    }
    if (multipliers.size() > mostNamed) {
        text += "\n• and " + std::to_string(multipliers.size() - mostNamed) + " more";
    }
    for (const Multiplier::Cure cure : cures) {
        text += '\n' + adviceFor(cure);
    }
    return text;
}

Json Refusal::toJson() const {
    Json::Array list;
    for (const Multiplier& each : multipliers) {
        list.emplace_back(Json::Object{{"what", each.what},
                                       {"place", each.place.text()},
                                       {"count", static_cast<double>(each.count)},
                                       {"unit", each.unit},
                                       {"location", each.location},
                                       {"read_at", each.readAt.text()},
                                       {"cure", static_cast<int>(each.cure)}});
    }
    return Json::Object{{"place", place.text()}, {"cause", cause}, {"multipliers", std::move(list)}};
}

Refusal Refusal::fromJson(const Json& json) {
    const SaveReader reader(json, "");
    Refusal refusal{GamePlace(reader["place"].text()), reader["cause"].text()};
    for (const SaveReader& each : reader.items("multipliers")) {
        const std::int64_t cure = each["cure"].whole(0, static_cast<int>(Multiplier::Cure::Dice));
        refusal.multipliers.push_back({each["what"].text(), GamePlace(each["place"].text()),
                                       static_cast<std::size_t>(each["count"].count()), each["unit"].text(),
                                       each["location"].text(), GamePlace(each["read_at"].text()),
                                       static_cast<Multiplier::Cure>(cure)});
    }
    return refusal;
}

RefusedBook::RefusedBook(Refusal why)
    : InputError(why.words(mostNamedByCommand, &GamePlace::text)), refusal(std::move(why)) {}

} // namespace wend::book
