// What player/web/engine answers, and what Emscripten's glue provides.

interface GameInfo {
  title: string;
  author: string;
  cover: string;
  /** The tag of the present language, and all that the game has. */
  language: string;
  languages: { tag: string; name: string }[];
  /** These three are worded for the title page, or empty. */
  blurb: string;
  warning: string;
  version: string;
  isRightToLeft: boolean;
  /** "own", "light" and "dark". */
  shades: Record<string, { isDark: boolean; colours: Record<string, string>; highContrastColours: Record<string, string> }>;
  families: string[];
  fontFile: string;
  words: Record<string, string>;
}

interface Run {
  text: string;
  emphasis: boolean;
  strong: boolean;
  speaker: boolean;
  command: string;
  /** Of a link to the web: always http, https or mailto. */
  address: string;
}

interface Paragraph {
  role: string;
  block: "plain" | "heading" | "subheading" | "break" | "bullet" | "numbered" | "quote" | "verse" | "picture" | "pause";
  /** It tells the roll of a check. */
  isCheck: boolean;
  number: number;
  /** A picture in the text, of which the runs are the caption. */
  figure: string;
  alternative: string;
  runs: Run[];
  /** The location's picture, if it belongs under this paragraph. */
  picture: string;
}

interface Exchange {
  chosen: string;
  paragraphs: Paragraph[];
  pictures: string[];
}

interface Readout {
  name: string;
  text: string;
  fraction: number | null;
}

interface MenuItem {
  kind: "move" | "locked" | "thing" | "inventory" | "back";
  label: string;
  command: string;
  reason: string;
  /** Its cost or its odds. */
  note: string;
}

interface Fighter {
  health: Readout;
  image: string;
  hasFallen: boolean;
  isTarget: boolean;
  statuses: string[];
  /** Makes it the target, where it can be. */
  command: string;
  commandLabel: string;
}

interface View {
  mode: "explore" | "overloaded" | "dialogue" | "combat" | "question" | "ended";
  /** How many paragraphs of the last exchange come before each pause. */
  stops: number[];
  /** What follows the story that is shown, or else what replaces it. */
  story: Exchange[];
  replacesStory: boolean;
  /** To play once. */
  sounds: string[];
  menu: MenuItem[];
  question: { label: string } | null;
  portraits: { name: string; image: string; health: Readout | null }[];
  /** In an encounter, in place of the portraits. */
  sides: { heading: string; fighters: Fighter[] }[];
  targetWords: string;
  stats: Readout[];
  slots: Readout[];
  load: Readout | null;
  carried: { name: string; command: string; inUse: boolean }[];
  locationName: string;
  /** "Day 2, dusk"; empty in a game with no clock. */
  time: string;
  groups: { heading: string; readouts: Readout[] }[];
  music: string;
  closing: string;
  verdict: string;
  notices: string[];
  /** Why the game is not being saved; empty if it is. */
  warning: string;
}

interface PageLink {
  id: string;
  title: string;
  hasNews: boolean;
}

interface PageLinks {
  bar: PageLink[];
  /** For the title page and the menu. */
  trophies: PageLink[];
}

interface GamePage {
  title: string;
  sections: { paragraphs: Paragraph[]; stats: Readout[] }[];
}

interface FoundMap {
  width: number;
  height: number;
  cardWidth: number;
  cardHeight: number;
  locations: { name: string; description: string; isHere: boolean; x: number; y: number; exits: number[] }[];
}

interface ActionState {
  isVisible: boolean;
  isEnabled: boolean;
  confirmation: { question: string; agreement: string } | null;
}

interface Saves {
  /** The newest first. A time is in milliseconds since 1970, or 0 if it is not known. */
  named: { name: string; time: number }[];
  suggestedName: string;
  longestName: number;
}

/** By verb. Most are methods of the controller, which player/controller/controller.h explains. */
interface Answers {
  /** Takes a project. */
  open: GameInfo;
  /** Takes tags, parted by spaces, and goes on in the first that the game has. */
  preferLanguages: GameInfo;
  /** The story and the screen afresh. */
  view: View;
  /** Takes a command. */
  perform: View;
  /** Takes the name of an action. */
  act: View;
  actions: Record<string, ActionState>;
  saves: Saves;
  /** These five take the name of a save. */
  hasNamedSave: boolean;
  saveAs: Saves;
  deleteNamedSave: Saves;
  loadNamedSave: View;
  exportNamedSave: string;
  /** Takes a save, and the name of its file. */
  importSave: View;
  exportSave: string;
  /** Gives the warning, as a View has it. */
  autosave: string;
  transcript: string;
  map: FoundMap;
  pages: PageLinks;
  /** Takes the id of a page. */
  page: GamePage;
  /** Each joins two texts as the language does: "Load: The Quay", and "Journal (Something new)". */
  labelled: string;
  remarked: string;
  /** Takes a walkthrough. */
  walk: { screens: string[]; save: string; failure: string };
}

type Ask = <Verb extends keyof Answers>(verb: Verb, text?: string | Uint8Array, second?: string) => Answers[Verb];

/** What the engine asks of the page. player/web/engine/browser_storage.h explains it. */
interface Host {
  getItem(key: string): string | null;
  setItem(key: string, value: string): boolean;
  removeItem(key: string): boolean;
  keysUnder(prefix: string): string[];
  now(): number;
}

type EngineFactory = (options: { wasmBinary: Uint8Array }) => Promise<{
  Engine: new (host: Host) => { answer(verb: string, text: Uint8Array, second: string): string };
}>;

declare const createEngine: EngineFactory;
