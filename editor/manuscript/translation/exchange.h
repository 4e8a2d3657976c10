#pragma once

#include "editor/manuscript/translation/worksheet.h"

/// The files that go to a translator and come back. A name that ends in .csv means a spreadsheet, and any other PO.
namespace wend::translation {

/// Throws InputError.
void writeForTranslator(const Worksheet& sheet, const model::Header& game, const QString& path);

struct ReturnedFile {
    /// Its language is empty if the file does not say.
    Catalogue catalogue;
    bool isSpreadsheet = false;
};

/// Throws InputError, with the path, for a file that is damaged or was sent from another game.
ReturnedFile readReturnedFile(const QString& path, const model::Header& game);

/// Why a game cannot be translated into the language with this tag; empty if it can.
QString objectionToLanguage(const model::Header& game, const std::string& tag);

/// What taking a file back would do.
struct Review {
    struct Change {
        /// A position in the worksheet.
        std::size_t row = 0;
        std::string before;
    };

    struct Remark {
        /// In the returned file. A spreadsheet counts its rows.
        int line = 0;
        std::string key;
        QString message;
    };

    /// With the changes made.
    Worksheet sheet;
    std::vector<Change> changes;
    /// What is not taken, and why; and what is taken though it needs another look.
    std::vector<Remark> refusals;
    std::vector<Remark> warnings;
};

/// An empty cell or msgstr removes nothing. The program must have no errors.
Review review(Worksheet sheet, ReturnedFile returned, const std::shared_ptr<const Program>& program);

} // namespace wend::translation
