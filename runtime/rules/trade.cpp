#include "runtime/rules/trade.h"

#include "runtime/base/numbers.h"
#include "runtime/rules/actions.h"
#include "runtime/rules/belongings.h"
#include "runtime/rules/evaluate.h"
#include "runtime/rules/inflection.h"
#include "runtime/rules/naming.h"
#include "runtime/rules/narration.h"
#include "runtime/rules/presence.h"
#include "runtime/rules/stats.h"

#include <cmath>

namespace wend {
namespace {

const compiled::Shop& termsOf(const Play& play, ThingId shop) {
    return play.program.entity(shop).shop;
}

double priceOfOne(Play& play, ThingId ware) {
    return std::max(0.0, amountOf(play, *play.program.entity(ware).price, {ware}));
}

/// A stack that joins another is sold one at a time, and any other ware whole.
bool isSoldSingly(const Play& play, ThingId ware) {
    const compiled::Entity& entity = play.program.entity(ware);
    return entity.isStack() && entity.joins != none && entity.joins != ware;
}

void addToCount(Play& play, ThingId stack, int change) {
    addTo(play, valueOf(play, stack, Program::countName), change);
}

void settleUp(Play& play, Message message, Scope deal, const std::string& what, double price) {
    const Index currency = termsOf(play, deal.other).currency;
    addTo(play, {currency}, message == Message::Bought ? -price : price);
    report(play, message, deal, {what, price, nameAfterAmount(play.program, currency, price)});
}

} // namespace

bool isTrading(Play& play, ThingId shop) {
    return play.program.entity(shop).isShop() && holds(play, termsOf(play, shop).condition, {shop});
}

bool isForSale(Play& play, ThingId ware) {
    return play.program.entity(ware).price && !play.world.is(ware, Flag::InUse) && isManifest(play, ware);
}

bool wouldBuy(Play& play, ThingId shop, ThingId ware) {
    const compiled::Entity& entity = play.program.entity(ware);
    return entity.price && entity.portable && ware != shop && !play.world.isHeldBy(shop, ware) &&
           holds(play, termsOf(play, shop).buys, {shop, ware});
}

double askingPrice(Play& play, ThingId ware) {
    return decimalProduct(priceOfOne(play, ware), isSoldSingly(play, ware) ? 1 : countOf(play, ware));
}

double offeredPrice(Play& play, ThingId shop, ThingId ware) {
    return std::max(0.0, std::floor(asPrinted(decimalProduct(priceOfOne(play, ware), termsOf(play, shop).rate))));
}

std::optional<Message> obstacleToBuying(Play& play, ThingId shop, ThingId ware) {
    if (compareAsPrinted(readVariable(play, termsOf(play, shop).currency).number(), askingPrice(play, ware)) < 0) {
        return Message::CannotAfford;
    }
    if (isSoldSingly(play, ware) && !canRestock(play, play.program.entity(ware).joins)) {
        return Message::StackElsewhere;
    }
    return std::nullopt;
}

void buy(Play& play, ThingId shop, ThingId ware) {
    const bool singly = isSoldSingly(play, ware);
    settleUp(play, Message::Bought, {ware, shop},
             singly ? singleName(play, ware) : definiteName(play, ware, play.program.grammar.objectCase()),
             askingPrice(play, ware));
    if (singly) {
        addToCount(play, ware, -1);
        restock(play, play.program.entity(ware).joins, 1);
    } else {
        moveEntity(play, ware, play.program.protagonist());
    }
    fireEvent(play, Event::Buy, {ware, shop});
}

void sell(Play& play, ThingId shop, ThingId ware) {
    settleUp(play, Message::Sold, {ware, shop}, singleName(play, ware), offeredPrice(play, shop, ware));
    if (play.program.entity(ware).isStack()) {
        addToCount(play, ware, -1);
        ThingId stock = play.world.firstHeld(shop);
        while (stock != none && (!isSoldSingly(play, stock) || play.program.entity(stock).joins != ware)) {
            stock = play.world.nextHeld(stock);
        }
        if (stock != none) {
            addToCount(play, stock, 1);
        }
    } else {
        moveEntity(play, ware, shop);
    }
    fireEvent(play, Event::Sell, {ware, shop});
}

} // namespace wend
