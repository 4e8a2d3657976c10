#include "runtime/rules/narration.h"

#include "runtime/base/numbers.h"
#include "runtime/base/strings.h"
#include "runtime/base/unicode.h"
#include "runtime/rules/evaluate.h"
#include "runtime/rules/naming.h"
#include "runtime/script/links.h"

#include <algorithm>
#include <numeric>

namespace wend {
namespace {

using compiled::Piece;
using script::PieceKind;

/// Whether what it gives is in the reader's language already.
bool givesOwnWords(const compiled::Expr& expr) {
    return expr.op == compiled::Op::Parameter ||
           (expr.op == compiled::Op::Call && expr.function >= Function::Name && expr.function <= Function::A);
}

/// Whether it holds a comparison such as `held == name(key)`, in which `held` has the source's words.
bool comparesStoredName(const compiled::Expr& expr) {
    const auto has = [&](const auto& test) { return std::any_of(expr.operands.begin(), expr.operands.end(), test); };
    const auto isStored = [](const compiled::Expr& each) {
        return each.op == compiled::Op::Variable || each.op == compiled::Op::Member;
    };
    const auto isName = [](const compiled::Expr& each) { return each.op == compiled::Op::Call && givesOwnWords(each); };
    return (has(isStored) && has(isName)) || has(comparesStoredName);
}

/// Writes one text, to the passage or else to a plain string.
class Teller {
public:
    Teller(Play& play, Scope scope, std::string* plain)
        : play_(play), scope_(scope), plain_(plain), joinsFrom_(output().size()) {}

    void tell(const compiled::Text& text) {
        const ScopedValue place(play_.place, text.place);
        const ScopedValue prose(play_.inProse, true);
        tell(text.pieces);
    }

private:
    std::string& output() { return plain_ ? *plain_ : play_.writer->passage().text; }

    /// Runs the words together with the one before them, where the language does so: "de" and "le garde".
    void writeJoined(std::string_view words) {
        std::optional<Grammar::Join> join;
        if (play_.program.grammar.hasJoins() && joinsFrom_ < output().size()) {
            join = play_.program.grammar.joined(std::string_view(output()).substr(joinsFrom_), words);
        }
        if (join) {
            output().resize(output().size() - join->dropped);
        }
        write(join ? std::string_view(join->words) : words);
    }

    void write(std::string_view words) {
        if ((plain_ ? plain_->size() : play_.writer->position()) + words.size() > 2 * limits::textBytes) {
            play_.fail("The text has grown past " + std::to_string(2 * limits::textBytes) + " bytes.");
        }
        if (plain_) {
            *plain_ += words;
        } else {
            play_.writer->write(words);
        }
    }

    void tell(const std::vector<Piece>& pieces) {
        const RecursionGuard guard(play_);
        std::optional<std::uint32_t> emphasis;
        std::optional<std::uint32_t> strong;
        for (const Piece& piece : pieces) {
            switch (piece.kind) {
            case PieceKind::Words: write(piece.words); break;
            case PieceKind::ParagraphBreak:
            case PieceKind::Block:
            case PieceKind::Pause:
            case PieceKind::Picture: breakParagraph(piece); break;
            case PieceKind::Highlight:
            case PieceKind::Comment: break;
            case PieceKind::Emphasis: toggle(emphasis, Passage::Style::Emphasis); break;
            case PieceKind::Strong: toggle(strong, Passage::Style::Strong); break;
            case PieceKind::Print: print(piece); break;
            case PieceKind::If: piece.isTranslated ? translate(piece) : choose(piece); break;
            case PieceKind::Link: link(piece); break;
            case PieceKind::Once:
            case PieceKind::Cycle:
            case PieceKind::Shuffle: vary(piece); break;
            }
        }
    }

    void breakParagraph(const Piece& piece) {
        if (plain_) {
            write(" ");
            return;
        }
        // A wordless block adds no text, so it must count against the move in another way.
        play_.spend();
        PassageWriter& writer = *play_.writer;
        if (piece.kind == PieceKind::Pause) {
            writer.addWholeBlock(script::Block::Pause, {});
        } else if (piece.kind == PieceKind::Picture) {
            writer.addWholeBlock(script::Block::Picture, piece.branches[1].front().words, piece.words,
                                 piece.branches[0].front().words);
        } else if (piece.block == script::Block::SceneBreak) {
            writer.addWholeBlock(piece.block, "* * *");
        } else {
            writer.setBlock(piece.block, piece.number);
        }
        joinsFrom_ = output().size();
    }

    void toggle(std::optional<std::uint32_t>& opened, Passage::Style style) {
        if (plain_) {
            return;
        }
        if (opened) {
            play_.writer->mark(style, *opened);
            opened.reset();
        } else {
            opened = play_.writer->position();
        }
        joinsFrom_ = output().size();
    }

    void print(const Piece& piece) {
        if (piece.index == none) {
            const compiled::Expr& expr = piece.expressions.front();
            const Value value = evaluate(play_, expr, scope_);
            if (value.is(Value::Kind::Text) && (!play_.program.translation || givesOwnWords(expr))) {
                writeJoined(value.text());
            } else {
                writeJoined(shown(play_, value));
            }
        } else if (const compiled::Text* text = play_.program.routines[piece.index].text) {
            tell(*text);
        }
    }

    /// The original is always worked out, unseen if the translation serves. So it alone moves the counts of variations
    /// and the dice of prose, and it alone can fail the move.
    void translate(const Piece& piece) {
        const bool isTold = piece.branches.size() > 1 && attempt(piece.branches.back());
        UntranslatedPlay original(play_);
        std::string unseen;
        Teller(original, scope_, isTold ? &unseen : plain_).tell(piece.branches.front());
    }

    /// Tells a translation and changes nothing else. Gives false, and has written nothing, if it fails.
    bool attempt(const std::vector<Piece>& pieces) {
        const World::Mark mark = play_.world.mark();
        const ScopedValue uncharged(play_.steps, play_.steps);
        const std::size_t length = output().size();
        PassageWriter::Bookmark bookmark = plain_ ? PassageWriter::Bookmark() : play_.writer->bookmark();
        bool isTold = true;
        try {
            tell(pieces);
        } catch (const ScriptError&) {
            isTold = false;
            plain_ ? plain_->resize(length) : play_.writer->rewind(std::move(bookmark));
        }
        play_.world.rollBack(mark);
        return isTold;
    }

    bool isMet(const compiled::Expr& condition) {
        if (play_.program.translation && comparesStoredName(condition)) [[unlikely]] {
            UntranslatedPlay original(play_);
            return asFlag(original, evaluate(original, condition, scope_));
        }
        return asFlag(play_, evaluate(play_, condition, scope_));
    }

    void choose(const Piece& piece) {
        for (std::size_t i = 0; i < piece.branches.size(); ++i) {
            if (i == piece.expressions.size() || isMet(piece.expressions[i])) {
                tell(piece.branches[i]);
                return;
            }
        }
    }

    /// The mark holds the target for now; the screen turns that into a command once it knows what is on offer.
    void link(const Piece& piece) {
        const std::uint32_t begin = plain_ ? 0 : play_.writer->position();
        joinsFrom_ = output().size();
        tell(piece.branches.front());
        joinsFrom_ = output().size();
        if (plain_) {
            return;
        }
        if (script::isWebAddress(piece.words)) {
            play_.writer->mark(Passage::Style::WebLink, begin, piece.words);
            return;
        }
        std::string target;
        for (const std::string_view word : words(piece.words)) {
            const ThingId meant = word == "self"       ? scope_.self
                                  : word == "previous" ? play_.world.get(Global::Previous)
                                                       : none;
            target += target.empty() ? "" : " ";
            target += meant == none ? word : play_.program.thing(meant).id;
        }
        play_.writer->mark(Passage::Style::Link, begin, std::move(target));
    }

    void vary(const Piece& piece) {
        const ThingId owner = piece.perOwner ? scope_.self : none;
        const std::int32_t shown = play_.world.tally(Tallies::Prose, piece.index, owner);
        if (piece.kind == PieceKind::Once && shown > 0) {
            return;
        }
        if (!play_.peeking) {
            play_.world.setTally(Tallies::Prose, {piece.index, owner, shown % limits::largestRandom + 1});
        }
        const auto count = static_cast<std::int32_t>(piece.branches.size());
        tell(piece.branches[piece.kind == PieceKind::Shuffle ? dealt(piece, shown, count) : shown % count]);
    }

    /// Every alternative comes up once before any comes up again.
    std::int32_t dealt(const Piece& piece, std::int32_t shown, std::int32_t count) const {
        play_.spend(count);
        std::vector<std::int32_t> deck(count);
        std::iota(deck.begin(), deck.end(), 0);
        const auto seed = static_cast<std::uint32_t>(play_.world.get(Global::Seed));
        const std::int32_t position = shown % count;
        const std::uint64_t firstDraw = (static_cast<std::uint64_t>(piece.index) << 32U) + (shown - position);
        for (std::int32_t i = 0; i <= position; ++i) {
            std::swap(deck[i], deck[seededDraw(seed, Stream::Shuffle, firstDraw + i, {i, count - 1, {}})]);
        }
        return deck[position];
    }

    Play& play_;
    Scope scope_;
    std::string* plain_;
    /// What lies before this may have marks on it, and so must stay as it is.
    std::size_t joinsFrom_;
};

const compiled::Text* wordingOf(const Play& play, Message message) {
    return play.program.wording[static_cast<std::size_t>(message)];
}

} // namespace

void tell(Play& play, const compiled::Text* text, Scope scope, Role role, std::string speaker) {
    if (!text || !play.writer) {
        return;
    }
    play.writer->start(role, play.program.placeName(text->place), std::move(speaker));
    Teller(play, scope, nullptr).tell(*text);
    play.writer->endParagraph();
}

void tellHeading(Play& play, std::string_view heading, compiled::Place source) {
    if (play.writer) {
        play.writer->start(Role::Heading, play.program.placeName(source));
        play.writer->write(heading);
        play.writer->endParagraph();
    }
}

void report(Play& play, Message message, Scope scope, std::initializer_list<Value> parameters) {
    reportWith(play, message, scope, std::span(parameters.begin(), parameters.size()));
}

void reportWith(Play& play, Message message, Scope scope, std::span<const Value> parameters) {
    if (!play.writer) {
        return;
    }
    Passage& passage = play.writer->passage();
    const std::size_t before = passage.paragraphs.size();
    const ScopedValue given(play.parameters, parameters);
    tell(play, wordingOf(play, message), scope, Role::Report);
    if (passage.paragraphs.size() > before) {
        passage.capitaliseAt(passage.paragraphs[before].begin, play.program.language());
    }
}

std::string phrase(Play& play, const compiled::Text* text, Scope scope) {
    std::string words;
    if (text) {
        const ScopedValue peeking(play.peeking, true);
        Teller(play, scope, &words).tell(*text);
    }
    return words;
}

std::string phrase(Play& play, Message message, Scope scope, std::initializer_list<Value> parameters) {
    const ScopedValue given(play.parameters, std::span(parameters.begin(), parameters.size()));
    return phrase(play, wordingOf(play, message), scope);
}

std::string wordsOf(World& world, Message message, std::initializer_list<Value> parameters) {
    try {
        Play play(world);
        return phrase(play, message, {}, parameters);
    } catch (const ScriptError&) {
        return std::string(messages()[static_cast<std::size_t>(message)].text);
    }
}

std::string shown(Play& play, const Value& value) {
    if (value.is(Value::Kind::List)) {
        std::vector<std::string> items;
        for (const Value& item : value.items()) {
            items.push_back(shown(play, item));
        }
        return spokenList(play, items);
    }
    std::string words = spoken(play, value);
    if (value.is(Value::Kind::Number) && play.program.grammar.writesDecimalComma()) {
        std::replace(words.begin(), words.end(), '.', ',');
    } else if (value.is(Value::Kind::Text) && play.program.translation) {
        const auto found = play.program.translation->values.find(words);
        words = found == play.program.translation->values.end() ? words : found->second;
    }
    return words;
}

std::string spoken(Play& play, const Value& value) {
    switch (value.kind()) {
    case Value::Kind::Number: return formatNumber(asPrinted(value.number()));
    case Value::Kind::Boolean: return value.flag() ? "true" : "false";
    case Value::Kind::Text: return value.text();
    case Value::Kind::Thing: return nameOf(play, value.thing());
    case Value::Kind::List: break;
    }
    std::vector<std::string> items;
    for (const Value& item : value.items()) {
        items.push_back(spoken(play, item));
    }
    return spokenList(play, items);
}

std::string spokenList(Play& play, const std::vector<std::string>& items) {
    std::string list = items.empty() ? std::string() : items.front();
    for (std::size_t i = 1; i < items.size(); ++i) {
        play.spend(list.size() / 1024);
        list = phrase(play, i + 1 == items.size() ? Message::ListAnd : Message::ListComma, {},
                      {std::move(list), items[i]});
    }
    return list;
}

} // namespace wend
