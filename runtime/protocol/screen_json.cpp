#include "runtime/protocol/screen_json.h"

namespace wend {
namespace {

constexpr auto styleNames = std::to_array<std::string_view>({"emphasis", "strong", "speaker", "link", "web"});

/// Writes an object straight to a string, since building a tree for each move would cost more than the move.
class ObjectWriter {
public:
    explicit ObjectWriter(std::string& out) : out_(out) { out_ += '{'; }
    ObjectWriter(const ObjectWriter&) = delete;
    ObjectWriter& operator=(const ObjectWriter&) = delete;
    ~ObjectWriter() { out_ += '}'; }

    std::string& key(std::string_view name) {
        if (out_.back() != '{') {
            out_ += ',';
        }
        out_ += '"';
        out_ += name;
        out_ += '"';
        out_ += ':';
        return out_;
    }

    void text(std::string_view name, std::string_view value) { appendJsonString(key(name), value); }
    void json(std::string_view name, const Json& value) { appendJson(key(name), value); }

    void textIfAny(std::string_view name, std::string_view value) {
        if (!value.empty()) {
            text(name, value);
        }
    }

    void flagIfSet(std::string_view name, bool value) {
        if (value) {
            json(name, true);
        }
    }

    void numberIfAny(std::string_view name, std::optional<double> value) {
        if (value) {
            json(name, *value);
        }
    }

    /// Each item becomes an object that `write` fills in.
    template <class Item, class Write>
    void list(std::string_view name, const std::vector<Item>& items, const Write& write) {
        key(name) += '[';
        for (const Item& item : items) {
            if (out_.back() != '[') {
                out_ += ',';
            }
            ObjectWriter inner(out_);
            write(inner, item);
        }
        out_ += ']';
    }

private:
    std::string& out_;
};

void writeOffer(ObjectWriter& out, const Offer& offer) {
    out.text("id", offer.id);
    out.text("label", offer.label);
    out.textIfAny("on", offer.target);
    out.textIfAny("direction", offer.direction);
    out.textIfAny("note", offer.note);
    out.textIfAny("aim", offer.aim);
    if (!offer.listed) {
        out.json("listed", false);
    }
}

void writeThing(ObjectWriter& out, const ThingView& thing) {
    out.text("id", thing.id);
    out.text("name", thing.name);
    out.textIfAny("in", thing.container);
    out.textIfAny("image", thing.image);
    out.flagIfSet("agent", thing.isAgent);
    out.flagIfSet("using", thing.inUse);
}

void writeCounterpart(ObjectWriter& screen, std::string_view key, const std::optional<Counterpart>& counterpart) {
    if (counterpart) {
        ObjectWriter out(screen.key(key));
        out.text("id", counterpart->id);
        out.text("name", counterpart->name);
        out.textIfAny("image", counterpart->image);
        out.numberIfAny("health", counterpart->health);
        out.numberIfAny("full_health", counterpart->health ? std::optional(counterpart->fullHealth) : std::nullopt);
    }
}

void writeStatuses(ObjectWriter& out, const std::vector<ActiveStatus>& statuses) {
    if (!statuses.empty()) {
        out.list("statuses", statuses, [](ObjectWriter& item, const ActiveStatus& status) {
            item.text("id", status.id);
            item.text("name", status.name);
            item.json("left", status.left);
        });
    }
}

void writeCombatant(ObjectWriter& out, const Combatant& combatant) {
    out.text("id", combatant.id);
    out.text("name", combatant.name);
    out.textIfAny("image", combatant.image);
    out.json("health", combatant.health);
    out.json("full_health", combatant.fullHealth);
    out.flagIfSet("foe", combatant.isFoe);
    out.flagIfSet("fallen", combatant.hasFallen);
    writeStatuses(out, combatant.statuses);
}

void writePassage(ObjectWriter& out, const Passage& passage) {
    const auto writeRange = [](ObjectWriter& range, std::uint32_t begin, std::uint32_t end) {
        range.key("begin") += std::to_string(begin);
        range.key("end") += std::to_string(end);
    };
    out.list("paragraphs", passage.paragraphs, [&](ObjectWriter& item, const Paragraph& paragraph) {
        item.text("role", nameIn(roleNames, paragraph.role));
        writeRange(item, paragraph.begin, paragraph.end);
        if (paragraph.block != script::Block::Plain) {
            item.text("block", nameIn(script::blockNames, paragraph.block));
            item.numberIfAny("number", paragraph.block == script::Block::Numbered
                                           ? std::optional<double>(paragraph.number)
                                           : std::nullopt);
            item.textIfAny("image", paragraph.picture);
            item.textIfAny("alternative", paragraph.alternative);
        }
    });
    out.list("marks", passage.marks, [&](ObjectWriter& item, const Passage::Mark& mark) {
        const auto size = static_cast<std::uint32_t>(passage.text.size());
        item.text("style", nameIn(styleNames, mark.style));
        writeRange(item, std::min(mark.begin, size), std::min(mark.end, size));
        item.textIfAny(mark.style == Passage::Style::WebLink ? "address" : "command", mark.command);
    });
    if (!passage.cues.empty()) {
        out.list("cues", passage.cues, [](ObjectWriter& item, const Passage::Cue& cue) {
            item.text(cue.isSound ? "sound" : "image", cue.path);
        });
    }
}

void writeStatus(ObjectWriter& out, const Screen& screen) {
    out.list("here", screen.here, writeThing);
    out.list("inventory", screen.inventory, writeThing);
    out.list("slots", screen.slots, [](ObjectWriter& item, const SlotView& slot) {
        item.text("id", slot.id);
        item.text("name", slot.name);
        item.json("holds", slot.holds);
        item.json("things", Json::Array(slot.things.begin(), slot.things.end()));
    });
    out.list("stats", screen.stats, [](ObjectWriter& item, const Stat& stat) {
        item.text("id", stat.id);
        item.text("name", stat.name);
        item.json("value", stat.value.toJson());
        item.numberIfAny("min", stat.min);
        item.numberIfAny("max", stat.max);
    });
    out.numberIfAny("load", screen.capacity ? std::optional(screen.load) : std::nullopt);
    out.numberIfAny("capacity", screen.capacity);
    writeCounterpart(out, "speaker", screen.speaker);
    writeCounterpart(out, "foe", screen.foe);
    if (!screen.combatants.empty()) {
        out.list("combatants", screen.combatants, writeCombatant);
    }
    writeStatuses(out, screen.statuses);
}

} // namespace

void appendScreenJson(std::string& out, const Session& session, const std::vector<std::string>& notices) {
    const Screen& screen = session.screen();
    ObjectWriter object(out);
    object.text("mode", nameIn(modeNames, screen.mode));
    object.text("location", screen.location);
    object.text("text", screen.passage.text);
    object.list("moves", screen.moves, writeOffer);
    object.list("locked", screen.locked, [](ObjectWriter& item, const Offer& offer) {
        writeOffer(item, offer);
        item.text("reason", offer.reason);
    });
    object.json("ending", screen.ending && !screen.ending->id.empty() ? Json(screen.ending->id) : Json());
    if (screen.ending) {
        object.text("outcome", nameIn(outcomeNames, screen.ending->outcome));
    }
    if (screen.mode == Mode::Question) {
        const bool number = screen.answerKind == Value::Kind::Number;
        object.text("answer", number ? "number" : screen.answerKind == Value::Kind::Boolean ? "boolean" : "text");
    }
    writePassage(object, screen.passage);
    object.textIfAny("image", screen.image);
    object.textIfAny("music", screen.music);
    writeStatus(object, screen);
    object.list("interactions", screen.interactions, [](ObjectWriter& item, const Interaction& interaction) {
        item.text("kind", nameIn(Interaction::kindNames, interaction.kind));
        item.text("id", interaction.id);
        item.text("title", interaction.title);
    });
    object.textIfAny("time", screen.time);
    object.flagIfSet("prologue", screen.isPrologue);
    object.flagIfSet("checkpoint", screen.passage.isCheckpoint);
    if (const std::vector<PageTab> tabs = session.pageTabs(); !tabs.empty()) {
        object.list("pages", tabs, [](ObjectWriter& item, const PageTab& tab) {
            item.text("id", tab.id);
            item.text("title", tab.title);
        });
    }
    if (!notices.empty()) {
        object.json("notices", Json::Array(notices.begin(), notices.end()));
    }
}

} // namespace wend
