// Draws a view. Whatever can be clicked carries its command, which controls.js sends to the engine.
import { picture } from "./assets.js";
import { all, byId, make, onEnter } from "./dom.js";

const exchangesKept = 200;

/** @param {Run} run */
function drawRun(run) {
  /** @type {Node | string} */
  let node = run.text;
  node = run.emphasis ? make("em", {}, node) : node;
  node = run.strong ? make("strong", {}, node) : node;
  node = run.speaker ? make("span", { class: "speaker" }, node) : node;
  if (run.address) {
    return make("a", { href: run.address, title: run.address, target: "_blank", rel: "noopener noreferrer" }, node);
  }
  return run.command ? make("a", { href: "#", "data-command": run.command }, node) : node;
}

/** @param {Paragraph} paragraph */
function drawParagraph(paragraph) {
  const words = paragraph.runs.map(drawRun);
  if (paragraph.role === "chapter") {
    return make("h2", { class: "chapter" }, ...words);
  }
  if (paragraph.isCheck && paragraph.block === "plain") {
    return make("p", { class: "check" }, ...words);
  }
  switch (paragraph.role === "heading" ? "heading" : paragraph.block) {
    case "heading":
      return make("h2", paragraph.role === "heading" ? { class: "name" } : {}, ...words);
    case "subheading":
      return make("h3", {}, ...words);
    case "break":
      return make("hr");
    case "bullet":
      return make("li", {}, ...words);
    case "numbered":
      return make("li", { value: String(paragraph.number) }, ...words);
    case "quote":
      return make("blockquote", {}, ...words);
    case "picture": {
      const image = picture(paragraph.figure, paragraph.alternative) ?? paragraph.alternative;
      return make("figure", {}, image, words.length > 0 ? make("figcaption", {}, ...words) : null);
    }
    case "pause":
      return null;
    default:
      return make("p", paragraph.block === "verse" ? { class: "verse" } : {}, ...words);
  }
}

/**
 * Adds paragraphs to a section, and gathers neighbouring items into lists.
 * @param {HTMLElement} section
 * @param {Paragraph[]} paragraphs
 */
export function addParagraphs(section, paragraphs) {
  for (const paragraph of paragraphs) {
    const element = drawParagraph(paragraph);
    const isItem = paragraph.block === "numbered" || paragraph.block === "bullet";
    const listTag = paragraph.block === "numbered" ? "ol" : "ul";
    if (isItem && section.lastElementChild?.localName !== listTag) {
      section.append(make(listTag));
    }
    (isItem ? section.lastElementChild : section)?.append(element ?? "");
    section.append(picture(paragraph.picture) ?? "");
  }
}

/**
 * Draws part of an exchange, as the latest section of the story: its paragraphs from `from` up to `to`.
 * @param {Exchange} exchange
 * @param {number} from
 * @param {number} to
 */
function drawExchange(exchange, from, to) {
  byId("latest")?.removeAttribute("id");
  const section = make("section", { id: "latest", tabindex: "-1" });
  if (from === 0 && exchange.chosen) {
    section.append(make("p", { class: "chosen" }, exchange.chosen));
  }
  addParagraphs(section, exchange.paragraphs.slice(from, to));
  if (to === exchange.paragraphs.length) {
    section.append(...exchange.pictures.map((path) => picture(path) ?? ""));
  }
  return section;
}

/**
 * Shows the next part of the last exchange, after a pause.
 * @param {Exchange} exchange
 * @param {number} from
 * @param {number} to
 */
export function continueStory(exchange, from, to) {
  byId("story").append(drawExchange(exchange, from, to));
}

/** @param {string} label */
export function drawPause(label) {
  const button = drawChoice({ label, command: "", reason: "", note: "" }, 1);
  button.removeAttribute("data-command");
  button.setAttribute("data-reads-on", "");
  byId("choices").replaceChildren(make("div", { class: "stack" }, button));
}

/**
 * @param {Exchange[]} exchanges
 * @param {number | undefined} firstStop Where reading stops in the last of them, if it does.
 */
export function extendStory(exchanges, firstStop) {
  const story = byId("story");
  for (const exchange of exchanges) {
    for (const section of all("section:not(.past)", story)) {
      section.classList.add("past");
    }
    for (const link of all("a[data-command]", story)) {
      link.replaceWith(...link.childNodes);
    }
    const stop = exchange === exchanges.at(-1) ? firstStop : undefined;
    story.append(drawExchange(exchange, 0, stop ?? exchange.paragraphs.length));
  }
  while (story.childElementCount > exchangesKept) {
    story.firstElementChild?.remove();
  }
}

/** @param {Readout} readout */
export function drawReadout(readout) {
  const fill = make("div");
  fill.style.width = `${100 * (readout.fraction ?? 0)}%`;
  const meter = readout.fraction === null ? null : make("div", { class: "meter", "aria-hidden": "true" }, fill);
  return make("div", { class: "readout" }, make("span", {}, readout.name), " ", make("bdi", {}, readout.text), meter);
}

/**
 * A stat, or an objective, which has no value and starts with its mark.
 * @param {Readout} readout
 */
function drawGroupLine(readout) {
  const line = drawReadout(readout);
  line.classList.toggle("to-do", !readout.text && readout.name.startsWith("○"));
  line.classList.toggle("done", !readout.text && readout.name.startsWith("✓"));
  return line;
}

/** @param {View["portraits"][number]} portrait */
function drawPortrait(portrait) {
  const words = make("div", {}, make("div", { class: "caption" }, portrait.name), portrait.health && drawReadout(portrait.health));
  return make("div", { class: "portrait" }, picture(portrait.image), words);
}

/**
 * @param {Fighter} fighter
 * @param {string} targetWords
 */
function drawFighter(fighter, targetWords) {
  const parts = [
    picture(fighter.image),
    drawReadout(fighter.health),
    ...fighter.statuses.map((status) => make("small", { class: "status" }, status)),
    fighter.isTarget ? make("small", { class: "aim" }, targetWords) : null,
  ];
  const card = fighter.command
    ? make("button", { class: "fighter", "data-command": fighter.command, title: fighter.commandLabel }, ...parts)
    : make("div", { class: "fighter" }, ...parts);
  card.classList.toggle("target", fighter.isTarget);
  card.classList.toggle("fallen", fighter.hasFallen);
  return card;
}

/**
 * @param {View["sides"][number]} side
 * @param {string} targetWords
 */
function drawSide(side, targetWords) {
  const cards = side.fighters.map((fighter) => drawFighter(fighter, targetWords));
  return make("div", { class: "side", role: "group", "aria-label": side.heading }, make("div", { class: "caption" }, side.heading), ...cards);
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
    make(
      "span",
      { class: "words" },
      make("span", {}, item.label, item.reason ? make("small", {}, item.reason) : null),
      item.note ? make("span", { class: "note" }, item.note) : null,
    ),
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

/**
 * @param {string} label
 * @param {(text: string) => void} answer
 */
function drawQuestion(label, answer) {
  // The focus comes here and not to the story, so a screen reader needs the question as the box's description.
  const described = { "aria-label": label, "aria-describedby": "latest" };
  const input = make("input", { id: "answer", ...described, autocomplete: "off", enterkeyhint: "done", dir: "auto" });
  const submit = () => (input.value.trim() ? answer(input.value) : input.focus());
  const button = make("button", { class: "primary" }, label);
  onEnter(input, submit);
  button.addEventListener("click", submit);
  return make("div", { class: "entry" }, input, button);
}

/**
 * @param {View} view
 * @param {(text: string) => void} answer Takes what is typed at a question.
 */
export function drawChoices(view, answer) {
  const moves = view.menu.filter((item) => item.kind === "move" || item.kind === "locked");
  let count = 0;
  const choices = moves.map((item) => drawChoice(item, item.command ? ++count : 0));
  const chips = view.menu
    .filter((item) => item.kind === "thing" || item.kind === "back")
    .map((item) => make("button", { class: item.kind, "data-command": item.command }, item.label));
  byId("choices").replaceChildren(
    ...group(view.mode === "combat" ? "portraits duel" : "portraits", view.portraits.map(drawPortrait)),
    ...view.sides.map((side) => drawSide(side, view.targetWords)),
    ...group("stack", choices),
    ...group("chips", chips),
  );
  if (view.question) {
    byId("choices").append(drawQuestion(view.question.label, answer));
  }
}

/**
 * @param {View} view
 * @param {GameInfo["words"]} words
 */
export function drawStatus(view, words) {
  const carried = view.carried.map((thing) => {
    const chip = make("button", { "data-command": thing.command }, thing.name);
    chip.classList.toggle("in-use", thing.inUse);
    chip.disabled = view.mode !== "explore";
    return chip;
  });
  const heading = view.load ?? (carried.length > 0 ? { name: words.carrying, text: "", fraction: null } : null);
  byId("status").replaceChildren(
    ...group("readouts", view.stats.map(drawReadout)),
    ...group("readouts", view.slots.map(drawReadout)),
    ...view.groups.map((each) =>
      make("div", { class: "stack" }, make("div", { class: "caption" }, each.heading), ...each.readouts.map(drawGroupLine)),
    ),
    ...group("stack", heading ? [drawReadout(heading), ...group("chips", carried)] : []),
  );
}
