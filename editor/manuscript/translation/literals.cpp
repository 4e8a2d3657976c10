#include "editor/manuscript/translation/literals.h"

#include "runtime/base/strings.h"
#include "runtime/model/references.h"
#include "runtime/script/text.h"

#include <algorithm>

namespace wend::translation {
namespace {

using model::FieldType;
using script::Expression;

/// "lit" for `lamp.lit`.
std::string lastWordOf(std::string_view target) {
    return std::string(trimmed(target.substr(target.rfind('.') + 1)));
}

bool compares(const Expression& expression) {
    const bool isEquality = expression.op == script::Operator::Equal || expression.op == script::Operator::NotEqual;
    return expression.operands.size() == 2 &&
           (expression.kind == Expression::Kind::Operation ? isEquality : expression.text == "contains");
}

/// The texts that an expression can give, and the variables and values that it can take them from.
void collectResults(const Expression& expression, std::vector<std::string>& texts, std::vector<std::string>& names) {
    if (expression.kind == Expression::Kind::Text) {
        texts.push_back(expression.text);
    } else if (expression.kind == Expression::Kind::Name || expression.kind == Expression::Kind::Member) {
        names.push_back(expression.text);
    } else if (!compares(expression)) {
        for (const Expression& operand : expression.operands) {
            collectResults(operand, texts, names);
        }
    }
}

std::optional<Expression> parsedOrNothing(const Json& source) {
    try {
        return source.string() ? std::optional(script::parseExpression(*source.string())) : std::nullopt;
    } catch (const script::SourceError&) {
        return std::nullopt;
    }
}

class LiteralSearch {
public:
    Literals run(const model::Game& game) {
        const auto search = [this](const model::Element& record) {
            model::forEachElement(record, [this](const model::Element& element) { inspect(element); });
        };
        search(*game.header);
        for (const model::Collection collection : model::allCollections) {
            for (const model::Record& record : game.records(collection)) {
                search(*record);
            }
        }
        for (const auto& [holder, text] : stored_) {
            if (shown_.contains(holder) || result_.namedToPlayers.contains(holder)) {
                list(std::string(valueKeys) + text, text);
            }
        }
        for (const auto& [holder, text] : compared_) {
            if (asked_.contains(holder)) {
                list(std::string(answerKeys).append(holder).append("/").append(text), text);
            }
        }
        return std::move(result_);
    }

private:
    /// A variable, a value or a parameter by its name, and a text.
    using Pairs = std::vector<std::pair<std::string, std::string>>;

    void list(const std::string& key, const std::string& text) {
        if (!trimmed(text).empty() && withoutOuterBreaks(text) == text && listed_.insert(key).second) {
            result_.texts.push_back({key, {}, text});
        }
    }

    void inspect(const model::Element& element) {
        if (const auto* variable = dynamic_cast<const model::Variable*>(&element)) {
            store(variable->id, variable->value);
            if (variable->show) {
                result_.namedToPlayers.insert(variable->id);
            }
        } else if (const auto* effect = dynamic_cast<const model::Effect*>(&element)) {
            inspectEffect(*effect);
        }
        for (const model::Field& field : element.table().fields) {
            if (field.isFilled && field.isFilled(element)) {
                inspectField(element, field);
            }
        }
    }

    void inspectEffect(const model::Effect& effect) {
        if (effect.verb == "ask") {
            asked_.insert(lastWordOf(effect.target));
        } else if (effect.verb == "set" || effect.verb == "add") {
            storeResults(lastWordOf(effect.target), effect.expression.text);
        }
        for (const auto& [parameter, argument] : effect.arguments) {
            storeResults(parameter, argument);
            // It may be a stat, which the routine checks by its name.
            nameToPlayers(argument);
        }
    }

    void inspectField(const model::Element& element, const model::Field& field) {
        if (field.type == FieldType::Condition || field.type == FieldType::Amount ||
            field.type == FieldType::Expression) {
            if (const std::optional<Expression> expression = parsedOrNothing(field.get(element))) {
                findComparisons(*expression);
            }
        } else if (field.type == FieldType::Prose || field.type == FieldType::Label) {
            inspectText(field.get(element));
        } else if (field.type == FieldType::Values) {
            const Json values = field.get(element);
            for (const auto& [name, value] : *values.object()) {
                store(name, value);
            }
        } else if (field.type != FieldType::Target && (field.targets & model::target::variable) != 0) {
            nameToPlayers(field.get(element));
        }
    }

    void inspectText(const Json& text) {
        if (!text.string() || text.string()->find('{') == std::string::npos) {
            return;
        }
        script::forEachPiece(*text.string(), [this](const script::Piece& piece) {
            for (const Expression& expression : piece.expressions) {
                findComparisons(expression);
                std::vector<std::string> texts;
                std::vector<std::string> names;
                if (piece.kind == script::PieceKind::Print) {
                    collectResults(expression, texts, names);
                }
                shown_.insert(names.begin(), names.end());
                // What follows the first is given to the routine that it names.
                for (std::size_t i = 0; i < texts.size() && &expression != piece.expressions.data(); ++i) {
                    stored_.emplace_back(piece.expressions.front().text, texts[i]);
                }
            }
        });
    }

    void nameToPlayers(const Json& ids) {
        if (ids.string()) {
            result_.namedToPlayers.insert(*ids.string());
        } else if (ids.array()) {
            std::ranges::for_each(*ids.array(), [this](const Json& id) { nameToPlayers(id); });
        }
    }

    void store(const std::string& holder, const Json& value) {
        if (value.string()) {
            stored_.emplace_back(holder, *value.string());
        } else if (value.array()) {
            std::ranges::for_each(*value.array(), [&](const Json& item) { store(holder, item); });
        }
    }

    void storeResults(const std::string& holder, const Json& source) {
        std::vector<std::string> texts;
        std::vector<std::string> names;
        if (const std::optional<Expression> expression = parsedOrNothing(source)) {
            collectResults(*expression, texts, names);
        }
        for (const std::string& text : texts) {
            stored_.emplace_back(holder, text);
        }
    }

    void findComparisons(const Expression& expression) {
        std::vector<std::string> texts;
        std::vector<std::string> names;
        for (const Expression& operand : expression.operands) {
            findComparisons(operand);
            if (compares(expression)) {
                collectResults(operand, texts, names);
            }
        }
        for (const std::string& name : names) {
            for (const std::string& text : texts) {
                compared_.emplace_back(name, text);
            }
        }
    }

    Literals result_;
    Pairs stored_;
    Pairs compared_;
    std::set<std::string> shown_;
    std::set<std::string> asked_;
    std::set<std::string> listed_;
};

} // namespace

Literals literalsOf(const model::Game& game) {
    return LiteralSearch().run(game);
}

} // namespace wend::translation
