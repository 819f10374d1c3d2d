/** What the engine's JSON holds. */

/** Values by option key. A switch that is on is `["true"]`. */
export type Options = Record<string, string[]>;

export interface Order {
  command: string;
  options: Options;
}

export interface Failure {
  kind: "usage" | "input" | "search" | "output" | "internal";
  problem: string;
  wayOut: string | null;
  /** The key of the option at fault. */
  option: string | null;
  file: string | null;
  line: number | null;
}

export interface Description {
  commands: Command[];
  games: Game[];
  languages: Language[];
  /** The locale's usual paper. */
  paper: string;
  licenses: string;
}

export interface Language {
  /** What the option `lang` takes. */
  code: string;
  /** Its own name for itself. */
  name: string;
  /** The names that its pages print, by the ids of the games and their variants. */
  games: Record<string, { name: string; variants: Record<string, string> }>;
}

export interface Command {
  name: string;
  about: string;
  options: Option[];
}

export interface Option {
  key: string;
  positional: boolean;
  required: boolean;
  repeats: boolean;
  group: string | null;
  kind: "switch" | "choice" | "number" | "text" | "file" | "folder";
  help: string;
  valueName: string | null;
  default: string | null;
  /** The default in words, where it depends on other options. */
  usual: string | null;
  /** For text, these are only suggestions. */
  choices: { value: string; help: string | null }[];
  conflicts: string[];
}

export interface Game {
  id: string;
  name: string;
  aliases: string[];
  family: string;
  players: number[];
  minutes: [number, number];
  horizon: string;
  variants: { id: string; about: string }[];
  sizes: { from: string; to: string } | null;
  puzzles: string | null;
}

/** The documents that may come with the main one. Each ends its file's name. */
// prettier-ignore
export const PARTS = [
  "hints", "key", "teacher", "cover", "overview", "slides",
  "board", "pieces", "manual", "cards", "box",
] as const;
export type Part = "main" | (typeof PARTS)[number];

export interface Preview {
  name: string;
  /** Only the sheets, hints and keys of a term have a week. */
  documents: { week: number | null; part: Part; title: string; pages: number }[];
  /** Printing advice. */
  notes: string[];
  /** On how the inputs were read. */
  remarks: string[];
  /** `formerNumber` is what `--pick` knows a puzzle by, if it can be picked. */
  puzzles: { number: number; formerNumber: number | null; game: string; level: string }[];
}

export interface Page {
  svg: string;
  text: string;
  cards: Card[];
}

/** Where a puzzle is, in shares of its page's width and height. */
export interface Card {
  number: number;
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Progress {
  stage: "finding" | "proving" | "writing";
  done: number;
  total: number;
}

export interface NamedFile {
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

export interface Pupil {
  name: string;
  level: string | null;
  largePrint?: boolean;
  /** The code of the language on their own sheet. */
  language?: string | null;
}

export interface ClassRead {
  pupils: Pupil[];
  note: string;
}

export interface Play {
  svg: string;
  width: number;
  height: number;
  task: string;
  rules: string[];
  /** Where to look, and then the idea. */
  hints: string[];
  squares: Square[];
  moves: Move[];
  history: { words: string; own: boolean }[];
  state: "playing" | "solved" | "failed";
  message: string;
}

export interface Square {
  name: string;
  label: string;
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Move {
  move: string;
  words: string;
  /** The squares to click, in order. */
  clicks: string[];
}

export interface AnswerStep {
  svg: string;
  words: string;
}
