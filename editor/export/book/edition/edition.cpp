#include "editor/export/book/edition/edition.h"

#include "player/support/files/qt_strings.h"
#include "runtime/base/strings.h"
#include "runtime/rules/narration.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace wend::book {
namespace {

void append(Spans& spans, const Spans& more) {
    spans.insert(spans.end(), more.begin(), more.end());
}

/// Puts sections into words, by the game's table of messages.
class Wording {
public:
    explicit Wording(const Program& program) : program_(program), world_(program) {}

    /// With its emphasis, which `plain` drops.
    Spans styled(Message message, std::initializer_list<Value> parameters = {}) {
        Passage passage;
        PassageWriter writer(passage);
        Play play(world_, &writer);
        play.peeking = true;
        play.parameters = {parameters.begin(), parameters.size()};
        tell(play, program_.wording[static_cast<std::size_t>(message)], {});
        Spans spans;
        for (const Block& block : proseOf(passage, program_, none, {})) {
            if (!spans.empty()) {
                spans.push_back({" "});
            }
            append(spans, block.spans);
        }
        return spans;
    }

    std::string plain(Message message, std::initializer_list<Value> parameters = {}) {
        Play play(world_);
        return phrase(play, message, {}, parameters);
    }

    std::string labelled(Message label, const std::string& value) {
        const std::string words = plain(label);
        return words.empty() ? value : plain(Message::Labelled, {words, value});
    }

    /// For a name that a book cannot do without, though the game has emptied its message.
    QString title(Message message) {
        const QString own = toQt(plain(message)).trimmed();
        return own.isEmpty() ? toQt(messages()[static_cast<std::size_t>(message)].text) : own;
    }

    Part partOf(const Section& section) {
        Part part{section.prose};
        bool leadsOn = false;
        Section::forEachLink(section, [&](Index) { leadsOn = true; });
        for (Block& block : part.prose) {
            block.spans = withLinksSpeltOut(block.spans);
        }
        for (const Way& way : section.ways) {
            addDirections(way, part.directions);
        }
        const auto isNamedTheEnd = [&](const Block& block) {
            return block.style == Style::Title && block.text() == plain(Message::TheEnd);
        };
        if (!leadsOn && std::ranges::none_of(section.prose, isNamedTheEnd)) {
            part.closing = styled(section.isEnding ? Message::TheEnd : Message::BookNoWay);
        }
        return part;
    }

    Part guideTo(const std::vector<Section>& sections) {
        // By their sides: the most that are rolled at once.
        std::map<int, int> dice;
        for (const Section& section : sections) {
            for (const Way& way : section.ways) {
                if (way.roll) {
                    const int count = way.roll->kind == Roll::Kind::Digits ? 1 : way.roll->count;
                    dice[way.roll->sides] = std::max(dice[way.roll->sides], count);
                }
            }
        }
        Part guide{{{Style::Plain, styled(Message::BookOrder)}, {Style::Plain, styled(Message::BookMemory)}}};
        if (!dice.empty()) {
            Spans chance = styled(Message::BookChance);
            for (const auto& [sides, count] : dice) {
                chance.push_back({" "});
                append(chance, styled(Message::BookNeeds, {count, sides}));
            }
            guide.prose.push_back({Style::Plain, std::move(chance)});
        }
        guide.directions.push_back({Direction::Kind::Choice, styled(Message::BookBegin), turnTo(0, Message::BookTurn)});
        return guide;
    }

private:
    Spans turnTo(Index section, Message message) {
        Spans spans = styled(message, {section + 1});
        if (spans.empty()) {
            spans.push_back({std::to_string(section + 1)});
        }
        for (Span& span : spans) {
            span.link = section;
            span.address.clear();
        }
        return spans;
    }

    Spans withLinksSpeltOut(const Spans& spans) {
        Spans spelt;
        for (const Span& span : spans) {
            spelt.emplace_back(span).link = none;
            if (span.link != none) {
                spelt.push_back({" "});
                append(spelt, turnTo(span.link, Message::BookLink));
            }
        }
        return spelt;
    }

    /// "1, 3 or 5 to 6"
    std::string numbersOf(const Row& row) {
        std::string numbers;
        for (const auto& range : row.ranges) {
            const auto [low, high] = range;
            const std::string next = low == high ? std::to_string(low) : plain(Message::BookRange, {low, high});
            const Message joint = &range == &row.ranges.back() ? Message::BookOr : Message::ListComma;
            numbers = numbers.empty() ? next : plain(joint, {numbers, next});
        }
        static const QRegularExpression hyphenAsMinus(R"((?<![\w-])-(?=\d))");
        return toStd(toQt(numbers).replace(hyphenAsMinus, "−"));
    }

    Spans instructionFor(const Roll& roll) {
        if (roll.kind == Roll::Kind::Digits) {
            return styled(Message::BookRollDigits, {roll.count, roll.highest()});
        }
        return styled(roll.kind == Roll::Kind::Sum ? Message::BookRoll : Message::BookRollTwice,
                      {roll.count, roll.sides});
    }

    /// What a remark adds after the label is in italics.
    Spans wordsOfWay(const Way& way) {
        if (way.remark.empty()) {
            return way.label.empty() ? styled(Message::Continue) : Spans{{way.label}};
        }
        const std::string label = way.label.empty() ? plain(Message::Continue) : way.label;
        const std::string whole = plain(Message::Remarked, {label, way.remark});
        const std::size_t remark =
            whole.starts_with(label) ? whole.find_first_not_of(' ', label.size()) : std::string::npos;
        if (remark == std::string::npos) {
            return {{whole}};
        }
        return {{whole.substr(0, remark)}, {whole.substr(remark), true}};
    }

    void addDirections(const Way& way, std::vector<Direction>& directions) {
        const Spans words = wordsOfWay(way);
        if (way.section != none) {
            directions.push_back({Direction::Kind::Choice, words, turnTo(way.section, Message::BookTurn)});
            return;
        }
        if (!way.label.empty()) {
            directions.push_back({way.roll ? Direction::Kind::Choice : Direction::Kind::Locked, words});
        }
        if (way.roll) {
            directions.push_back({Direction::Kind::Roll, instructionFor(*way.roll)});
        }
        for (const Row& row : way.rows) {
            directions.push_back(
                {Direction::Kind::Result, styled(Message::BookOn, {numbersOf(row)}),
                 row.section == none ? styled(Message::BookRollAgain) : turnTo(row.section, Message::BookTurn)});
        }
    }

    const Program& program_;
    World world_;
};

/// The text has no markup, and a blank line parts its paragraphs.
void addNote(Prose& prose, const std::string& heading, const std::string& text) {
    if (trimmed(text).empty()) {
        return;
    }
    if (!heading.empty()) {
        prose.push_back({Style::Subheading, {{heading}}});
    }
    for (const QString& paragraph : toQt(text).trimmed().split(QRegularExpression(R"(\s*\n\s*\n\s*)"))) {
        prose.push_back({Style::Plain, {{toStd(paragraph)}}});
    }
}

QString languageOf(const model::Header& game) {
    static const QRegularExpression wellFormed(R"(\A[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*\z)");
    const QString tag = game.language.empty() ? "en" : toQt(game.language).replace('_', '-');
    return wellFormed.match(tag).hasMatch() ? tag : "und";
}

} // namespace

QString sectionRange(Index first, Index last) {
    return first == last ? QString::number(first + 1) : QString("%1–%2").arg(first + 1).arg(last + 1);
}

Edition editionOf(const Program& program, const std::vector<Section>& sections, const QString& projectFolder) {
    const model::Header& game = *program.source.header;
    Wording wording(program);
    Edition edition;
    edition.storyTitle = wording.title(Message::Story);
    edition.aboutTitle = wording.title(Message::About);
    edition.guideTitle = wording.title(Message::HowToPlay);
    edition.title = trimmed(game.title).empty() ? edition.storyTitle : toQt(game.title).simplified();
    edition.author = toQt(game.author).simplified();
    edition.blurb = toQt(game.blurb).simplified();
    edition.ifid = toQt(game.ifid).simplified();
    edition.language = languageOf(game);
    edition.isRightToLeft = controller::isRightToLeft(game.language);
    edition.look = controller::appearanceOf(game);
    edition.folder = projectFolder;
    edition.cover = game.cover;

    addNote(edition.about, {}, game.blurb);
    addNote(edition.about, wording.plain(Message::ContentWarning), game.contentWarning);
    addNote(edition.about, wording.plain(Message::Credits), game.credits);
    QStringList imprint{edition.title, edition.author};
    imprint << (game.version.empty() ? "" : toQt(wording.labelled(Message::Version, game.version)));
    imprint << (game.ifid.empty() ? "" : "IFID " + edition.ifid);
    imprint.removeAll("");
    edition.imprint = imprint.join('\n');

    edition.guide = wording.guideTo(sections);
    for (const Section& section : sections) {
        edition.sections.push_back(wording.partOf(section));
    }
    return edition;
}

} // namespace wend::book
