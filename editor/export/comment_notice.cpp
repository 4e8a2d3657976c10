#include "editor/export/comment_notice.h"

#include "runtime/model/references.h"
#include "runtime/script/writing.h"

#include <QCoreApplication>

namespace wend {

QString commentNotice(const model::Game& game) {
    int comments = 0;
    int toDos = 0;
    const auto count = [&](const model::Element& element) {
        for (const model::Field& field : element.table().fields) {
            const Json text = field.hasMarkup() ? field.get(element) : Json();
            for (const script::Comment& comment : script::commentsIn(text.string() ? *text.string() : "")) {
                ++(comment.isToDo ? toDos : comments);
            }
        }
    };
    model::forEachElement(*game.header, count);
    for (const model::Collection collection : model::allCollections) {
        for (const model::Record& record : game.records(collection)) {
            model::forEachElement(*record, count);
        }
    }
    if (comments + toDos == 0) {
        return {};
    }
    return QCoreApplication::translate("Export",
                                       "Still in the text, and left out of the export: to-dos %1, comments %2.")
        .arg(toDos)
        .arg(comments);
}

} // namespace wend
