#include "runtime/program/shape_check.h"

#include "runtime/base/strings.h"

#include <algorithm>
#include <unordered_set>

namespace wend {
namespace {

using model::Element;
using model::Field;
using model::FieldType;

Translatable expectedShape(FieldType type) {
    using enum FieldType;
    switch (type) {
    case Flag: return translatable("true or false");
    case Number: return translatable("a number");
    case Condition:
    case Amount:
    case Expression: return translatable("an expression");
    case Literal: return translatable("a number, true or false, a text, or a list of those");
    case Position: return translatable("two numbers: [x, y]");
    case References:
    case Options:
    case Words: return translatable("a list of texts");
    case List: return translatable("a list in [ ]");
    case Values:
    case Bonuses:
    case Messages:
    case Arguments:
    case Group: return translatable("an object in { }");
    default: return translatable("a text");
    }
}

class ShapeCheck {
public:
    ShapeCheck(Program& program, Trail& trail) : program_(program), trail_(trail) {}

    void run() {
        check(*program_.source.header);
        for (const model::Collection collection : model::allCollections) {
            const auto& records = program_.source.records(collection);
            for (std::size_t i = 0; i < records.size(); ++i) {
                const auto step = trail_.enter(collection, i);
                declare(*records[i], {collection, static_cast<Index>(i)});
                check(*records[i]);
            }
        }
    }

private:
    void idError(std::string code, Complaint complaint) {
        const auto step = trail_.enter("id");
        trail_.error(std::move(code), std::move(complaint));
    }

    void declare(const Element& record, compiled::Symbol symbol) {
        if (record.id.empty()) {
            return;
        }
        if (script::isReserved(record.id)) {
            idError("reserved-id",
                    translatable("%1 is a word of the language; choose another id.", {quotedName(record.id)}));
        } else if (const auto [first, added] = program_.symbols.emplace(record.id, symbol); !added) {
            idError("duplicate-id",
                    translatable("The id %1 is taken by an earlier %2.",
                                 {quotedName(record.id), listedTerm(model::tableOf(first->second.collection).noun)}));
        }
    }

    void check(const Element& element) {
        if (!element.id.empty() && !script::isId(element.id)) {
            idError("bad-id",
                    translatable("%1 cannot be an id. Use letters, digits and \"_\", and do not start with a digit.",
                                 {quotedName(element.id)}));
        }
        for (const std::string& earlier : element.was) {
            const std::string& path = trail_.path();
            program_.renamed.emplace(path.substr(0, path.rfind('/') + 1) + earlier, element.id);
        }
        checkStrays(element);
        for (const Field& field : element.table().fields) {
            if (field.is(model::trait::required) && isMissing(element, field)) {
                const auto step = trail_.enter(field.key);
                const auto* effect = dynamic_cast<const model::Effect*>(&element);
                if (effect && !effect->verb.empty()) {
                    trail_.error("missing-field",
                                 translatable("This %1 effect is not finished: %2 needs to be filled in.",
                                              {quotedName(effect->verb), quotedName(field.key)}));
                } else {
                    const Translatable label = field.label.empty() ? verbatim(field.key) : listedTerm(field.label);
                    trail_.error("missing-field", translatable("\"%1\" needs to be filled in here.", {label}));
                }
            }
            if (field.children) {
                checkChildren(element, field);
            } else if (field.type == FieldType::Option || field.type == FieldType::Options) {
                checkOptions(field, field.get(element));
            } else if (field.type == FieldType::Image || field.type == FieldType::Sound) {
                checkAsset(field, field.get(element));
            }
        }
    }

    static bool isMissing(const Element& element, const Field& field) {
        const bool empty = field.children ? field.count(element) == 0 : field.get(element).isNull();
        return empty && !findMember(element.strays, field.key);
    }

    void checkStrays(const Element& element) {
        const model::Table& table = element.table();
        for (const auto& [key, value] : element.strays) {
            const auto step = trail_.enter(key);
            if (const Field* field = table.find(key)) {
                trail_.error("wrong-type",
                             translatable("%1 should be %2, but is %3.",
                                          {quotedName(key), expectedShape(field->type), listedTerm(value.typeName())}));
            } else if (table.noun != "effect") {
                NearestWord nearest(key);
                for (const Field& known : table.fields) {
                    nearest.consider(known.key);
                }
                if (&element == program_.source.header.get()) {
                    for (const std::string_view known : model::collectionKeys) {
                        nearest.consider(known);
                    }
                }
                trail_.warning(
                    "unknown-key",
                    nearest.addedTo(translatable("The key %1 is unknown here, and has no effect.", {quotedName(key)})));
            }
        }
    }

    void checkChildren(const Element& element, const Field& field) {
        if (field.type == FieldType::Group) {
            const auto step = trail_.enter(field.key);
            check(field.child(element, 0));
            return;
        }
        // A set costs more than it saves on the handful of exits that most locations have.
        const std::size_t count = field.count(element);
        std::unordered_set<std::string_view> ids;
        const auto isRepeated = [&](const std::string& id, std::size_t index) {
            if (count > 16) {
                return !ids.insert(id).second;
            }
            while (index > 0 && field.child(element, index - 1).id != id) {
                --index;
            }
            return index > 0;
        };
        for (std::size_t i = 0; i < count; ++i) {
            const Element& child = field.child(element, i);
            const auto step = trail_.enter(field.key, child, i);
            if (!child.id.empty() && isRepeated(child.id, i)) {
                idError("duplicate-id", translatable("The id %1 is taken by an earlier %2 in this list.",
                                                     {quotedName(child.id), listedTerm(child.table().noun)}));
            }
            check(child);
        }
    }

    void checkOptions(const Field& field, const Json& value) {
        if (const Json::Array* several = value.array()) {
            for (const Json& one : *several) {
                checkOptions(field, one);
            }
        } else if (value.string() && !wordIn<std::size_t>(field.options, *value.string())) {
            NearestWord nearest(*value.string());
            std::string all;
            for (const std::string_view option : field.options) {
                nearest.consider(option);
                all += (all.empty() ? "" : ", ") + std::string(option);
            }
            const auto step = trail_.enter(field.key);
            trail_.error("unknown-word", nearest.addedTo(translatable("%1 is not one of: %2.",
                                                                      {quotedName(*value.string()), verbatim(all)})));
        }
    }

    void checkAsset(const Field& field, const Json& value) {
        if (value.string() && !value.string()->empty() && !isSafeAssetPath(*value.string())) {
            const auto step = trail_.enter(field.key);
            trail_.error("outside-project",
                         translatable("%1 is not inside the project's folder. Copy the file there, and name it by a "
                                      "relative path such as \"pictures/hall.png\".",
                                      {quotedName(*value.string())}));
        }
    }

    Program& program_;
    Trail& trail_;
};

} // namespace

void checkShape(Program& program, Trail& trail) {
    ShapeCheck(program, trail).run();
}

bool isSafeAssetPath(std::string_view path) {
    const std::vector<std::string_view> steps = split(path, '/');
    return path.find_first_of(std::string_view("\\:\0", 3)) == std::string_view::npos &&
           std::none_of(steps.begin(), steps.end(), [](std::string_view step) { return step.empty() || step == ".."; });
}

} // namespace wend
