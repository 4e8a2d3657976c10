#include "editor/manuscript/corrections.h"

#include "editor/manuscript/docx_reader.h"
#include "editor/manuscript/rewriting.h"
#include "player/support/files/files.h"
#include "runtime/base/limits.h"
#include "runtime/script/links.h"

#include <QCoreApplication>
#include <QHash>
#include <QSet>

#include <algorithm>
#include <map>
#include <ranges>

namespace wend::manuscript {
namespace {

constexpr std::size_t mostRefusals = 10'000;

bool isLongerThanAnyText(const Passage& passage) {
    return passage.characters.size() > 2 * limits::textBytes;
}

/// A text of the game as it is now.
struct Current {
    const Section* section = nullptr;
    const Text* text = nullptr;

    /// Nothing while its markup has a mistake.
    std::optional<Galley> galley() const {
        try {
            return galleyOf(text->source, text->place.markup());
        } catch (const script::SourceError&) {
            return std::nullopt;
        }
    }

    bool isAsSent(const Seal& seal) const {
        const std::optional<Galley> now = galley();
        return now && seal.hasWordsOf(*now);
    }
};

Galley galleyAsReturned(const Passage& passage) {
    Galley galley = galleyOf(passage.characters);
    if (!passage.seal || passage.seal->kind != Seal::Kind::Marked) {
        for (Glyph& glyph : galley.glyphs) {
            glyph.style &= style::struck;
        }
    }
    return galley;
}

class Reviewer {
public:
    Reviewer(const model::Game& game, const QString& path)
        : game_(game), path_(path), passages_(readPassages(path)), chapters_(chaptersOf(game)) {
        for (const Chapter& chapter : chapters_) {
            for (const Text& text : chapter.texts) {
                const Current current{&chapter.section, &text};
                byIdentity_[identityOf(game.header->ifid, text.key)].prepend(current);
                for (const std::string& key : text.formerKeys) {
                    byIdentity_[identityOf(game.header->ifid, key)].append(current);
                }
            }
        }
        for (const Passage& passage : passages_) {
            currents_.push_back(passage.seal && passage.seal->isText() ? find(*passage.seal) : Current());
            ++claims_[currents_.back().text];
            if (passage.seal && passage.seal->kind == Seal::Kind::Plain && !isLongerThanAnyText(passage)) {
                names_.insert(galleyOf(passage.characters).toString());
            }
        }
    }

    Review review() {
        checkOwnership();
        where_ = tr("At the start");
        if (const std::optional<Seal>& first = passages_.front().seal; first && first->number > 0) {
            refuse({}, tr("The first passage was deleted whole or moved. Nothing was deleted in the game."), {});
        }
        for (std::size_t i = 0; i < passages_.size(); ++i) {
            reviewPassage(passages_[i], currents_[i]);
        }
        return std::move(review_);
    }

private:
    Q_DECLARE_TR_FUNCTIONS(Manuscript)

    /// An id that was given up in a rename may have been taken again, and then the words tell which text was meant.
    Current find(const Seal& seal) const {
        const QList<Current> candidates = byIdentity_.value(seal.identity);
        for (const Current& candidate : candidates) {
            if (candidates.size() == 1 || candidate.isAsSent(seal)) {
                return candidate;
            }
        }
        return candidates.value(0);
    }

    /// Identities hold the IFID. A game that has none must have its title, or half of its texts, as they were sent.
    void checkOwnership() const {
        int texts = 0;
        int unchanged = 0;
        bool isOwn = false;
        for (std::size_t i = 0; i < passages_.size() && !isOwn; ++i) {
            const std::optional<Seal>& seal = passages_[i].seal;
            texts += seal && seal->isText() ? 1 : 0;
            if (const Current& current = currents_[i]; seal && current.text) {
                const bool isAsSent = current.isAsSent(*seal);
                unchanged += isAsSent ? 1 : 0;
                isOwn = !game_.header->ifid.empty() || (isAsSent && current.text->key == "title");
            }
        }
        if (std::none_of(passages_.begin(), passages_.end(),
                         [](const Passage& each) { return each.seal.has_value(); })) {
            files::fail(path_,
                        "this is no manuscript that Wend wrote, or it has lost the bookmarks that tell its texts "
                        "apart. Corrections must be made in the file itself, not in a copy of its words");
        }
        if (!isOwn && 2 * unchanged < texts) {
            const std::span opening(passages_.front().characters);
            const QString title =
                galleyOf(opening.first(std::min<std::size_t>(opening.size(), 80))).toString().section('\n', 0, 0);
            files::fail(path_, QString("this is the manuscript of another game: it begins \"%1\"").arg(title));
        }
    }

    static QString describe(const Current& current) {
        const Text& text = *current.text;
        QString part = text.caption;
        if (text.role == Role::Heading) {
            part = text.key == "title" ? tr("title") : tr("name");
        } else if (text.role == Role::Choice) {
            part = tr("choice");
        }
        return part.isEmpty() ? current.section->title : current.section->title + ", " + part;
    }

    void reviewPassage(const Passage& passage, const Current& current) {
        if (current.text) {
            where_ = describe(current);
        }
        if (isLongerThanAnyText(passage)) {
            refuse(current, tr("This has grown longer than a text can be."), {});
        } else {
            reviewWords(passage, current, galleyAsReturned(passage));
        }
        for (const QString& comment : passage.comments) {
            review_.comments.push_back({current.text ? current.text->key : "", where_, comment, {}, {}});
        }
        if (current.text) {
            where_ = tr("After “%1”").arg(where_);
        }
        if (passage.precedesGap) {
            refuse({},
                   tr("A passage was deleted whole here, or has lost its bookmark. Nothing was deleted in the game."),
                   {});
        }
    }

    void reviewWords(const Passage& passage, const Current& current, const Galley& returned) {
        const std::optional<Seal>& seal = passage.seal;
        const bool isUntouched = seal && seal->hasWordsOf(returned) && seal->hasLogicOf(returned);
        if (isUntouched && !passage.isRunTogether) {
            return;
        }
        if (!seal) {
            refuse({}, tr("These words stand outside every text of the game."), returned);
        } else if (passage.isRunTogether) {
            refuse(current, tr("This was run together with the passage beside it."), returned);
        } else if (!seal->isText()) {
            // A speaker's name that was replaced throughout is taken from its heading.
            if (!names_.contains(returned.toString())) {
                refuse({}, tr("A caption or a note of Wend’s own was changed. It is no text of the game."), returned);
            }
        } else if (!current.text) {
            refuse({}, tr("This text is no longer in the game."), returned);
        } else if (claims_[current.text] > 1) {
            refuse(current, tr("This text is in the file more than once."), returned);
        } else if (!seal->hasLogicOf(returned)) {
            refuse(current, tr("The logic in this text was changed, moved or deleted."), returned);
        } else if (const std::optional<Galley> now = current.galley(); now && now->readsLike(returned)) {
            return; // It has been taken already.
        } else if (!current.isAsSent(*seal)) {
            refuse(current, tr("This text was changed on both sides: in the game, and by the proofreader."), returned);
        } else {
            correct(current, returned);
        }
    }

    void correct(const Current& current, const Galley& returned) {
        const Text& text = *current.text;
        const auto has = [&](auto property) {
            return std::any_of(returned.glyphs.begin(), returned.glyphs.end(), property);
        };
        const bool isOneLine = text.place.markup() != Markup::Prose && text.source.find('\n') == std::string::npos;
        if (has([](const Glyph& glyph) { return (glyph.seenStyle() & style::struck) != 0; })) {
            refuse(current, tr("Some words are struck through, but not deleted."), returned);
        } else if (isOneLine && has([](const Glyph& glyph) { return glyph.isBreak(); })) {
            refuse(current, tr("This must stay on one line."), returned);
        } else if (text.place.markup() != Markup::Prose && returned.glyphs.empty()) {
            refuse(current, tr("A name or a choice was deleted whole. Nothing was deleted in the game."), returned);
        } else if (std::optional<std::string> after = rewritten(text.source, text.place.markup(), returned)) {
            review_.corrections.push_back({text.key, text.place, where_, text.source, std::move(*after),
                                           Changes(galleyOf(text.source, text.place.markup()), returned)});
        } else {
            refuse(current, tr("The game’s markup cannot say this."), returned);
        }
    }

    void refuse(const Current& current, const QString& message, const Galley& returned) {
        if (review_.refusals.size() == mostRefusals) {
            files::fail(path_, QString("more than %1 of its changes cannot be taken").arg(mostRefusals));
        }
        Query query{{}, where_, message, {}, returned.toString()};
        if (current.text) {
            const std::optional<Galley> now = current.galley();
            query.key = current.text->key;
            query.inGame = now ? now->toString() : toQt(current.text->source);
        }
        review_.refusals.push_back(std::move(query));
    }

    const model::Game& game_;
    QString path_;
    std::vector<Passage> passages_;
    std::vector<Chapter> chapters_;
    /// A text that has the key today comes before those that once had it.
    QHash<QByteArray, QList<Current>> byIdentity_;
    /// One for each passage; it has no text where none was found.
    std::vector<Current> currents_;
    std::map<const Text*, int> claims_;
    /// As they have come back.
    QSet<QString> names_;
    /// Of the passage at hand.
    QString where_;
    Review review_;
};

/// What links must say in place of each name that is corrected, by its nameKey.
std::map<std::string, std::string> newLinkTargets(const model::Game& game, std::span<const Correction> corrections) {
    using model::Collection;
    std::map<std::string, std::string> targets;
    for (const auto& [key, place, where, before, after, changes] : corrections) {
        const bool isLinkable =
            place.record.collection == Collection::Locations || place.record.collection == Collection::Entities;
        if (isLinkable && place.path.empty() && place.field->key == "name" && !script::isSameName(before, after)) {
            targets.emplace(script::nameKey(before), script::canBeLinkTarget(after) ? after : place.record.in(game).id);
        }
    }
    // A name that something else still has goes on meaning that.
    for (const Collection collection : {Collection::Locations, Collection::Entities}) {
        for (const model::Record& record : game.records(collection)) {
            targets.erase(script::nameKey(model::displayName(*record)));
        }
    }
    return targets;
}

void followNames(model::Game& game, const std::map<std::string, std::string>& targets) {
    const RecordIndex records(game);
    std::vector<std::pair<TextPlace, std::string>> changes;
    for (const Chapter& chapter : chaptersOf(game)) {
        for (const Text& text : chapter.texts) {
            std::string source = text.source;
            const std::vector<script::Link> links = script::linksIn(text.place.markup() == Markup::None ? "" : source);
            for (const script::Link& link : std::views::reverse(links)) {
                const auto target = targets.find(script::nameKey(link.to));
                const bool isId = records.find(model::Collection::Locations, link.to) ||
                                  records.find(model::Collection::Entities, link.to);
                if (target != targets.end() && !isId) {
                    source.replace(link.whole.begin, link.whole.end - link.whole.begin,
                                   script::linkTo(link.label.in(text.source), target->second));
                }
            }
            if (source != text.source) {
                changes.emplace_back(text.place, std::move(source));
            }
        }
    }
    for (const auto& [place, source] : changes) {
        setText(game, place, source);
    }
}

/// An exit that only a link offers has that link's words, and is not in the manuscript itself.
void followLinkWords(model::Game& game, const RecordIndex& records, const Correction& correction) {
    const RecordPlace& place = correction.place.record;
    const std::vector<script::Link> before = script::linksIn(correction.before);
    const std::vector<script::Link> after = script::linksIn(correction.after);
    if (place.collection != model::Collection::Locations || before.empty() || before.size() != after.size()) {
        return;
    }
    const auto location = std::make_shared<model::Location>(game.locations()[place.index]);
    for (model::Exit& exit : location->exits) {
        const std::string destination = toStd(records.nameOf(model::Collection::Locations, exit.to));
        const auto link = std::ranges::find_if(before, [&](const script::Link& each) {
            return each.label.in(correction.before) == exit.label &&
                   (each.to == exit.to || each.to == "go " + exit.id || script::isSameName(each.to, destination));
        });
        if (!exit.listed && link != before.end()) {
            exit.label = after[link - before.begin()].label.in(correction.after);
        }
    }
    game.records(model::Collection::Locations)[place.index] = location;
}

} // namespace

std::optional<Correction> Correction::inPart(const std::vector<bool>& taken) const {
    if (std::ranges::count(taken, false) == 0) {
        return *this;
    }
    std::optional<std::string> source = rewritten(before, place.markup(), changes.with(taken));
    return source ? std::optional(Correction{key, place, where, before, std::move(*source), {}}) : std::nullopt;
}

Review reviewCorrections(const model::Game& game, const QString& path) {
    return Reviewer(game, path).review();
}

model::Game corrected(model::Game game, std::span<const Correction> corrections) {
    // The links of the texts that were sent lead by the names of that time.
    const model::Game sent = game;
    const RecordIndex records(sent);
    for (const Correction& correction : corrections) {
        followLinkWords(game, records, correction);
        setText(game, correction.place, correction.after);
    }
    if (const auto targets = newLinkTargets(game, corrections); !targets.empty()) {
        followNames(game, targets);
    }
    return game;
}

} // namespace wend::manuscript
