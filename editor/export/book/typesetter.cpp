#include "editor/export/book/typesetter.h"

#include "editor/export/book/epub/epub.h"
#include "editor/export/book/pdf/pdf.h"
#include "editor/export/book/refusal/refusal.h"
#include "player/support/files/files.h"
#include "runtime/translation/languages.h"

#include <iostream>

namespace wend::book {

int typeset(const QStringList& arguments) {
    try {
        const QString format = arguments.value(0);
        const bool isTrial = format == "try" && arguments.size() == 2;
        const bool isBook = (format == "pdf" || format == "epub") && (arguments.size() == 4 || arguments.size() == 5);
        if (!isTrial && !isBook) {
            throw InputError("Wend runs this program itself. To make a book, use \"wend export --target pdf\".");
        }
        std::shared_ptr<const Program> program = Program::compile(files::readProject(arguments[1]));
        if (program->hasErrors()) {
            throw InputError("The game has errors, so it was not exported.");
        }
        if (isTrial) {
            sectionsOf(*program);
            return 0;
        }
        if (arguments.size() == 5) {
            program = translation::inLanguage(program, toStd(arguments[4]));
        }
        const Edition edition = editionOf(*program, sectionsOf(*program), arguments[2]);
        const QByteArray book = format == "pdf" ? pdfOf(edition) : epubOf(edition);
        files::write(arguments[3], {book.constData(), static_cast<std::size_t>(book.size())});
        return 0;
    } catch (const RefusedBook& refused) {
        std::cout << compactJson(refused.refusal.toJson()) << '\n';
        return refusalStatus;
    } catch (const InputError& error) {
        std::cout << error.what() << '\n';
        return 2;
    }
}

} // namespace wend::book
