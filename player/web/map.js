import { byId, make, openDialog } from "./dom.js";

/** @param {number} pixels */
const scaled = (pixels) => `calc(${pixels} * var(--unit))`;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function makeShape(tag, attributes) {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    shape.setAttribute(name, String(value));
  }
  return shape;
}

/** @param {FoundMap} map */
export function showMap(map) {
  const lines = makeShape("svg", { viewBox: `0 0 ${map.width} ${map.height}`, "aria-hidden": "true" });
  const list = make("ul", { role: "list" });
  for (const location of map.locations) {
    for (const to of location.exits.map((index) => map.locations[index])) {
      lines.append(makeShape("line", { x1: location.x, y1: location.y, x2: to.x, y2: to.y, class: to.name ? "" : "unexplored" }));
    }
    const card = make(
      "li",
      {},
      make("span", { "aria-hidden": "true", dir: "auto" }, location.name || "?"),
      make("span", { class: "unseen" }, location.description),
    );
    card.classList.toggle("here", location.isHere);
    card.classList.toggle("unexplored", !location.isHere && !location.name);
    Object.assign(card.style, {
      left: scaled(location.x),
      top: scaled(location.y),
      width: scaled(map.cardWidth),
      height: scaled(map.cardHeight),
    });
    list.append(card);
  }
  const sheet = make("div", {}, lines, list);
  Object.assign(sheet.style, { width: scaled(map.width), height: scaled(map.height) });
  byId("map").replaceChildren(sheet);
  openDialog("map");
  list.querySelector(".here")?.scrollIntoView({ block: "center", inline: "center" });
}
