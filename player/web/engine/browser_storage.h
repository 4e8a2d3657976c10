#pragma once

#include "player/controller/storage.h"

#include <optional>

namespace wend {

/// What the engine asks of the page: the browser's storage and its clock. Host in player/web/types.d.ts is the other
/// side. Nothing here throws, since a browser may refuse its storage and the game must play on.
class Host {
public:
    virtual ~Host() = default;

    virtual std::optional<std::string> getItem(const std::string& key) const = 0;
    /// Both give false if they fail.
    virtual bool setItem(const std::string& key, const std::string& value) = 0;
    virtual bool removeItem(const std::string& key) = 0;
    /// The rest of each key that starts so.
    virtual std::vector<std::string> keysUnder(const std::string& prefix) const = 0;
    /// In milliseconds since 1970.
    virtual double now() const = 0;
};

/// One game's saves in a browser: `KEY/autosave`, `KEY/previous`, `KEY/trophies`, and for each named save
/// `KEY/save/NAME` and `KEY/time/NAME`, where KEY is the game's storageKey. Readers have saves there, so these must
/// never change.
class BrowserStorage : public controller::Storage {
public:
    /// The host must outlive it.
    BrowserStorage(Host& host, const model::Header& game);

    bool contains(const controller::Slot& slot) const override;
    std::string read(const controller::Slot& slot) const override;
    void write(const controller::Slot& slot, const std::string& save) override;
    void remove(const controller::Slot& slot) override;
    std::vector<controller::NamedSave> namedSaves() const override;

private:
    std::string saveKey(const controller::Slot& slot) const;
    std::string timeKey(const std::string& name) const;

    Host& host_;
    std::string gameKey_;
};

} // namespace wend
