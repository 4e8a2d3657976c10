#include "editor/widgets/canvas/region_titles.h"

#include "player/support/style/theme.h"

namespace wend::canvas {
namespace {

/// In pixels. A smaller region is a speck that no title could be told to belong to.
constexpr double narrowestTitled = 36;
/// In pixels: how far out of the view a title can still displace one that is in it.
constexpr double titleReach = 300;

} // namespace

QFont regionTitleFont() {
    QFont font = captionFont();
    font.setPixelSize(11);
    return font;
}

std::vector<RegionTitle> regionTitles(const Scene& scene, const QRectF& view, double zoom) {
    const double scale = std::max(1.0, 0.85 / zoom);
    const QRectF around = view + QMarginsF(titleReach, titleReach, titleReach, titleReach) / zoom;
    std::vector<std::pair<int, NodeId>> innermostFirst;
    for (const auto& [id, region] : scene.regions()) {
        if (const QRectF bounds = region.border.bounds();
            scene.node(id).isRegion() && bounds.intersects(around) && bounds.width() * zoom >= narrowestTitled) {
            innermostFirst.emplace_back(-region.depth, id);
        }
    }
    std::sort(innermostFirst.begin(), innermostFirst.end());
    std::vector<RegionTitle> titles;
    for (const auto& [depth, id] : innermostFirst) {
        const QRectF& natural = scene.node(id).rect;
        QRectF rect({}, natural.size() * scale);
        rect.moveBottomLeft(natural.bottomLeft());
        // The pill round the words is a little lower than the rectangle.
        const double slack = 1.5 * scale;
        const auto findClash = [&] {
            const QRectF words = rect.adjusted(2 * slack, 2 * slack, -2 * slack, -2 * slack);
            return std::find_if(titles.begin(), titles.end(),
                                [&](const RegionTitle& other) { return other.rect.intersects(words); });
        };
        auto clash = scale > 1 ? findClash() : titles.end();
        for (; clash != titles.end() && scene.isInside(clash->region, id); clash = findClash()) {
            rect.moveBottom(clash->rect.top() + 1.5 * slack);
        }
        if (clash == titles.end()) {
            titles.push_back({id, rect});
        }
    }
    return titles;
}

} // namespace wend::canvas
