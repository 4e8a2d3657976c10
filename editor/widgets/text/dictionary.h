#pragma once

#include "editor/document/background_job.h"

#include <QHash>
#include <QStringList>

#include <memory>
#include <optional>
#include <string>

class Hunspell;

namespace wend {

/// One of the system's Hunspell dictionaries. It loads off the UI thread, and until then accepts every word.
class Dictionary : public QObject {
    Q_OBJECT

public:
    /// For a language tag such as en or pt-BR. Where the system has none, it accepts every word for good.
    static Dictionary& of(const QString& language);

    /// Why it accepts every word for good; empty if it does not.
    const QString& lack() const { return lack_; }
    bool accepts(const QString& word) const;
    QStringList suggestions(const QString& word) const;

Q_SIGNALS:
    void loaded();

private:
    Dictionary(const QString& language, QObject* parent);
    /// Nothing for a word with a letter that its encoding lacks.
    std::optional<std::string> encoded(QString word) const;

    QString lack_;
    BackgroundJob loading_;
    std::shared_ptr<Hunspell> hunspell_;
    QByteArray encoding_;
    mutable QHash<QString, bool> verdicts_;
};

} // namespace wend
