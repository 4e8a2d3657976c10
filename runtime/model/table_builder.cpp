#include "runtime/model/table_builder.h"

#include <algorithm>

namespace wend::model::rows {
namespace {

bool isPlain(const Json& json) {
    return json.number() || json.boolean() || json.string();
}

} // namespace

Json toJson(const std::string& text) {
    return text.empty() ? Json() : Json(text);
}

Json toJson(const Source& source) {
    if (source.text == "true" || source.text == "false") {
        return source.text == "true";
    }
    const auto number = parseNumber(source.text);
    return number && formatNumber(*number) == source.text ? Json(*number) : toJson(source.text);
}

Json toJson(const std::vector<std::string>& words) {
    return words.empty() ? Json() : Json(Json::Array(words.begin(), words.end()));
}

Json toJson(const Point& point) {
    return Json::Array{point.x, point.y};
}

Json toJson(const Json::Object& object) {
    return object.empty() ? Json() : Json(object);
}

bool fromJson(Json& json, std::string& text) {
    if (!json.string() && !json.isNull()) {
        return false;
    }
    text = json.isNull() ? std::string() : std::move(*json.string());
    return true;
}

bool fromJson(Json& json, Source& source) {
    if (json.number() || json.boolean()) {
        source.text = compactJson(json);
        return true;
    }
    return fromJson(json, source.text);
}

bool fromJson(Json& json, std::vector<std::string>& words) {
    if (json.isNull()) {
        words.clear();
        return true;
    }
    Json::Array* items = json.array();
    if (!items || !std::all_of(items->begin(), items->end(), [](const Json& item) { return item.string(); })) {
        return false;
    }
    words.clear();
    for (Json& item : *items) {
        words.push_back(std::move(*item.string()));
    }
    return true;
}

bool fromJson(Json& json, Point& point) {
    const Json::Array* pair = json.array();
    if (!pair || pair->size() != 2 || !pair->front().number() || !pair->back().number()) {
        return false;
    }
    point = {*pair->front().number(), *pair->back().number()};
    return true;
}

bool fromJson(Json& json, Json::Object& object) {
    if (!json.object() && !json.isNull()) {
        return false;
    }
    object = json.isNull() ? Json::Object() : std::move(*json.object());
    return true;
}

bool fromJson(Json& json, bool& flag) {
    flag = json.boolean() ? *json.boolean() : flag;
    return json.boolean() != nullptr;
}

bool fromJson(Json& json, double& number) {
    number = json.number() ? *json.number() : number;
    return json.number() != nullptr;
}

bool fromJson(Json& json, Json& literal) {
    const Json::Array* items = json.array();
    if (items ? !std::all_of(items->begin(), items->end(), isPlain) : !isPlain(json)) {
        return false;
    }
    literal = std::move(json);
    return true;
}

std::vector<Field> withCommonRows(Identity identity, std::vector<Field> fields) {
    if (identity == Identity::ById) {
        fields.insert(fields.begin(), row<&Element::id>("id", FieldType::Id, "Id", "Names it in conditions and saves.")
                                          .with(trait::tucked)
                                          .with(trait::required));
        fields.push_back(row<&Element::was>("was", FieldType::Words, "Earlier ids", "Lets old saves find it.")
                             .with(trait::tucked | trait::bookkeeping));
    }
    fields.push_back(row<&Element::tags>("tags", FieldType::Words, "Tags", "For finding it. Players never see them.")
                         .with(trait::forTheEditor | trait::unpublished));
    fields.push_back(row<&Element::notes>("notes", FieldType::Note, "Notes", "For you. Players never see them.")
                         .with(trait::forTheEditor | trait::unpublished));
    return fields;
}

} // namespace wend::model::rows
