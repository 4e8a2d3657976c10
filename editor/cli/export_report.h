#pragma once

#include "editor/export/export_job.h"

namespace wend {

/// All that `wend export` says: as it goes, or with --json as one object at the end. Nothing else of that command may
/// write to standard output.
class ExportReport {
public:
    ExportReport(QString projectFile, bool isJson) : file_(std::move(projectFile)), isJson_(isJson) {}

    void addProblems(const std::vector<Problem>& problems);
    /// A sentence for the author. An empty one is left out.
    void addNotice(const QString& notice);
    void addNotices(const QStringList& notices);
    /// Takes the path of its record, from the project's folder.
    void addRelease(const QString& record);

    /// One of these ends it, and gives the exit status. `advice` is for whoever reads the terminal.
    int refuse(const QString& failure, const QString& advice);
    int finish(const ExportJob& job);

private:
    void printJson(Json::Object members) const;

    QString file_;
    bool isJson_;
    std::vector<Problem> problems_;
    Json::Array notices_;
    QString release_;
};

} // namespace wend
