#pragma once

#include "editor/analysis/index/game_place.h"
#include "editor/document/document.h"

namespace wend {

/// Something that a feature shows on the map or a dialogue graph, neither of which knows that feature.
struct Annotation {
    enum class Mood : std::uint8_t { Current, Warning, Bad, Faded };

    /// A location, an exit, a line or a choice.
    GamePlace place;
    Mood mood = Mood::Current;
    /// A word or two in a badge on a card; none if empty.
    QString badge;
    /// How strongly the card or the edge takes the mood's colour, from 0 to 1.
    double tint = 0;

    bool operator==(const Annotation&) const = default;
};

/// All the annotations that are showing, by the feature that made them and by the element that they are on.
class Annotations : public QObject {
    Q_OBJECT

public:
    explicit Annotations(Document& document);

    /// Replaces all that `source`, such as "play" or "proof", has shown. Opening another project clears them all.
    void set(const QString& source, std::vector<Annotation> annotations);
    /// They hold until the next `changed`.
    std::vector<const Annotation*> at(const Address& address) const;
    bool isEmpty() const { return byRecord_.empty(); }

Q_SIGNALS:
    void changed();

private:
    void reindex();

    const Project& project_;
    std::map<QString, std::vector<Annotation>> bySource_;
    std::unordered_map<RecordKey, std::vector<const Annotation*>> byRecord_;
};

} // namespace wend
