#include "editor/panels/translate/row_model.h"

#include "player/support/files/qt_strings.h"
#include "player/support/style/theme.h"

#include <algorithm>

namespace wend {
namespace {

using Status = translation::Match::Status;

bool passesFilter(const translation::Row& row, TranslationRows::Filter filter) {
    switch (filter) {
    case TranslationRows::Filter::All: return true;
    case TranslationRows::Filter::ToDo: return row.match.status == Status::Missing && !row.isOptional;
    case TranslationRows::Filter::Stale: return row.match.status == Status::Stale || row.match.status == Status::Fuzzy;
    case TranslationRows::Filter::Faulty: return !row.problems.empty();
    }
    return true;
}

/// No more than a cell can show, so that a long text costs no more to paint than a short one.
QString startOfText(std::string_view text) {
    constexpr std::size_t mostBytes = 600;
    constexpr qsizetype mostCharacters = 180;
    const QString words = toQt(text.substr(0, mostBytes)).simplified();
    return words.size() > mostCharacters ? words.left(mostCharacters) + "…" : words;
}

} // namespace

void TranslationRows::list(Filter filter, const std::function<void()>& replace) {
    beginResetModel();
    if (replace) {
        replace();
    }
    shown_.clear();
    for (std::size_t i = 0; i < sheet_.rows.size(); ++i) {
        if (sheet_.rows[i].isListed() && passesFilter(sheet_.rows[i], filter)) {
            shown_.push_back(i);
        }
    }
    endResetModel();
}

void TranslationRows::refresh() {
    if (!shown_.empty()) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, ColumnCount - 1));
    }
}

int TranslationRows::rowOf(std::string_view key) const {
    const auto found = std::ranges::find_if(shown_, [&](std::size_t i) { return sheet_.rows[i].source.key == key; });
    return found == shown_.end() ? -1 : static_cast<int>(found - shown_.begin());
}

QString TranslationRows::stateOf(const translation::Row& row) {
    if (!row.problems.empty()) {
        return tr("Problem");
    }
    switch (row.match.status) {
    case Status::Missing: return row.isOptional ? tr("Optional") : tr("To do");
    case Status::Stale: return tr("Stale");
    case Status::Fuzzy: return tr("Fuzzy");
    case Status::Current: break;
    }
    return row.dropsCondition() ? tr("Check") : QString();
}

QVariant TranslationRows::data(const QModelIndex& index, int role) const {
    const translation::Row& row = at(index.row());
    if (role == Qt::ForegroundRole && (index.column() == Place || index.column() == State)) {
        const bool needsCare = index.column() == State && row.match.status != Status::Missing;
        return theme().ink(needsCare ? Tone::Warning : Tone::Muted);
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    switch (index.column()) {
    case Place: return row.place();
    case Source: return startOfText(row.source.words);
    case Translation: return startOfText(row.match.text);
    default: return stateOf(row);
    }
}

QVariant TranslationRows::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || orientation != Qt::Horizontal) {
        return {};
    }
    return QStringList{tr("Place"), tr("Source"), tr("Translation"), tr("State")}.value(section);
}

} // namespace wend
