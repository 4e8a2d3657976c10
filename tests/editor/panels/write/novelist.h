#pragma once

#include "editor/widgets/forms/prose_box.h"
#include "tests/support/window/author.h"

namespace wend::test {

/// An author who has the Write page open on a story of two scenes, with the caret at the start of the first.
class Novelist : public Author {
public:
    explicit Novelist(const QByteArray& letter = R"("description": "")")
        : Author(R"("start": "letter", "variables": [{"id": "told", "name": "told Marta", "value": false}],
            "locations": [{"id": "letter", "name": "The letter", "position": [0, 0], )" +
                 letter + R"(}, {"id": "attic", "name": "The attic", "description": "Dust.", "position": [0, 200]}])") {
        keys("F4");
    }

    ProseBox& prose() { return widget<ProseBox>("Prose"); }
    QString text(const std::string& id = "letter") { return toQt(get<model::Location>(id).description); }

    /// Each as `label>destination`, in brackets if only a link offers it.
    QString exits(const std::string& id = "letter") {
        QStringList all;
        for (const model::Exit& exit : get<model::Location>(id).exits) {
            all << QString(exit.listed ? "%1>%2" : "[%1>%2]").arg(toQt(exit.label), toQt(exit.to));
        }
        return all.join(' ');
    }
};

} // namespace wend::test
