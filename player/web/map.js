import { byId, make, openDialog } from "./dom.js";

/** In screen pixels to a pixel of the map. */
const mapZooms = { least: 0.25, legible: 0.85, most: 4, step: 1.3 };
/** @type {number | null} What the reader last chose. */
let chosenZoom = null;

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

/**
 * Shows the map at a size, with one of its points in the middle.
 * @param {number} zoom
 * @param {{x: number, y: number}} middle
 */
function placeMap(zoom, middle) {
  const view = byId("map");
  view.style.setProperty("--unit", `${zoom}px`);
  view.scrollTo(middle.x * zoom - view.clientWidth / 2, middle.y * zoom - view.clientHeight / 2);
}

/** @param {number} factor */
function zoomMap(factor) {
  const view = byId("map");
  const zoom = parseFloat(view.style.getPropertyValue("--unit"));
  const sheet = /** @type {Element} */ (view.firstElementChild).getBoundingClientRect();
  const { x, y } = view.getBoundingClientRect();
  chosenZoom = Math.min(Math.max(zoom * factor, mapZooms.least), mapZooms.most);
  placeMap(chosenZoom, { x: (x + view.clientWidth / 2 - sheet.x) / zoom, y: (y + view.clientHeight / 2 - sheet.y) / zoom });
}

/**
 * As large as the reader's text, or smaller to show the whole map, for as long as its names can be read.
 * @param {FoundMap} map
 */
function fittingZoom(map) {
  const view = byId("map");
  const ofText = parseFloat(getComputedStyle(document.documentElement).fontSize) / 16;
  const ofWhole = Math.min(view.clientWidth / map.width, view.clientHeight / map.height);
  return Math.min(ofText, Math.max(ofWhole, mapZooms.legible));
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
  byId("zoom-in").onclick = () => zoomMap(mapZooms.step);
  byId("zoom-out").onclick = () => zoomMap(1 / mapZooms.step);
  placeMap(chosenZoom ?? fittingZoom(map), map.locations.find((location) => location.isHere) ?? { x: 0, y: 0 });
}
