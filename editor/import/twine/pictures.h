#pragma once

#include "editor/import/common/draft/draft.h"
#include "editor/import/twine/story.h"

namespace wend::importing::twine {

/// Brings a story's pictures into the project: those written into the story, and those in its folder.
class Pictures {
public:
    Pictures(const Story& story, QString folder, CompanionFiles& files);

    /// Takes an address, or the name of a passage that holds one. Gives the path in the project, or nothing.
    std::string adopt(const std::string& address);
    /// Why an address gave nothing.
    static std::string objectionTo(const std::string& address);

private:
    std::map<std::string_view, std::string_view> embedded_;
    QString folder_;
    CompanionFiles& files_;
    Ids names_;
    std::map<std::string, std::string> adopted_;
};

} // namespace wend::importing::twine
