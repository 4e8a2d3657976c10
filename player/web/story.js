// Draws a view. Whatever can be clicked carries its command, which main.js sends to the engine.
import { picture } from "./assets.js";
import { all, byId, make } from "./dom.js";

const exchangesKept = 200;

/** @param {Run} run */
function drawRun(run) {
  /** @type {Node | string} */
  let node = run.text;
  node = run.emphasis ? make("em", {}, node) : node;
  node = run.strong ? make("strong", {}, node) : node;
  node = run.speaker ? make("span", { class: "speaker" }, node) : node;
  return run.command ? make("a", { href: "#", "data-command": run.command }, node) : node;
}

/** @param {Exchange} exchange */
function drawExchange(exchange) {
  return make(
    "section",
    { tabindex: "-1" },
    exchange.chosen ? make("p", { class: "chosen" }, exchange.chosen) : null,
    ...exchange.paragraphs.flatMap((paragraph) => [
      make(paragraph.role === "heading" ? "h2" : "p", {}, ...paragraph.runs.map(drawRun)),
      picture(paragraph.picture),
    ]),
    ...exchange.cues.map((cue) => (cue.isSound ? null : picture(cue.path))),
  );
}

/** @param {Exchange[]} exchanges */
export function extendStory(exchanges) {
  const story = byId("story");
  for (const exchange of exchanges) {
    story.lastElementChild?.classList.add("past");
    for (const link of all("a", story)) {
      link.replaceWith(...link.childNodes);
    }
    story.append(drawExchange(exchange));
  }
  while (story.childElementCount > exchangesKept) {
    story.firstElementChild?.remove();
  }
}

/** @param {Gauge} gauge */
function drawGauge(gauge) {
  const fill = make("div");
  fill.style.width = `${100 * (gauge.share ?? 0)}%`;
  const meter = gauge.share === null ? null : make("div", { class: "meter", "aria-hidden": "true" }, fill);
  return make("div", { class: "gauge" }, make("span", {}, gauge.name), " ", make("bdi", {}, gauge.text), meter);
}

/** @param {View["figures"][number]} figure */
function drawFigure(figure) {
  const words = make("div", {}, make("div", { class: "caption" }, figure.name), figure.health && drawGauge(figure.health));
  return make("div", { class: "figure" }, picture(figure.image), words);
}

/**
 * @param {Omit<MenuItem, "kind">} item
 * @param {number} number Zero for a locked one.
 */
function drawChoice(item, number) {
  const button = make(
    "button",
    number ? { class: "choice", "data-command": item.command } : { class: "choice locked", "aria-disabled": "true" },
    make("span", { class: "number", "aria-hidden": "true" }, number ? String(number) : ""),
    make("span", {}, item.label, item.reason ? make("small", {}, item.reason) : null),
  );
  if (number > 0 && number < 10) {
    button.setAttribute("aria-keyshortcuts", String(number));
  }
  return button;
}

/**
 * @param {string} kind
 * @param {HTMLElement[]} children
 */
const group = (kind, children) => (children.length > 0 ? [make("div", { class: kind }, ...children)] : []);

/** @param {View} view */
export function drawChoices(view) {
  const moves = view.menu.filter((item) => item.kind === "move" || item.kind === "locked");
  let count = 0;
  const choices = moves.map((item) => drawChoice(item, item.command ? ++count : 0));
  const chips = view.menu
    .filter((item) => item.kind === "thing" || item.kind === "back")
    .map((item) => make("button", { class: item.kind, "data-command": item.command }, item.label));
  byId("choices").replaceChildren(
    ...group(view.mode === "combat" ? "figures duel" : "figures", view.figures.map(drawFigure)),
    ...group("stack", choices),
    ...group("chips", chips),
  );
  if (view.question) {
    const { label } = view.question;
    const input = make("input", { id: "answer", "aria-label": label, autocomplete: "off", dir: "auto", required: "" });
    byId("choices").append(make("form", { class: "entry" }, input, make("button", { class: "primary" }, label)));
  }
}

/**
 * @param {View} view
 * @param {Book["words"]} words
 */
export function drawStatus(view, words) {
  const carried = view.carried.map((thing) => {
    const chip = make("button", { "data-command": thing.command }, thing.name);
    chip.classList.toggle("in-use", thing.inUse);
    chip.disabled = view.mode !== "explore";
    return chip;
  });
  const heading = view.load ?? (carried.length > 0 ? { name: words.carrying, text: "", share: null } : null);
  byId("status").replaceChildren(
    ...group("gauges", view.stats.map(drawGauge)),
    ...group("gauges", view.slots.map(drawGauge)),
    ...group("stack", heading ? [drawGauge(heading), ...group("chips", carried)] : []),
  );
}
