#include "editor/widgets/picks/pick_maker.h"

#include "editor/document/authoring/authoring.h"
#include "editor/widgets/sentences/field_text.h"
#include "editor/widgets/sentences/sentence.h"
#include "player/support/files/qt_strings.h"

#include <QHash>

namespace wend {
namespace {

/// Tells a record from others of its name: "in Cellar · rat_2".
QString whichOne(const Project& project, RecordKey key) {
    const QString id = toQt(project.element(key)->id);
    const RecordKey holder = project.holderOf(key);
    return holder == noRecord ? id : Picker::tr("in %1 · %2").arg(titleOf(project, holder), id);
}

} // namespace

PickMaker::PickMaker(Workspace& workspace, StorePick store)
    : workspace_(&workspace), store_(std::make_shared<StorePick>(std::move(store))) {}

Pick PickMaker::existing(const QString& label, const QString& detail, Tone tone, const std::string& id) const {
    Pick pick = made(label, detail, tone, [id](Edit&) { return id; });
    pick.id = id;
    return pick;
}

Pick PickMaker::word(const std::string& id, const QString& detail) const {
    const Word shown = wordFor(workspace_->project(), id);
    return existing(shown.text, detail, shown.tone, id);
}

Pick PickMaker::made(const QString& label, const QString& detail, Tone tone,
                     std::function<std::string(Edit&)> make) const {
    return {label, detail, tone, [*this, label, make = std::move(make)] {
                workspace_->document.edit(Picker::tr("Choose %1").arg(label),
                                          [&](Edit& edit) { (*store_)(edit, make(edit)); });
            }};
}

Pick PickMaker::created(model::Collection collection, const QString& name, const QString& sort,
                        const Json& value) const {
    const QString noun = sort.isEmpty() ? fieldWords(model::tableOf(collection).noun) : sort;
    const QString label = name.isEmpty() ? Picker::tr("New %1").arg(noun) : Picker::tr("New %1 “%2”").arg(noun, name);
    return made(label, {}, Tone::Accent, [=](Edit& edit) {
        const RecordKey key = addRecord(edit, collection, name);
        if (collection == model::Collection::Variables) {
            edit.set(key, "value", value);
        } else if (!value.isNull()) {
            edit.set(key, "portable", value);
        }
        return edit.project().element(key)->id;
    });
}

void PickMaker::addRecords(Picks& picks, model::Collection collection, RecordKey outside) const {
    const Project& project = workspace_->project();
    const QString noun = fieldWords(model::tableOf(collection).noun);
    std::vector<std::pair<RecordKey, QString>> titled;
    QHash<QString, int> namesakes;
    for (const RecordKey key : project.keys(collection)) {
        if (outside == noRecord || !project.isWithin(key, outside)) {
            ++namesakes[titled.emplace_back(key, titleOf(project, key)).second];
        }
    }
    for (const auto& [key, title] : titled) {
        const QString detail = namesakes[title] > 1 ? whichOne(project, key) : noun;
        picks.fixed.push_back(existing(title, detail, toneOf(project, key), project.element(key)->id));
    }
}

} // namespace wend
