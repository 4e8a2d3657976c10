#pragma once

#include "editor/document/background_job.h"

#include <QHash>
#include <QStringList>

#include <memory>
#include <string>

class Hunspell;

namespace wend {

/// One of the system's Hunspell dictionaries. It loads off the UI thread, and until then accepts every word.
class Dictionary : public QObject {
    Q_OBJECT

public:
    /// For a language tag such as en or pt-BR. Where the system has none, it accepts every word for good.
    static Dictionary& of(const QString& language);

    bool exists() const { return exists_; }
    bool accepts(const QString& word) const;
    QStringList suggestions(const QString& word) const;

Q_SIGNALS:
    void loaded();

private:
    Dictionary(const QString& language, QObject* parent);
    std::string encoded(QString word) const;

    bool exists_ = false;
    BackgroundJob loading_;
    std::shared_ptr<Hunspell> hunspell_;
    bool isUtf8_ = true;
    mutable QHash<QString, bool> verdicts_;
};

} // namespace wend
