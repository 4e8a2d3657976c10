#include "editor/import/yarn/script.h"
#include "runtime/base/strings.h"
#include "runtime/script/expression.h"

namespace wend::importing::yarn {

void reportRepeatedTitles(const Script& script, Draft& draft) {
    std::map<std::string, std::string> files;
    for (const Node& node : script.nodes) {
        if (const auto [earlier, isNew] = files.try_emplace(node.title, node.file); !isNew && !node.when) {
            draft.warn("A node called " + inQuotes(node.title) + " is in " + earlier->second + " and again in " +
                       node.file + ". They play in turn.");
        }
    }
}

Effects recordingOf(const Statement& line, Draft& draft) {
    const auto id = std::ranges::find_if(line.tags, [](const std::string& tag) { return tag.starts_with("line:"); });
    const std::string path = id == line.tags.end() ? "" : draft.media().adopt(id->substr(5), "sounds");
    return path.empty() ? Effects() : Effects{plainEffect("play", path)};
}

void addStage(Draft& draft, const std::string& dialogue, const std::vector<std::string>& openings,
              const std::string& chooser) {
    auto& stage = draft.add<model::Location>(model::Collection::Locations, draft.ids().unique("stage"));
    stage.name = draft.header().title;
    model::Effect talk = plainEffect("talk");
    talk.dialogue = dialogue;
    draft.header().start = stage.id;
    draft.header().setup = {talk};
    Ids ids;
    for (const std::string& title : openings) {
        model::Action& action = stage.actions.emplace_back();
        action.id = ids.make(title, "node");
        action.label = openings.size() == 1 ? "Start again" : "Play " + escapedText(title);
        action.effects =
            chooser.empty() ? Effects{talk} : Effects{setEffect(chooser, script::textLiteral(title)), talk};
    }
    model::Action& end = stage.actions.emplace_back();
    end.id = ids.unique("finish");
    end.label = "Finish";
    end.effects = {plainEffect("end", draft.ending())};
    draft.result().scaffolding.insert({stage.id, draft.ending()});
}

} // namespace wend::importing::yarn
