#pragma once

#include "runtime/rules/play.h"

/// Shops. A shop's stock is what it holds that has a price.
namespace wend {

bool isTrading(Play& play, ThingId shop);
bool isForSale(Play& play, ThingId ware);
bool wouldBuy(Play& play, ThingId shop, ThingId ware);

/// What one purchase costs, and what one sale brings.
double askingPrice(Play& play, ThingId ware);
double offeredPrice(Play& play, ThingId shop, ThingId ware);
/// Why the ware cannot be bought just now.
std::optional<Message> obstacleToBuying(Play& play, ThingId shop, ThingId ware);

void buy(Play& play, ThingId shop, ThingId ware);
void sell(Play& play, ThingId shop, ThingId ware);

} // namespace wend
