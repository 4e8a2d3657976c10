#include "editor/document/annotations.h"

#include "runtime/base/strings.h"

namespace wend {

Annotations::Annotations(Document& document) : project_(document.project()) {
    connect(&document, &Document::replaced, this, [this] {
        bySource_.clear();
        reindex();
    });
}

void Annotations::set(const QString& source, std::vector<Annotation> annotations) {
    if (bySource_[source] != annotations) {
        bySource_[source] = std::move(annotations);
        reindex();
    }
}

void Annotations::reindex() {
    byRecord_.clear();
    for (const auto& [source, annotations] : bySource_) {
        for (const Annotation& annotation : annotations) {
            const std::vector<std::string_view> steps = split(annotation.place, '/');
            if (const RecordKey key = steps.size() > 1 ? project_.find(std::string(steps[1])) : noRecord;
                key != noRecord) {
                byRecord_[key].emplace_back(annotation.place.substr(steps[0].size() + 1 + steps[1].size()),
                                            &annotation);
            }
        }
    }
    Q_EMIT changed();
}

std::vector<const Annotation*> Annotations::at(const Address& address) const {
    std::vector<const Annotation*> found;
    const auto filed = byRecord_.find(address.record);
    if (filed == byRecord_.end() || !project_.element(address)) {
        return found;
    }
    // By ids, so that a mark stays with its exit or line while others come and go round it.
    std::string steps;
    for (Address inner = address; !inner.isRecord(); inner = inner.parent()) {
        const auto [key, index] = inner.path.back();
        steps.insert(0, '/' + std::string(key) + '/' + model::placeStep(*project_.element(inner), index));
    }
    for (const auto& [place, annotation] : filed->second) {
        if (place == steps) {
            found.push_back(annotation);
        }
    }
    return found;
}

} // namespace wend
