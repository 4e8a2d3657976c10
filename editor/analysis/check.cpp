#include "editor/analysis/check.h"

#include "editor/analysis/loose_ends.h"
#include "player/files/files.h"
#include "runtime/base/strings.h"
#include "runtime/program/shape_check.h"

#include <algorithm>

namespace wend {
namespace {

void collectAssets(const model::Element& element, std::string& place, std::vector<AssetUse>& uses) {
    using enum model::FieldType;
    const std::size_t length = place.size();
    for (const model::Field& field : element.table().fields) {
        if (field.type == Image || field.type == Sound) {
            if (const Json path = field.get(element); path.string() && !path.string()->empty()) {
                uses.push_back({place + std::string(field.key), *path.string()});
            }
        }
        for (std::size_t i = 0; field.children && i < field.count(element); ++i) {
            const model::Element& child = field.child(element, i);
            place.append(field.key).append("/").append(field.type == List ? model::placeStep(child, i) + '/' : "");
            collectAssets(child, place, uses);
            place.resize(length);
        }
    }
}

} // namespace

std::vector<AssetUse> assetsOf(const model::Game& game) {
    std::vector<AssetUse> uses;
    std::string place;
    collectAssets(*game.header, place, uses);
    for (const model::Collection collection : model::allCollections) {
        const std::vector<model::Record>& records = game.records(collection);
        for (std::size_t i = 0; i < records.size(); ++i) {
            place =
                std::string(nameIn(model::collectionKeys, collection)) + '/' + model::placeStep(*records[i], i) + '/';
            collectAssets(*records[i], place, uses);
        }
    }
    return uses;
}

std::vector<Problem> checkProject(const Program& program, const QString& folder) {
    std::vector<Problem> problems = program.problems;
    for (const AssetUse& use : assetsOf(program.source)) {
        if (isSafeAssetPath(use.path) && files::findAsset(folder, use.path).isEmpty()) {
            problems.push_back({Severity::Warning,
                                "missing-asset",
                                use.place,
                                "The file " + inQuotes(use.path) + " is not in the project's folder.",
                                {}});
        }
    }
    const std::vector<Problem> looseEnds = findLooseEnds(program);
    problems.insert(problems.end(), looseEnds.begin(), looseEnds.end());
    std::stable_sort(problems.begin(), problems.end(),
                     [](const Problem& a, const Problem& b) { return a.severity < b.severity; });
    return problems;
}

} // namespace wend
