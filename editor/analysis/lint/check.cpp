#include "editor/analysis/lint/check.h"

#include "editor/analysis/lint/dead_links.h"
#include "editor/analysis/lint/ending_regions.h"
#include "editor/analysis/lint/fixed_variations.h"
#include "editor/analysis/lint/loops.h"
#include "editor/analysis/lint/loose_ends.h"
#include "editor/analysis/lint/unfit_assets.h"
#include "editor/project/merge.h"
#include "player/controller/appearance.h"
#include "player/support/files/files.h"
#include "player/support/files/qt_strings.h"
#include "runtime/base/strings.h"
#include "runtime/play/session.h"
#include "runtime/program/shape_check.h"
#include "runtime/rules/play.h"
#include "runtime/script/writing.h"

#include <algorithm>

namespace wend {
namespace {

using PlacedVisitor = std::function<void(const model::Element&, const std::string& place)>;

void visitPlaced(const model::Element& element, std::string& place, const PlacedVisitor& visit) {
    visit(element, place);
    const std::size_t length = place.size();
    for (const model::Field& field : element.table().fields) {
        for (std::size_t i = 0; field.children && i < field.count(element); ++i) {
            const model::Element& child = field.child(element, i);
            place.append(field.key).append("/").append(
                field.type == model::FieldType::List ? model::placeStep(child, i) + '/' : "");
            visitPlaced(child, place, visit);
            place.resize(length);
        }
    }
}

/// Every element of a game, with its place up to the last slash.
void visitPlaced(const model::Game& game, const PlacedVisitor& visit) {
    std::string place;
    visitPlaced(*game.header, place, visit);
    for (const model::Collection collection : model::allCollections) {
        const std::vector<model::Record>& records = game.records(collection);
        for (std::size_t i = 0; i < records.size(); ++i) {
            place =
                std::string(nameIn(model::collectionKeys, collection)) + '/' + model::placeStep(*records[i], i) + '/';
            visitPlaced(*records[i], place, visit);
        }
    }
}

Translatable describeConflict(const model::Element& element) {
    std::string fields;
    std::string values;
    for (const auto& [path, value] : conflictNotesOf(element.strays)) {
        fields += (fields.empty() ? "" : ", ") + path;
        values += values.empty() ? "" : ", ";
        values += value.string() ? '"' + toStd(toQt(*value.string()).simplified()) + '"' : compactJson(value);
    }
    const auto* header = dynamic_cast<const model::Header*>(&element);
    return translatable(
        "Two versions changed %1 (%2), and one stands. The other has %3.",
        {quotedName(header ? header->title : model::displayName(element)), verbatim(fields), verbatim(values)});
}

/// To the compiler, what a merge leaves behind is only an unknown key.
void explainConflicts(const model::Game& game, std::vector<Problem>& problems) {
    if (std::erase_if(problems, [](const Problem& problem) {
            return problem.code == "unknown-key" && problem.place.ends_with(conflictKey);
        }) == 0) {
        return;
    }
    visitPlaced(game, [&](const model::Element& element, const std::string& place) {
        if (findMember(element.strays, conflictKey)) {
            problems.push_back(Problem::of(Severity::Warning, "merge-conflict", place + std::string(conflictKey),
                                           describeConflict(element)));
        }
    });
}

} // namespace

std::vector<AssetUse> assetsOf(const model::Game& game) {
    std::vector<AssetUse> uses;
    visitPlaced(game, [&](const model::Element& element, const std::string& place) {
        for (const model::Field& field : element.table().fields) {
            const bool isFile = field.type == model::FieldType::Image || field.type == model::FieldType::Sound;
            const Json value = isFile || field.type == model::FieldType::Prose ? field.get(element) : Json();
            if (!value.string() || value.string()->empty()) {
                continue;
            }
            const auto kind = field.type == model::FieldType::Sound ? AssetUse::Kind::Sound : AssetUse::Kind::Picture;
            for (std::string& path : isFile ? std::vector{*value.string()} : script::picturesIn(*value.string())) {
                uses.push_back({place + std::string(field.key), std::move(path), kind});
            }
        }
    });
    if (std::string font = controller::appearanceOf(*game.header).fontFile; !font.empty()) {
        uses.push_back({"look/font", std::move(font), AssetUse::Kind::Font});
    }
    return uses;
}

CompanionFiles assetFilesOf(const model::Game& game, const QString& folder) {
    CompanionFiles assets;
    for (const AssetUse& use : assetsOf(game)) {
        if (const QString file = files::findAsset(folder, use.path);
            !file.isEmpty() && !assets.contains(toQt(use.path))) {
            assets[toQt(use.path)] = files::read(file);
        }
    }
    return assets;
}

std::optional<Problem> obstacleToPlay(const std::shared_ptr<const Program>& program) {
    for (const Problem& problem : program->problems) {
        if (problem.severity == Severity::Error) {
            return problem;
        }
    }
    try {
        const Session trial(program);
        return std::nullopt;
    } catch (const ScriptError& error) {
        const std::string cause = std::string(error.what()).substr(error.place.empty() ? 0 : error.place.size() + 2);
        return Problem::of(Severity::Error, "script-error", error.place, verbatim(cause));
    }
}

std::vector<Problem> checkProject(const Program& program, const QString& folder) {
    return checkProject(GameIndex(program), folder);
}

std::vector<Problem> checkProject(const GameIndex& index, const QString& folder) {
    const Program& program = index.program();
    std::vector<Problem> problems = program.problems;
    for (const AssetUse& use : assetsOf(program.source)) {
        if (!isSafeAssetPath(use.path)) {
            continue;
        }
        if (const QStringList names = toQt(use.path).split('/');
            !std::all_of(names.begin(), names.end(), files::isPortableName)) {
            problems.push_back(Problem::of(Severity::Warning, "unportable-asset", use.place,
                                           translatable("Windows allows no file called %1.", {quotedName(use.path)})));
        }
        if (const QString file = files::findAsset(folder, use.path); file.isEmpty()) {
            problems.push_back(
                Problem::of(Severity::Warning, "missing-asset", use.place,
                            translatable("The file %1 is not in the project's folder.", {quotedName(use.path)})));
        } else if (std::optional<Problem> unfit = findUnfitAsset(use, file)) {
            problems.push_back(std::move(*unfit));
        }
    }
    explainConflicts(program.source, problems);
    if (!program.hasErrors()) {
        for (const std::vector<Problem>& found :
             {findLooseEnds(index), findLoops(program), findLocationsInEndings(program), findFixedVariations(program),
              findDeadLinks(program)}) {
            problems.insert(problems.end(), found.begin(), found.end());
        }
    }
    std::stable_sort(problems.begin(), problems.end(),
                     [](const Problem& a, const Problem& b) { return a.severity < b.severity; });
    return problems;
}

} // namespace wend
