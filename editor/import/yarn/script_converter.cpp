#include "editor/import/yarn/node_chain.h"
#include "editor/import/yarn/script_logic.h"
#include "runtime/base/limits.h"
#include "runtime/base/strings.h"
#include "runtime/script/expression.h"

namespace wend::importing::yarn {
namespace {

using model::Collection;

class ScriptConverter {
public:
    ScriptConverter(Script script, Draft& draft)
        : script_(std::move(script)), opening_(openingTitle(script_)), draft_(draft),
          logic_(script_, draft, std::bind_front(&ScriptConverter::report, this),
                 [this](model::Effect effect) { chain_[chain_.current()].effects.push_back(std::move(effect)); }),
          dialogue_(draft.add<model::Dialogue>(Collection::Dialogues, draft.ids().make(opening_, "the", "_talk"))),
          chain_(dialogue_) {}

    void run() {
        dialogue_.name = draft_.header().title;
        survey();
        std::erase_if(titles_, [this](const std::string& title) { return onlyDeclares(title); });
        for (const std::string& title : titles_) {
            writeTitle(title);
        }
        if (!jumpNode_.empty()) {
            writeDispatch(jumpNode_, helper("next node", ""), titles_);
        }
        writeReturns();
        writeStage();
        draft_.result().format = "Yarn";
        draft_.result().counts = {{"nodes", script_.nodes.size()},
                                  {"lines", lines_},
                                  {"options", options_},
                                  {"converted_with_includes", script_.nodes.size() - damaged_.size()}};
    }

private:
    using Kind = Statement::Kind;

    void survey() {
        for (Node& node : script_.nodes) {
            if (groups_[node.title].empty()) {
                titles_.push_back(node.title);
                nodeIds_[node.title] = chain_.ids().make(node.title, "node");
            }
            groups_[node.title].push_back(&node);
            forEachStatement(node.body, [&](const Statement& statement) {
                if (statement.kind == Kind::Detour) {
                    const std::size_t number = detourNumbers_.size() + 1;
                    detourNumbers_[&statement] = number;
                    detouringTitles_[node.title].push_back(number);
                }
                if (statement.kind == Kind::Jump || statement.kind == Kind::Detour ||
                    statement.kind == Kind::LateOption) {
                    const bool isComputed = statement.formula.term.kind != Term::Kind::Text;
                    const std::string target = isComputed ? "" : logic_.findTitle(statement.formula.term.text);
                    reached_.insert(target == node.title ? "" : target);
                }
            });
        }
        returnNode_ = detourNumbers_.empty() ? "" : chain_.ids().unique("return");
    }

    /// A variable of the converter's own, made when it is first needed.
    const std::string& helper(const std::string& name, const Json& value) {
        std::string& id = helpers_[name];
        if (id.empty()) {
            id = draft_.addVariable(name, value).id;
        }
        return id;
    }

    void report(Case::Kind kind, const std::string& message, const std::string& source) {
        if (kind == Case::Kind::Logic) {
            damaged_.insert(title_);
        }
        if (dialogue_.nodes.empty()) {
            return draft_.report(dialogue_, {kind, "dialogues/" + dialogue_.id, title_, message, source});
        }
        model::Node& node = chain_[chain_.current()];
        draft_.report(node, {kind, "dialogues/" + dialogue_.id + "/nodes/" + node.id, title_, message, source});
    }

    /// Makes the declarations of a node that has nothing else, and that play cannot reach. It needs no line.
    bool onlyDeclares(const std::string& title) {
        const std::vector<Node*>& group = groups_[title];
        if (group.size() > 1 || hasContent(*group.front()) || reached_.contains(title) || title == opening_) {
            return false;
        }
        title_ = title;
        for (const Statement& statement : group.front()->body) {
            if (statement.kind == Kind::Declare) {
                logic_.declare(statement.formula);
            } else {
                addNote(dialogue_, statement.source);
            }
        }
        return true;
    }

    void writeTitle(const std::string& title) {
        title_ = title;
        chain_.begin(nodeIds_[title]);
        const std::vector<Node*>& group = groups_[title];
        if (group.size() == 1 && !group.front()->when) {
            writeNode(*group.front());
        } else {
            Statements members;
            for (const Node* node : group) {
                members.push_back(node->when.value_or(Statement()));
            }
            writeGroup(members, [&](std::size_t index) { writeNode(*group[index]); });
        }
        returnFromNode();
    }

    void writeNode(Node& node) {
        const std::size_t opening = chain_.current();
        chain_[opening].tags = node.tags;
        addNote(chain_[opening], node.otherHeaders);
        late_.clear();
        write(node.body);
        if (!late_.empty() && chain_.isReached()) {
            for (const auto& [option, flag] : lateFlags_) {
                chain_[opening].effects.insert(chain_[opening].effects.begin(), setEffect(flag, "false"));
            }
            const std::size_t asking = writeOptions(late_);
            for (const auto& [option, flag] : lateFlags_) {
                chain_[asking].choices[option].condition.text = flag;
            }
        }
        lateFlags_.clear();
    }

    void keepForLater(const Statement& option) {
        if (depth_ > 1) {
            const std::string& flag = lateFlags_[late_.size()] =
                draft_.addVariable("offers " + option.formula.source, false).id;
            chain_.run(setEffect(flag, "true"));
        }
        late_.push_back(option);
        late_.back().body = {{.kind = Kind::Jump, .source = option.source, .formula = option.formula}};
    }

    void write(Statements& statements) {
        ++depth_;
        for (Statement& statement : statements) {
            write(statement);
        }
        --depth_;
    }

    void write(Statement& statement) {
        switch (statement.kind) {
        case Kind::Line:
            if (statement.condition || statement.isOnce) {
                writeIf({&statement, 1}, true);
            } else {
                writeLine(statement);
            }
            break;
        case Kind::Options: writeOptions(statement.body); break;
        case Kind::If: writeIf(statement.body, false); break;
        case Kind::LineGroup:
            writeGroup(statement.body, [&](std::size_t index) { writeLine(statement.body[index]); });
            break;
        case Kind::LateOption: keepForLater(statement); break;
        case Kind::Set:
            if (std::optional<model::Effect> effect = logic_.assignment(statement.formula)) {
                chain_.run(std::move(*effect));
            }
            break;
        case Kind::Declare: logic_.declare(statement.formula); break;
        case Kind::Jump:
        case Kind::Detour: writeJump(statement); break;
        case Kind::Return: returnFromNode(); break;
        case Kind::Stop:
            leaveAllNodes();
            chain_.stop();
            break;
        case Kind::Command:
            report(Case::Kind::Logic,
                   "<<" + std::string(commandWord(statement.source)) +
                       ">> is a command for the game engine, and does nothing here.",
                   statement.source);
            break;
        case Kind::Comment: addNote(dialogue_.nodes.back(), statement.source); break;
        case Kind::Branch: break;
        }
    }

    void writeLine(Statement& line) {
        ++lines_;
        const std::size_t node = chain_.unspoken();
        chain_[node].text = logic_.text(line);
        // `self` would mean the entity that is talked to.
        chain_[node].speaker = line.speaker == "self" ? "Self" : line.speaker;
        append(chain_[node].tags, line.tags);
        append(chain_[node].effects, recordingOf(line, draft_));
        write(line.body);
    }

    /// Its condition, with the variable that remembers it if it may run only once.
    std::pair<Code, std::string> conditionOf(const Statement& member) {
        Code code = member.condition ? logic_.value(*member.condition, Sort::Boolean).value_or(Code{"true"}) : Code();
        const std::string seen = member.isOnce ? draft_.addVariable("seen in " + title_, false).id : "";
        code.text = both(seen.empty() ? "" : "not " + seen, code.text);
        return {std::move(code), seen};
    }

    void writeIf(std::span<Statement> branches, bool isLine) {
        const std::size_t fork = chain_.current();
        std::vector<std::pair<NodeChain::OpenEdge, std::string>> edges;
        for (const Statement& branch : branches) {
            auto [condition, seen] = conditionOf(branch);
            edges.emplace_back(chain_.addStep(fork, std::move(condition.text)), std::move(seen));
        }
        NodeChain::OpenEdges after;
        if (branches.back().condition || branches.back().isOnce) {
            after.push_back(chain_.addStep(fork, {}));
        }
        chain_.leave();
        for (std::size_t i = 0; i < branches.size(); ++i) {
            chain_.resume({edges[i].first});
            if (!edges[i].second.empty()) {
                chain_.run(setEffect(edges[i].second, "true"));
            }
            if (isLine) {
                writeLine(branches[i]);
            } else {
                write(branches[i].body);
            }
            append(after, chain_.take());
        }
        chain_.resume(after);
    }

    /// Gives the node that offers them.
    std::size_t writeOptions(Statements& options) {
        const std::size_t asking = chain_.current();
        NodeChain::OpenEdges edges;
        Ids ids;
        bool mayOfferNone = true;
        for (const Statement& option : options) {
            ++options_;
            model::Choice choice;
            choice.text = logic_.text(option);
            choice.id = ids.make(option.spans.front().words, "option");
            choice.tags = option.tags;
            auto [condition, seen] = conditionOf(option);
            if (condition.rollsDice) {
                const std::string luck = draft_.addVariable("luck in " + title_, false).id;
                chain_[asking].effects.push_back(setEffect(luck, std::exchange(condition.text, luck)));
            }
            choice.condition.text = condition.text;
            choice.locked = condition.text.empty() ? "" : "Not available.";
            if (!seen.empty()) {
                choice.effects.push_back(setEffect(seen, "true"));
            }
            mayOfferNone &= !condition.text.empty() || option.kind == Kind::LateOption;
            edges.push_back(chain_.addChoice(asking, std::move(choice)));
        }
        NodeChain::OpenEdges after =
            mayOfferNone ? NodeChain::OpenEdges{chain_.addStep(asking, {})} : NodeChain::OpenEdges();
        chain_.leave();
        for (std::size_t i = 0; i < options.size(); ++i) {
            chain_.resume({edges[i]});
            write(options[i].body);
            append(after, chain_.take());
        }
        chain_.resume(after);
        return asking;
    }

    /// Plays the member that holds and has been seen least.
    void writeGroup(const Statements& members, const std::function<void(std::size_t)>& writeMember) {
        std::set<std::pair<int, std::size_t>> order;
        for (std::size_t i = 0; i < members.size(); ++i) {
            order.emplace(-complexityOf(members[i]), i);
        }
        const std::size_t fork = chain_.unspoken();
        if (std::ranges::adjacent_find(order, {}, &std::pair<int, std::size_t>::first) != order.end()) {
            report(Case::Kind::Detail, "Of lines that fit equally well, Wend plays the first. Yarn may pick any.", "");
        }
        const std::string chosen = helper("chosen line", 0);
        const std::string fewest = helper("fewest views", 0);
        Effects choosing{setEffect(chosen, "0"), setEffect(fewest, std::to_string(limits::largestRandom))};
        std::vector<std::string> views(members.size());
        for (const auto& [complexity, i] : order) {
            const Statement& member = members[i];
            views[i] = draft_.addVariable("views in " + title_, 0).id;
            const Code condition =
                member.condition ? logic_.value(*member.condition, Sort::Boolean).value_or(Code()) : Code();
            const std::string isFresher = views[i] + " < " + (member.isOnce ? "min(1, " + fewest + ')' : fewest);
            choosing.push_back(ifEffect(both(condition.text, isFresher),
                                        {setEffect(fewest, views[i]), setEffect(chosen, std::to_string(i + 1))}));
        }
        append(chain_[fork].effects, std::move(choosing));
        chain_.leave();
        NodeChain::OpenEdges after;
        for (std::size_t i = 0; i < members.size(); ++i) {
            chain_.resume({chain_.addStep(fork, chosen + " == " + std::to_string(i + 1))});
            chain_.run(addEffect(views[i], "1"));
            writeMember(i);
            append(after, chain_.take());
        }
        after.push_back(chain_.addStep(fork, {}));
        chain_.resume(after);
    }

    /// The numbers of the detours that are under way, the latest first.
    const std::string& detourStack() { return helper("detours", Json::Array()); }

    /// Yarn counts a visit when it leaves a node.
    void countVisit() {
        if (const std::string counter = logic_.counterOf(title_); !counter.empty()) {
            chain_.run(addEffect(counter, "1"));
        }
    }

    void leaveAllNodes() {
        countVisit();
        for (const auto& [title, numbers] : detouringTitles_) {
            for (std::size_t i = 0; i < numbers.size() && !logic_.counterOf(title).empty(); ++i) {
                chain_.run(ifEffect("contains(" + detourStack() + ", " + std::to_string(numbers[i]) + ')',
                                    {addEffect(logic_.counterOf(title), "1")}));
            }
        }
        if (!returnNode_.empty()) {
            chain_.run(setEffect(detourStack(), "[]"));
        }
    }

    void returnFromNode() {
        if (chain_.isReached()) {
            countVisit();
            returnNode_.empty() ? chain_.stop() : chain_.goTo(returnNode_);
        }
    }

    void writeJump(const Statement& jump) {
        const Term& target = jump.formula.term;
        std::string to;
        if (target.kind != Term::Kind::Text) {
            if (const std::optional<Code> title = logic_.value(jump.formula, Sort::Text)) {
                chain_.run(setEffect(helper("next node", ""), title->text));
                to = jumpNode_ = jumpNode_.empty() ? chain_.ids().unique("jump") : jumpNode_;
            }
        } else if (const std::string title = logic_.findTitle(target.text); !title.empty()) {
            to = nodeIds_[title];
        } else {
            report(Case::Kind::Link, "The node " + inQuotes(target.text) + " is not in these files.", jump.source);
        }
        if (jump.kind == Kind::Jump) {
            leaveAllNodes();
            if (to.empty()) {
                chain_.stop();
            } else {
                chain_.goTo(to);
            }
        } else if (!to.empty()) {
            const std::string number = std::to_string(detourNumbers_.at(&jump));
            chain_.run(setEffect(detourStack(), '[' + number + "] + " + detourStack()));
            chain_.goTo(to);
            resumeNodes_.emplace_back(number, chain_[chain_.current()].id);
            chain_.run(removeEffect(detourStack(), number));
        }
    }

    void writeReturns() {
        if (returnNode_.empty()) {
            return;
        }
        chain_.begin(returnNode_).notes = "Goes back to where the latest detour began, if one is under way.";
        for (const auto& [number, id] : resumeNodes_) {
            chain_.addStep(chain_.current(),
                           "length(" + detourStack() + ") > 0 and item(" + detourStack() + ", 1) == " + number, id);
        }
        chain_.leave();
    }

    void writeDispatch(const std::string& id, const std::string& variable, const std::vector<std::string>& titles) {
        chain_.begin(id).notes = "Goes to the Yarn node whose title is in " + variable + '.';
        for (const std::string& title : titles) {
            chain_.addStep(chain_.current(), variable + " == " + script::textLiteral(title), nodeIds_[title]);
        }
        chain_.leave();
    }

    /// The dialogue can open at its first node, and at each that only a game engine would start.
    void writeStage() {
        const std::string& first = opening_;
        std::vector<std::string> openings{first};
        std::ranges::copy_if(titles_, std::back_inserter(openings), [&](const std::string& title) {
            return title != first && !reached_.contains(title) && hasContent(*groups_[title].front());
        });
        dialogue_.start = nodeIds_[first];
        const std::string opening = openings.size() > 1 ? helper("first node", first) : "";
        if (!opening.empty()) {
            dialogue_.start = chain_.ids().unique("opening");
            writeDispatch(dialogue_.start, opening, openings);
        }
        addStage(draft_, dialogue_.id, openings, opening);
    }

    Script script_;
    std::string opening_;
    Draft& draft_;
    ScriptLogic logic_;
    model::Dialogue& dialogue_;
    NodeChain chain_;

    /// In the order of the script.
    std::vector<std::string> titles_;
    std::map<std::string, std::vector<Node*>> groups_;
    std::map<std::string, std::string> nodeIds_;
    /// The titles that another node leads to.
    std::set<std::string> reached_;
    std::map<const Statement*, std::size_t> detourNumbers_;
    std::map<std::string, std::vector<std::size_t>> detouringTitles_;
    /// Each detour's number, and the node that follows it.
    std::vector<std::pair<std::string, std::string>> resumeNodes_;
    std::map<std::string, std::string> helpers_;
    std::string returnNode_;
    std::string jumpNode_;

    std::string title_;
    /// The titles that have lost logic.
    std::set<std::string> damaged_;
    Statements late_;
    /// For each late option that play might not come past, the variable that says that it did.
    std::map<std::size_t, std::string> lateFlags_;
    std::size_t depth_ = 0;
    std::size_t lines_ = 0;
    std::size_t options_ = 0;
};

} // namespace

void convertScript(Script script, Draft& draft) {
    reportRepeatedTitles(script, draft);
    ScriptConverter(std::move(script), draft).run();
}

} // namespace wend::importing::yarn
