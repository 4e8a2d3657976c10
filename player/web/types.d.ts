// What player/web/engine answers, and what Emscripten's glue provides.

interface Book {
  title: string;
  author: string;
  cover: string;
  key: string;
  isRightToLeft: boolean;
  isDark: boolean;
  colours: Record<string, string>;
  starkColours: Record<string, string>;
  families: string[];
  fontFile: string;
  hasMap: boolean;
  hasUndo: boolean;
  words: Record<string, string>;
}

interface Run {
  text: string;
  emphasis: boolean;
  strong: boolean;
  speaker: boolean;
  command: string;
}

interface Exchange {
  chosen: string;
  paragraphs: { role: string; runs: Run[]; picture: string }[];
  cues: { isSound: boolean; path: string }[];
}

interface Gauge {
  name: string;
  text: string;
  share: number | null;
}

interface MenuItem {
  kind: "move" | "locked" | "thing" | "inventory" | "back";
  label: string;
  command: string;
  reason: string;
}

interface View {
  mode: "explore" | "overloaded" | "dialogue" | "combat" | "question" | "ended";
  /** After "perform", what the command added, if anything. After any other verb, the recent story. */
  story: Exchange[];
  menu: MenuItem[];
  question: { label: string } | null;
  figures: { name: string; image: string; health: Gauge | null }[];
  stats: Gauge[];
  slots: Gauge[];
  load: Gauge | null;
  carried: { name: string; command: string; inUse: boolean }[];
  place: string;
  music: string;
  closing: string;
  verdict: string;
  canUndo: boolean;
  canRedo: boolean;
  notices: string[];
}

interface FoundMap {
  width: number;
  height: number;
  placeWidth: number;
  placeHeight: number;
  places: { name: string; description: string; isHere: boolean; x: number; y: number; ways: number[] }[];
}

type PlayVerb = "start" | "perform" | "undo" | "redo" | "load";

/** By verb. "open" takes a project, "start" a seed, "perform" a command, "load" a save and "walk" a walkthrough. */
interface Answers extends Record<PlayVerb, View> {
  open: Book;
  save: string;
  transcript: string;
  map: FoundMap;
  walk: { screens: string[]; save: string; failure: string };
}

type Ask = <Verb extends keyof Answers>(verb: Verb, text?: string | Uint8Array) => Answers[Verb];

type EngineFactory = (options: { wasmBinary: Uint8Array }) => Promise<{
  HEAPU8: Uint8Array;
  _malloc(size: number): number;
  _free(address: number): void;
  _wendRequest(verb: number, text: number, size: number): number;
}>;

declare const createEngine: EngineFactory;
