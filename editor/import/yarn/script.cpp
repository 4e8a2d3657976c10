#include "editor/import/yarn/script.h"

#include "editor/import/common/draft/writing.h"
#include "editor/import/common/logic/term_parser.h"
#include "runtime/base/input_error.h"
#include "runtime/base/limits.h"
#include "runtime/base/strings.h"

#include <algorithm>
#include <utility>

namespace wend::importing::yarn {
namespace {

constexpr std::size_t longestLine = 20'000;

struct SourceLine {
    std::size_t number = 0;
    std::size_t indent = 0;
    std::string_view text;
};

[[noreturn]] void refuseLine(std::size_t number, const std::string& cause) {
    throw InputError("line " + std::to_string(number) + ": " + cause);
}

class BodyReader {
public:
    BodyReader(std::vector<SourceLine> lines, Script& script) : lines_(std::move(lines)), script_(script) {}

    Statements read() {
        Statements body = block(0);
        if (at_ < lines_.size()) {
            refuseLine(lines_[at_].number,
                       "this <<" + std::string(commandWord(lines_[at_].text)) + ">> belongs to no block");
        }
        return body;
    }

private:
    using Kind = Statement::Kind;

    Statements block(std::size_t leastIndent) {
        if (++depth_ > limits::scriptDepth) {
            refuseLine(lines_[at_ - 1].number,
                       "blocks may be nested at most " + std::to_string(limits::scriptDepth) + " deep");
        }
        Statements body;
        while (at_ < lines_.size()) {
            const SourceLine line = lines_[at_];
            if (line.text.empty()) {
                ++at_;
            } else if ((line.indent < leastIndent && !line.text.starts_with("//")) ||
                       isAmong(commandWord(line.text), "elseif else endif endonce")) {
                break;
            } else if (line.text.starts_with("->") || line.text.starts_with("=>")) {
                body.push_back(group());
            } else {
                statement(body);
            }
        }
        --depth_;
        return body;
    }

    /// A blank line after a member ends its group.
    Statement group() {
        const SourceLine first = lines_[at_];
        const std::string_view arrow = first.text.substr(0, 2);
        Statement members{.kind = arrow == "->" ? Kind::Options : Kind::LineGroup};
        do {
            Statement member = readLine(lines_[at_++].text.substr(2), arrow == "=>");
            member.kind = Kind::Branch;
            append(member.body, block(first.indent + 1));
            members.body.push_back(std::move(member));
        } while (at_ < lines_.size() && lines_[at_].indent == first.indent && lines_[at_].text.starts_with(arrow) &&
                 !followsBlank(first.indent));
        return members;
    }

    /// Comments at the group's own indent do not count as lines.
    bool followsBlank(std::size_t indent) const {
        std::size_t above = at_ - 1;
        while (lines_[above].text.starts_with("//") && lines_[above].indent <= indent) {
            --above;
        }
        return lines_[above].text.empty();
    }

    /// Takes the command that the line at hand starts with, and gives what follows its first word.
    std::string_view takeCommand() {
        SourceLine& line = lines_[at_];
        const std::size_t end = findUnquoted(line.text, ">>");
        if (end == std::string_view::npos) {
            refuseLine(line.number, "this command has no \">>\"");
        }
        const std::string_view inside = trimmed(line.text.substr(2, end - 2));
        if (const std::string_view after = trimmed(line.text.substr(end + 2));
            after.empty() || after.starts_with('#')) {
            ++at_;
        } else {
            line.text = after;
        }
        return trimmed(inside.substr(nameLength(inside)));
    }

    void statement(Statements& body) {
        const std::string_view text = lines_[at_].text;
        const std::string_view word = commandWord(text);
        if (word == "if" || word == "once") {
            body.push_back(conditional(word));
        } else if (text.starts_with("<<")) {
            const std::string_view rest = takeCommand();
            command(word, rest, text.substr(0, findUnquoted(text, ">>") + 2), body);
        } else if (++at_; text.starts_with("//")) {
            body.push_back({.kind = Kind::Comment, .source = std::string(text)});
        } else if (const std::size_t end = text.starts_with("[[") ? text.find("]]") : std::string_view::npos;
                   end != std::string_view::npos) {
            const std::string_view link = text.substr(2, end - 2);
            const std::size_t bar = link.rfind('|');
            Statement option = readLine(link.substr(0, bar), false);
            option.kind = bar == std::string_view::npos ? Kind::Jump : Kind::LateOption;
            option.source = text;
            option.formula = destination(link.substr(bar + 1));
            body.push_back(std::move(option));
        } else {
            body.push_back(readLine(text, true));
        }
    }

    static Formula destination(std::string_view title) {
        title = trimmed(title);
        return title.starts_with('{') && title.ends_with('}')
                   ? readFormula(title.substr(1, title.size() - 2))
                   : Formula{std::string(title), Term::ofText(std::string(title)), {}};
    }

    void command(std::string_view word, std::string_view rest, std::string_view source, Statements& body) {
        Statement statement{.kind = Kind::Command, .source = std::string(source)};
        if (word == "enum" || word == "endenum") {
            enum_ = word == "enum" ? rest : "";
            cases_ = 0;
            return;
        }
        if (word == "case" && !enum_.empty()) {
            const std::string name(rest.substr(0, nameLength(rest)));
            const std::size_t equals = rest.find('=');
            const Term value =
                equals == std::string_view::npos ? Term::ofNumber(cases_++) : readFormula(rest.substr(equals + 1)).term;
            script_.constants.emplace_back(std::string(enum_) + '.' + name, value);
            return;
        }
        if (word == "set" || word == "declare") {
            statement.kind = word == "set" ? Kind::Set : Kind::Declare;
            statement.formula = readFormula(rest.substr(0, findUnquoted(rest, " as ")));
            // `as Food` says whose case `.Apple` is.
            if (std::vector<Term>& sides = statement.formula.term.operands;
                sides.size() == 2 && sides[1].kind == Term::Kind::Word && sides[1].text.starts_with('.') &&
                rest.find(" as ") != std::string_view::npos) {
                sides[1].text.insert(0, words(rest).back());
            }
        } else if ((word == "jump" || word == "detour") && !rest.empty()) {
            statement.kind = word == "jump" ? Kind::Jump : Kind::Detour;
            statement.formula = destination(rest);
        } else if ((word == "return" || word == "stop") && rest.empty()) {
            statement.kind = word == "return" ? Kind::Return : Kind::Stop;
        }
        body.push_back(std::move(statement));
    }

    Statement conditional(std::string_view opener) {
        const std::size_t opened = lines_[at_].number;
        const std::string closer = "end" + std::string(opener);
        Statement chain{.kind = Kind::If};
        for (std::string_view word = opener; word != closer; word = commandWord(lines_[at_].text)) {
            Statement branch{.kind = Kind::Branch};
            const std::string rest(takeCommand());
            const std::string keyword = word == "once" ? "once " : "if ";
            readCondition(word == "else" ? rest : keyword + rest, branch);
            branch.body = block(0);
            chain.body.push_back(std::move(branch));
            if (at_ == lines_.size() || !isAmong(commandWord(lines_[at_].text), "elseif else " + closer)) {
                refuseLine(opened, "this <<" + std::string(opener) + ">> has no <<" + closer + ">>");
            }
        }
        takeCommand();
        return chain;
    }

    std::vector<SourceLine> lines_;
    Script& script_;
    std::size_t at_ = 0;
    std::size_t depth_ = 0;
    std::string_view enum_;
    double cases_ = 0;
};

void readHeader(std::string_view text, Node& node) {
    const std::size_t colon = text.find(':');
    const std::string_view key = trimmed(text.substr(0, colon));
    std::string_view value = colon == std::string_view::npos ? "" : text.substr(colon + 1);
    value = trimmed(value.substr(0, findUnquoted(value, "//")));
    if (key == "title") {
        node.title = value;
    } else if (key == "tags") {
        for (const std::string_view tag : words(value)) {
            node.tags.emplace_back(tag);
        }
    } else if (key == "tracking") {
        node.isTracked = value != "never";
    } else if (key == "when") {
        Statement& when = node.when ? *node.when : node.when.emplace();
        const std::optional<Formula> earlier = std::exchange(when.condition, {});
        if (value != "always" && !readCondition(value, when)) {
            when.condition = readFormula(value);
        }
        if (earlier) {
            when.condition = when.condition
                                 ? readFormula('(' + earlier->source + ") and (" + when.condition->source + ')')
                                 : earlier;
        }
    } else if (!isAmong(key, "position colorID color")) {
        node.otherHeaders.append(node.otherHeaders.empty() ? "" : "\n").append(text);
    }
}

} // namespace

bool looksLikeYarn(std::string_view text) {
    for (const std::string_view untrimmed : split(text.substr(0, 100'000), '\n')) {
        const std::string_view line = trimmed(untrimmed);
        const std::size_t key = nameLength(line);
        const bool isHeader = key > 0 && trimmed(line.substr(key)).starts_with(':');
        if (isHeader && line.substr(0, key) == "title") {
            return true;
        }
        if (!isHeader && !line.empty() && !line.starts_with("//") && !line.starts_with('#')) {
            return false;
        }
    }
    return false;
}

Script readScript(std::string_view text) {
    Script script;
    Node node;
    std::optional<std::vector<SourceLine>> body;
    std::size_t number = 0;
    for (const std::string_view untrimmed : split(text, '\n')) {
        const std::string_view line = trimmed(untrimmed);
        if (++number; line.size() > longestLine) {
            refuseLine(number, "a line of Yarn may be at most " + std::to_string(longestLine) + " bytes long");
        }
        if (body && line.starts_with("===")) {
            node.body = BodyReader(*std::exchange(body, {}), script).read();
            script.nodes.push_back(std::exchange(node, {}));
        } else if (body) {
            // Yarn counts a tab as eight spaces.
            const std::string_view margin = untrimmed.substr(0, untrimmed.find_first_not_of(" \t"));
            body->push_back(
                {number, margin.size() + 7 * static_cast<std::size_t>(std::ranges::count(margin, '\t')), line});
        } else if (line == "---") {
            if (node.title.empty()) {
                refuseLine(number, "this node has no title");
            }
            body.emplace();
        } else if (!line.empty()) {
            readHeader(line, node);
        }
    }
    if (body || !node.title.empty() || script.nodes.empty()) {
        refuseLine(number,
                   "this Yarn script is cut short: the node " + inQuotes(node.title) + " does not end with \"===\"");
    }
    script.nodes.back().otherHeaders += node.otherHeaders.empty() ? "" : '\n' + node.otherHeaders;
    return script;
}

std::string_view commandWord(std::string_view text) {
    const std::string_view inside = text.starts_with("<<") ? trimmed(text.substr(2)) : "";
    return inside.substr(0, nameLength(inside));
}

int complexityOf(const Statement& member) {
    int complexity = (member.isOnce ? 1 : 0) + (member.condition ? 1 : 0);
    if (member.condition) {
        forEachTerm(member.condition->term,
                    [&](const Term& term) { complexity += term.isCall("and") || term.isCall("or") ? 1 : 0; });
    }
    return complexity;
}

bool hasContent(const Node& node) {
    return std::ranges::any_of(node.body, [](const Statement& statement) {
        return statement.kind != Statement::Kind::Declare && statement.kind != Statement::Kind::Comment;
    });
}

std::string openingTitle(const Script& script) {
    auto opening = std::ranges::find(script.nodes, "Start", &Node::title);
    if (opening == script.nodes.end()) {
        opening = std::ranges::find_if(script.nodes, hasContent);
    }
    return (opening == script.nodes.end() ? script.nodes.front() : *opening).title;
}

} // namespace wend::importing::yarn
