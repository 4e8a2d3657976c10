#include "editor/document/annotations.h"

#include "editor/document/places.h"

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
            if (const RecordKey key = project_.find(annotation.place.recordId()); key != noRecord) {
                byRecord_[key].push_back(&annotation);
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
    for (const Annotation* annotation : filed->second) {
        if (annotation->place == placeWithin(annotation->place.first(2), project_, address)) {
            found.push_back(annotation);
        }
    }
    return found;
}

} // namespace wend
