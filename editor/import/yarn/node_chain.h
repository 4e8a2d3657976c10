#pragma once

#include "editor/import/common/draft/draft.h"

namespace wend::importing::yarn {

/// Writes a dialogue's nodes in the order of a script. It keeps the edges that lead to whatever comes next, and adds a
/// node only where the last has no room for what is asked.
class NodeChain {
public:
    /// A choice or a step that leads nowhere yet.
    struct OpenEdge {
        std::size_t node = 0;
        bool isChoice = false;
        std::size_t index = 0;
    };
    using OpenEdges = std::vector<OpenEdge>;

    explicit NodeChain(model::Dialogue& dialogue) : nodes_(dialogue.nodes) {}

    Ids& ids() { return ids_; }
    model::Node& operator[](std::size_t index) { return nodes_[index]; }

    /// Starts a node that is reached by its id. Those after it are numbered from that.
    model::Node& begin(const std::string& id);
    /// The node that play has come to, made if there is none.
    std::size_t current();
    /// The same, but one that has said nothing yet.
    std::size_t unspoken();
    /// Whether anything leads to this point.
    bool isReached() const { return current_ || !openEdges_.empty(); }

    void run(model::Effect effect);
    OpenEdge addStep(std::size_t node, std::string condition, std::string to = {});
    OpenEdge addChoice(std::size_t node, model::Choice choice);

    /// Gives the edges that lead on from here, and leaves none.
    OpenEdges take();
    /// The same for a node whose edges have all been added.
    void leave() { current_.reset(); }
    void resume(const OpenEdges& edges);
    void goTo(const std::string& id);
    /// Ends the dialogue at this point.
    void stop();

private:
    std::size_t add(const std::string& id);

    std::vector<model::Node>& nodes_;
    Ids ids_;
    std::string stem_;
    std::optional<std::size_t> current_;
    OpenEdges openEdges_;
};

} // namespace wend::importing::yarn
