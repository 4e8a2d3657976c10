#include "editor/import/twine/markup/sugarcube_markup.h"
#include "player/support/files/qt_strings.h"

#include <ranges>

namespace wend::importing::twine {
namespace {

/// SugarCube finishes a block before it follows a go-to in it, and the last one wins. One that is sure to win is put
/// last, where a link can become an exit.
Block goingLast(Block block) {
    const auto isGoTo = [](const Part& part) { return part.kind == Part::Kind::GoTo; };
    const auto after = std::find_if(block.rbegin(), block.rend(), isGoTo).base();
    if (after == block.begin() || runsAny({after, block.end()}, {Part::Kind::GoTo})) {
        return block;
    }
    Part last = std::move(after[-1]);
    const std::function<void(Block&)> dropGoTos = [&](Block& inner) {
        std::erase_if(inner, isGoTo);
        for (Part& part : inner) {
            std::ranges::for_each(std::span(part.blocks).first(part.kind == Part::Kind::If ? part.blocks.size() : 0),
                                  dropGoTos);
        }
    };
    dropGoTos(block);
    block.push_back(std::move(last));
    return block;
}

class SugarCubeReader : public SugarCubeMarkup {
public:
    using SugarCubeMarkup::SugarCubeMarkup;

    Block passage() {
        Block block = read(passage_);
        append(block, std::move(whenDone_));
        block = goingLast(std::move(block));
        revealHiddenSpans(block);
        return block;
    }

private:
    /// An input names its variable in quotes.
    Term receiver(const Arguments& arguments) const { return termOf(argument(arguments, 0).text); }

    /// Steps over a macro's contents and its closing tag, if it has them.
    Sections sectionsOf(const MacroTag& opening) {
        Container container = containerAt(rest(), opening);
        spend(container.bytesRead);
        at_ += container.sections.empty() ? 0 : container.bytesRead;
        return std::move(container.sections);
    }

    static std::string objectionTo(std::string_view name, bool isClosed) {
        const std::string tag = "<<" + std::string(name) + ">>";
        if (name.starts_with('/') || isAmong(name, "else elseif case default option next")) {
            return tag + " belongs to no open macro.";
        }
        if (!isClosed &&
            isAmong(name, "if for switch link button linkreplace replace append nobr silently timed widget")) {
            return tag + " is not closed.";
        }
        return "Wend does not have the macro " + tag + ", so it does nothing.";
    }

    bool readMacro(Block& block) override {
        const std::optional<MacroTag> tag = macroTagAt(rest());
        if (!tag) {
            spend(rest().starts_with("<<") ? rest().size() : 0);
            return false;
        }
        const std::size_t begin = std::exchange(at_, at_ + tag->source.size());
        const Arguments arguments = macroArguments(tag->arguments);
        if (single(*tag, arguments, block) || input(*tag, arguments, block)) {
            return true;
        }
        const bool isWidget = context_.widgets.contains(tag->name);
        const Sections sections =
            isWidget && find("<</" + std::string(tag->name)) == npos ? Sections() : sectionsOf(*tag);
        const std::string_view whole = source_.substr(begin, at_ - begin);
        if (isWidget) {
            Part call{.kind = Kind::Include, .text = "<<" + std::string(tag->name), .source = std::string(tag->source)};
            for (std::size_t i = 0; i < arguments.size(); ++i) {
                call.terms.push_back(argument(arguments, i));
            }
            if (!sections.empty()) {
                call.blocks.push_back(read(sections[0].body));
            }
            block.push_back(std::move(call));
        } else if (sections.empty() || !container(sections, arguments, whole, block)) {
            const bool isAdded = context_.hasScripts && !tag->name.starts_with('/') && !isAmong(tag->name, ownMacros);
            block.push_back(Part::unconverted(objectionTo(tag->name, !sections.empty()), whole,
                                              isAdded ? Case::Kind::Script : Case::Kind::Logic));
            for (const Section& section : sections) {
                addAll(block, withoutSideEffects(read(section.body)));
            }
        }
        return true;
    }

    /// `<<back>>`, `<<return>>`, and the links that can be taken only once.
    void specialLinks(const MacroTag& tag, const Arguments& arguments, Block& block) {
        const auto linkAt = [&](std::size_t index, Term target) {
            std::optional<Part> link = index < arguments.size() && bracketsLength(arguments[index]) > 0
                                           ? bracketedLink(arguments[index], block)
                                           : std::nullopt;
            const Term label = index < arguments.size() ? argument(arguments, index)
                                                        : Term::ofText(tag.name == "back" ? "Back" : "Return");
            return link ? *link : linkTo(shown(label, tag.source), std::move(target), tag.source);
        };
        if (isAmong(tag.name, "back return")) {
            return block.push_back(linkAt(0, arguments.size() > 1
                                                 ? argument(arguments, 1)
                                                 : Term::call(tag.name == "back" ? "back" : "earlier")));
        }
        for (std::size_t i = 0; i < (tag.name == "actions" ? arguments.size() : 1); ++i) {
            Part link = linkAt(i, argument(arguments, i));
            if (tag.name == "choice" && arguments.size() > 1) {
                link.blocks[0] = shown(argument(arguments, 1), tag.source);
            }
            const Term isTaken = Term::variable(
                "#taken " + (tag.name == "choice" ? "in " + context_.passage : argument(arguments, i).text));
            const Block label = link.blocks[0];
            link.blocks[1].insert(link.blocks[1].begin(), Part::set(isTaken, Term::ofBoolean(true), tag.source));
            block.push_back(Part::when(isTaken, tag.name == "choice" ? label : Block(), tag.source));
            block.back().blocks.push_back({Part::words(tag.name == "choice" ? "" : mark::bullet), std::move(link)});
            addWords(block, tag.name == "choice" ? "" : "\n");
        }
    }

    void audio(const MacroTag& tag, const Arguments& arguments, Block& block) {
        const auto has = [&](std::string_view word) { return std::ranges::count(arguments, word) > 0; };
        Part sound{.kind = Kind::Sound, .text = argument(arguments, 0).text, .source = std::string(tag.source)};
        if (tag.name == "cacheaudio") {
            sound.manner = Manner::Hidden;
            for (std::size_t i = arguments.size(); i > 1; --i) {
                const std::string address = argument(arguments, i - 1).text;
                sound.caption =
                    sound.caption.empty() || !Media::folderFor(toQt(address)).isEmpty() ? address : sound.caption;
            }
        }
        const bool plays = tag.name == "audio" && (has("play") || has("fadein"));
        if (plays || tag.name == "cacheaudio") {
            block.push_back(std::move(sound));
        }
        if (tag.name != "cacheaudio" && (!plays || has("loop"))) {
            block.push_back(Part::unconverted(std::string(loopObjection), tag.source, Case::Kind::Media));
        }
    }

    /// Macros with no closing tag.
    bool single(const MacroTag& tag, const Arguments& arguments, Block& block) {
        const std::string_view name = tag.name;
        if (name == "set" || name == "run") {
            addAll(block, setters(tag.arguments, tag.source));
        } else if (name == "unset") {
            for (Term& variable : termsOf(tag.arguments)) {
                block.push_back(Part::set(std::move(variable), {}, tag.source));
            }
        } else if (isAmong(name, "print = -")) {
            addAll(block, shown(termOf(tag.arguments), tag.source, context_.printsUndefined ? "[]" : ""));
        } else if (name == "include" || name == "display") {
            block.push_back(include(argument(arguments, 0), tag.source));
        } else if (name == "goto") {
            block.push_back(goTo(argument(arguments, 0), tag.source));
        } else if (isAmong(name, "back return choice actions")) {
            specialLinks(tag, arguments, block);
        } else if (isAmong(name,
                           "audio cacheaudio playlist masteraudio waitforaudio removeplaylist removeaudiogroup")) {
            audio(tag, arguments, block);
        } else if (name == "break" || name == "continue") {
            block.push_back({.kind = Kind::Break,
                             .manner = name == "break" ? Manner::Plain : Manner::Repeated,
                             .source = std::string(tag.source)});
        } else if (name == "remove") {
            block.push_back(changeOf(argument(arguments, 0).text, {}, name, tag.source));
        } else if (name == "redo") {
            for (std::size_t at = 0, number = 0; (at = passage_.find("<</do>>", at + 1)) != npos;) {
                block.push_back(changeOf("do " + std::to_string(++number), {}, name, tag.source));
            }
        } else if (isAmong(name, "addclass removeclass toggleclass")) {
            block.push_back(Part::unconverted("Wend has no stylesheets, so this neither hides nor shows anything.",
                                              tag.source, Case::Kind::Detail));
        } else {
            return false;
        }
        return true;
    }

    bool input(const MacroTag& tag, const Arguments& arguments, Block& block) {
        const auto has = [&](std::string_view word) { return std::ranges::count(arguments, word) > 0; };
        if (isAmong(tag.name, "textbox numberbox textarea")) {
            const Term next = argument(arguments, 2);
            const bool leads =
                next.kind == Term::Kind::Variable || (next.kind == Term::Kind::Text && context_.hasPassage(next.text));
            const Term initial = termFor(tag.name == "numberbox" ? "number(a)" : "a", argument(arguments, 1));
            const bool isPlain = tag.name == "numberbox" || initial.kind == Term::Kind::Text;
            addAll(block, textBox(receiver(arguments), isPlain ? initial : Term::call("text", initial),
                                  leads ? blockOf(goTo(next, tag.source)) : Block(), tag.source));
        } else if (tag.name == "checkbox") {
            block.push_back(checkbox(receiver(arguments), {argument(arguments, 1), argument(arguments, 2)},
                                     has("checked"), has("autocheck") ? Manner::After : Manner::Plain, tag.source));
        } else if (tag.name == "radiobutton") {
            const Part choose = Part::set(receiver(arguments), argument(arguments, 1), tag.source);
            Part label = Part::when(Term::call("==", receiver(arguments), argument(arguments, 1)), {Part::words("◉")},
                                    tag.source);
            label.blocks.push_back({Part::words("○")});
            label.manner = Manner::Live;
            addAll(block, has("checked") ? Block{choose} : Block());
            block.push_back(Part::link({label}, {choose}, Manner::Repeated));
            block.back().caption = captionFollows;
        } else {
            return false;
        }
        return true;
    }

    void branches(const Sections& sections, Block& block) {
        Part chain{.kind = Kind::If};
        const bool isSwitch = sections[0].tag.name == "switch";
        Term subject = isSwitch ? termOf(sections[0].tag.arguments) : Term();
        if (!subject.isLiteral() && subject.kind != Term::Kind::Variable) {
            const Term value = std::exchange(subject, temporaryVariable("switch in " + context_.passage));
            block.push_back(Part::set(subject, value, sections[0].tag.source));
        }
        for (std::size_t i = isSwitch ? 1 : 0; i < sections.size() && chain.blocks.size() == chain.terms.size(); ++i) {
            const MacroTag& tag = sections[i].tag;
            if (tag.name == "case") {
                const Arguments values = macroArguments(tag.arguments);
                std::vector<Term> tests(std::max<std::size_t>(values.size(), 1));
                for (std::size_t value = 0; value < tests.size(); ++value) {
                    tests[value] = Term::call("==", subject, argument(values, value));
                }
                chain.terms.push_back(joinedBy("or", std::move(tests)));
            } else if (tag.name != "default" && (tag.name != "else" || !tag.arguments.empty())) {
                const bool isSpaced = tag.name == "else" && tag.arguments.starts_with("if ");
                chain.terms.push_back(termOf(tag.arguments.substr(isSpaced ? 3 : 0)));
                if (isSpaced) {
                    block.push_back(Part::unconverted("SugarCube stops with an error here. Wend reads <<elseif>>.",
                                                      tag.source, Case::Kind::Detail));
                }
            }
            chain.source += tag.source;
            chain.blocks.push_back(goingLast(read(sections[i].body)));
        }
        block.push_back(std::move(chain));
    }

    void link(const Section& section, const Arguments& arguments, Block& block) {
        const std::string_view source = section.tag.source;
        Block body = goingLast(withoutOutput(read(section.body)));
        std::optional<Part> own =
            !arguments.empty() && bracketsLength(arguments[0]) > 0 ? bracketedLink(arguments[0], block) : std::nullopt;
        if (!own) {
            own = linkTo(shown(argument(arguments, 0), source), argument(arguments, 1), source);
            own->blocks[1].resize(arguments.size() > 1 ? 1 : 0);
        }
        // A go-to in the body comes after the link's own, and so wins. SugarCube ignores a setter here.
        if (Block& way = own->blocks[1]; !way.empty() && (body.empty() || body.back().kind != Kind::GoTo)) {
            body.push_back(std::move(way.back()));
        } else if (!way.empty()) {
            block.push_back(Part::unconverted("SugarCube runs this link's own passage before that of its <<goto>>. "
                                              "Wend goes straight to the second.",
                                              source, Case::Kind::Detail));
        }
        block.push_back(Part::link(std::move(own->blocks[0]), std::move(body), Manner::Repeated));
    }

    bool choice(const Sections& sections, const Arguments& arguments, Block& block) {
        Part part = Part::of(Kind::Cycle, receiver(arguments), sections[0].tag.source);
        part.manner = std::ranges::count(arguments, "autoselect") > 0 ? Manner::After : Manner::Plain;
        part.manner = std::ranges::count(arguments, "once") > 0 ? Manner::Once : part.manner;
        std::ptrdiff_t selected = 0;
        for (const Section& section : std::span(sections).subspan(1)) {
            Arguments option = macroArguments(section.tag.arguments);
            selected = std::erase(option, "selected") > 0 ? std::ssize(part.blocks) : selected;
            const Term all =
                section.tag.name == "option" ? Term::ofList({argument(option, 0)}) : termOf(section.tag.arguments);
            if (all.kind != Term::Kind::List) {
                return false;
            }
            for (const Term& label : all.operands) {
                part.blocks.push_back(shown(label, section.tag.source));
                part.terms.push_back(section.tag.name == "option" && option.size() > 1 ? argument(option, 1) : label);
            }
        }
        std::ranges::rotate(part.blocks, part.blocks.begin() + selected);
        std::rotate(part.terms.begin() + 1, part.terms.begin() + 1 + selected, part.terms.end());
        addAll(block, part.blocks.empty() ? Block() : Block{part});
        return !part.blocks.empty();
    }

    Part loop(const Section& section) {
        const auto& [name, header, source] = section.tag;
        // SugarCube drops the line break before the closing tag.
        Block body = read(
            section.body.substr(0, section.body.size() - (section.body.ends_with('\n') && joiningLines_ == 0 ? 1 : 0)));
        if (const std::size_t range = findUnquoted(' ' + std::string(header), " range ", 0, "\"'"); range != npos) {
            const std::vector<Term> names = termsOf(header.substr(0, range));
            const Term list = termOf(header.substr(range + 6));
            const Term item = names.empty() ? temporaryVariable("item") : names.back();
            return Part::each(list, item, names.size() > 1 ? names[0] : Term(), std::move(body), source);
        }
        const std::size_t first = findUnquoted(header, ";", 0, "\"'");
        const std::size_t second = first == npos ? npos : findUnquoted(header, ";", first + 1, "\"'");
        const std::string_view test = trimmed(second == npos ? header : header.substr(first + 1, second - first - 1));
        return Part::loop(setters(second == npos ? "" : header.substr(0, first), source),
                          test.empty() ? Term::ofBoolean(true) : termOf(test),
                          setters(second == npos ? "" : header.substr(second + 1), source), std::move(body), source);
    }

    bool container(const Sections& sections, const Arguments& arguments, std::string_view whole, Block& block) {
        const auto& [tag, body] = sections[0];
        const std::string_view name = tag.name;
        if (name == "if" || (name == "switch" && sections.size() > 1 && sections[1].tag.name == "case")) {
            branches(sections, block);
        } else if (isAmong(name, "link button click")) {
            link(sections[0], arguments, block);
        } else if (isAmong(name, "linkreplace linkappend linkprepend")) {
            block.push_back(
                Part::link(shown(argument(arguments, 0), tag.source), goingLast(read(body)), mannerOf(name)));
        } else if (isAmong(name, "replace append prepend") && argument(arguments, 0).kind == Term::Kind::Text) {
            block.push_back(changeOf(argument(arguments, 0).text, read(body), name, tag.source));
        } else if (name == "cycle" || name == "listbox") {
            return choice(sections, arguments, block);
        } else if (name == "widget" && !arguments.empty()) {
            block.push_back(Part::holding(Kind::Widget, "<<" + argument(arguments, 0).text, read(body)));
        } else if (name == "nobr") {
            ++joiningLines_;
            addAll(block, read(body.substr(0, body.find_last_not_of('\n') + 1)
                                   .substr(body.starts_with('\n') && !trimmed(body).empty() ? 1 : 0)));
            --joiningLines_;
        } else if (name == "silently" || name == "silent") {
            addAll(block, withoutOutput(read(body)));
        } else if (name == "capture") {
            block.push_back(Part::holding(Kind::Capture, {}, read(body)));
            for (const std::string_view variable : arguments) {
                append(block.back().terms, termsOf(variable));
            }
            const Part& capture = block.back();
            if (std::ranges::any_of(capture.blocks[0], [&](const Part& part) {
                    return part.kind == Kind::Set && part.terms[0].isCall("=", 2) &&
                           std::ranges::count(capture.terms, part.terms[0].operands[0]) > 0;
                })) {
                block.push_back(
                    Part::unconverted("What is set inside this outlasts it.", tag.source, Case::Kind::Detail));
            }
        } else if (name == "type") {
            loseStyle(tag.source);
            addAll(block, read(body));
        } else if (name == "do") {
            const std::string number = std::to_string(++doCount_);
            block.push_back(Part::holding(Kind::NamedSpan, "do " + number, read(body)));
        } else if (name == "done") {
            const Term isDue = temporaryVariable("done");
            block.push_back(Part::set(isDue, Term::ofBoolean(true)));
            whenDone_.push_back(Part::when(isDue, withoutOutput(read(body)), tag.source));
        } else if (name == "script") {
            const Block commands = setters(body, whole);
            const bool isScript = commands.empty() || runsAny(commands, {Kind::Set});
            addAll(block, isScript ? Block{Part::unconverted(std::string(scriptObjection), whole, Case::Kind::Script)}
                                   : commands);
        } else if (name == "for") {
            block.push_back(loop(sections[0]));
        } else if (name == "timed") {
            Block later;
            for (const Section& section : std::views::reverse(sections)) {
                Block now = read(section.body);
                addAll(now, std::move(later));
                later = delayed(goingLast(std::move(now)), splitFirstWord(section.tag.arguments).first, whole);
            }
            addAll(block, std::move(later));
        } else if (name == "createaudiogroup" || name == "createplaylist") {
            audio(tag, arguments, block);
        } else {
            return false;
        }
        return true;
    }

    /// Those that JavaScript need not have added.
    static constexpr std::string_view ownMacros = "append button case copy cycle default else elseif for if link "
                                                  "linkreplace listbox next nobr option optionsfrom "
                                                  "prepend repeat replace silently stop switch timed widget";
    Block whenDone_;
    int doCount_ = 0;
};

} // namespace

Block readSugarCube(std::string_view text, const StoryContext& context, bool joinsLines) {
    return SugarCubeReader(text, context, joinsLines).passage();
}

} // namespace wend::importing::twine
