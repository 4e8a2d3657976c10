#include "editor/panels/export/preview_session.h"

#include "editor/analysis/lint/check.h"
#include "player/support/files/qt_strings.h"
#include "runtime/program/program.h"

#include <QCoreApplication>

#include <utility>

namespace wend {

Session previewSessionOf(const std::shared_ptr<const Program>& game) {
    if (game && !obstacleToPlay(game)) {
        return Session(game);
    }
    model::Game sample;
    auto header = std::make_shared<model::Header>();
    auto place = std::make_shared<model::Location>();
    header->start = place->id = "sample";
    place->name = toStd(QCoreApplication::translate("Preview", "A sample page"));
    place->description =
        toStd(QCoreApplication::translate("Preview", "Once your game has *no errors*, its own opening shows here."));
    place->actions.emplace_back().id = "wait";
    place->actions.back().label = toStd(QCoreApplication::translate("Preview", "Wait"));
    sample.header = header;
    sample.records(model::Collection::Locations).push_back(place);
    return Session(Program::compile(std::move(sample)));
}

} // namespace wend
