#include "runtime/format/migrations.h"

#include "runtime/base/input_error.h"
#include "runtime/format/project_format.h"

#include <algorithm>
#include <array>

namespace wend::format {
namespace {

/// In format 1 "key" meant nothing on an effect, and was kept with a warning. It must not become the effect's identity.
/// Effects are the only items of lists that have a "do".
void setAsideKeysOfEffects(Json& json, bool isItem) {
    if (Json::Array* items = json.array()) {
        for (Json& item : *items) {
            setAsideKeysOfEffects(item, true);
        }
    } else if (Json::Object* members = json.object()) {
        for (auto& [name, value] : *members) {
            if (isItem && name == "key" && json.find("do")) {
                name = "format_1_key";
            } else if (value.array() || value.object()) {
                setAsideKeysOfEffects(value, false);
            }
        }
    }
}

void fromFormat1(Json& project) {
    setAsideKeysOfEffects(project, false);
}

/// The first brings a file from format 1 to format 2, and so on.
constexpr std::array<void (*)(Json& project), projectVersion - 1> migrations{fromFormat1};

} // namespace

void migrate(Json& project) {
    const std::string latest = std::to_string(projectVersion);
    const Json* version = project.find("wend");
    if (!version) {
        throw InputError("this is not a Wend project: it has no \"wend\": " + latest + " at the top level");
    }
    const double number = version->number() ? *version->number() : 0;
    if (number > projectVersion) {
        throw InputError("wend: this project is in format " + compactJson(*version) +
                         ", which needs a newer version of Wend");
    }
    if (number < 1 || number != static_cast<int>(number)) {
        throw InputError("wend: the format version should be a whole number from 1 to " + latest + ", but is " +
                         (version->number() ? compactJson(*version) : std::string(version->typeName())));
    }
    std::for_each(migrations.begin() + (static_cast<int>(number) - 1), migrations.end(),
                  [&project](auto step) { step(project); });
}

} // namespace wend::format
