#include "editor/import/yarn/stage.h"

#include "runtime/script/expression.h"

namespace wend::importing::yarn {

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
        action.label = openings.size() == 1 ? "Start again" : "Play " + escaped(title);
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
