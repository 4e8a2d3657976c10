#pragma once

#include "runtime/program/messages.h"

#include <array>
#include <cstdint>
#include <optional>

namespace wend::controller {

/// What a reader can ask of a player, besides the moves of the game. A front end has a control for each that it offers,
/// and shows it as Controller::stateOf says. Controller::act carries out those that change the play. For the others,
/// the front end opens a page or a dialog.
enum class Action : std::uint8_t {
    Continue,
    NewGame,
    Restart,
    TitlePage,
    Undo,
    Redo,
    Map,
    Transcript,
    Settings,
    /// Both open the list of saves: the first from the story, the second from the title page.
    Saves,
    Load,
    /// These are done in that list.
    Save,
    Delete,
    /// Goes back to the last checkpoint, whatever the undo limit.
    Retry,
    /// In the list of saves: loading one, from the list or from a file, and saving under a name that is taken.
    LoadSave,
    ReplaceSave,
    /// Changes places with the game that a new or a loaded one replaced.
    PreviousGame,
    /// The two ways on, once another window has written the autosave. What is not chosen becomes the previous game.
    CatchUp,
    KeepThisGame,
    /// Closing the player.
    Leave,
};

struct ActionInfo {
    Action action;
    /// The words on its control. The key of this message also names the action in the web page.
    Message label;
};

inline constexpr auto allActions = std::to_array<ActionInfo>({
    {Action::Continue, Message::Continue},
    {Action::NewGame, Message::NewGame},
    {Action::Restart, Message::Restart},
    {Action::TitlePage, Message::TitlePage},
    {Action::Undo, Message::Undo},
    {Action::Redo, Message::Redo},
    {Action::Map, Message::Map},
    {Action::Transcript, Message::Transcript},
    {Action::Settings, Message::Settings},
    {Action::Saves, Message::Saves},
    {Action::Load, Message::Load},
    {Action::Save, Message::Save},
    {Action::Delete, Message::Delete},
    {Action::Retry, Message::Retry},
    {Action::LoadSave, Message::LoadFromFile},
    {Action::ReplaceSave, Message::Replace},
    {Action::PreviousGame, Message::PreviousGame},
    {Action::CatchUp, Message::CatchUp},
    {Action::KeepThisGame, Message::KeepThisGame},
    {Action::Leave, Message::Leave},
});

/// A question that the reader must agree to before an action that would lose something.
struct Confirmation {
    Message question;
    /// The words on the button that agrees.
    Message agreement;
};

struct ActionState {
    bool isVisible = true;
    /// Never true of one that is not visible.
    bool isEnabled = true;
    std::optional<Confirmation> confirmation;
};

} // namespace wend::controller
