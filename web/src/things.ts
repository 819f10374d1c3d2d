/** What the studio offers, and which of each command's options it puts where. */
import type { Options } from "./core/contract.ts";

export type ThingId =
  | "puzzles"
  | "class"
  | "term"
  | "lesson"
  | "stations"
  | "tournament"
  | "certificates"
  | "board"
  | "rules"
  | "cards"
  | "manual"
  | "set"
  | "book"
  | "diagram"
  | "import"
  | "pack";

export interface Thing {
  id: ThingId;
  command: string;
  /** The choices that it opens with. */
  start: Options;
  /** The options beside the preview, in order. The rest are under "More options". */
  upFront: string[];
  /** Options that this thing leaves to another with the same command. */
  without?: string[];
  /** Options that go back to their `start` when they are cleared. */
  needs?: string[];
  /** It takes one game, though its command can take several. */
  isOneGame?: boolean;
  /** Options of which choosing one drops the others. */
  oneOf?: string[];
  /** What a new seed gives. A thing with new puzzles always has a seed. */
  reseed?: "puzzles" | "draw";
  /** The option without which no puzzle is left over to replace another. */
  replacesWith?: string;
  /** Its pages are bound, so the first stands alone. */
  isBound?: boolean;
  /** The first screen's picture: options beyond `start`, and [document, page] from the front. */
  picture?: { options?: Options; pages: [number, number][] };
}

const PAGE = ["theme", "paper", "lang", "large-print"];
const seed = ["maple-otter"];

// prettier-ignore
export const THINGS: Thing[] = [
  {
    id: "puzzles",
    command: "puzzles",
    start: { game: ["ricochet-roombas"], count: ["12"] },
    upFront: ["game", "ask", "level", "count", "hints", "slides", ...PAGE],
    without: ["book"],
    reseed: "puzzles",
    picture: { options: { seed }, pages: [[0, 1], [1, 0]] },
  },
  {
    id: "class",
    command: "handout class",
    start: { game: ["ricochet-roombas"], pupils: ["24"] },
    upFront: ["game", "roster", "pupils", "ask", "level", "per-pupil", "two-up", ...PAGE],
    without: ["weeks", "continue", "from-week"],
    needs: ["pupils"],
    isOneGame: true,
    reseed: "puzzles",
    picture: { options: { game: ["chomp"], seed }, pages: [[0, 0], [0, 1], [0, 2]] },
  },
  {
    id: "term",
    command: "handout class",
    start: { game: ["ricochet-roombas", "chomp", "nim"], pupils: ["12"], weeks: ["6"] },
    upFront: ["game", "roster", "pupils", "weeks", "level", "shared", "two-up", "continue", "from-week", ...PAGE],
    needs: ["pupils", "weeks"],
    reseed: "puzzles",
    picture: { options: { weeks: ["3"], seed }, pages: [[6, 0], [0, 0], [2, 0]] },
  },
  {
    id: "lesson",
    command: "handout lesson",
    start: { game: ["chomp"] },
    upFront: ["game", "age", "slides", ...PAGE],
    picture: { options: { game: ["nim"], age: ["younger"] }, pages: [[0, 0], [1, 0]] },
  },
  {
    id: "stations",
    command: "handout stations",
    start: { game: ["vault", "connect-four", "boxes", "nim"], pupils: ["24"] },
    upFront: ["game", "roster", "pupils", ...PAGE],
    picture: { pages: [[0, 0], [0, 1]] },
  },
  {
    id: "tournament",
    command: "handout tournament",
    start: { game: ["connect-four"], pupils: ["16"], knockout: ["true"] },
    upFront: ["game", "roster", "pupils", "knockout", ...PAGE],
    needs: ["pupils"],
    reseed: "draw",
    picture: { pages: [[0, 0], [0, 1]] },
  },
  {
    id: "certificates",
    command: "handout certificates",
    start: { pupils: ["1"] },
    upFront: ["roster", "name", "pupils", "places", "title", "for", "date", "two-up", "theme", "paper", "lang"],
    needs: ["pupils"],
    picture: { pages: [[0, 0]] },
  },
  {
    id: "board",
    command: "board",
    start: { game: ["nine-mens-morris"] },
    upFront: ["game", "size", "pieces", "piece-shape", "setup", "disc", "theme", "paper", "lang"],
    picture: { options: { game: ["pachisi"] }, pages: [[0, 0]] },
  },
  {
    id: "rules",
    command: "handout rules",
    start: { game: ["vault"] },
    upFront: ["game", "variant", "slides", ...PAGE],
    picture: { pages: [[0, 0]] },
  },
  {
    id: "cards",
    command: "handout cards",
    start: { game: ["arcade"] },
    upFront: ["game", ...PAGE],
    picture: { pages: [[0, 0], [0, 1]] },
  },
  {
    id: "manual",
    command: "manual",
    start: { book: ["arcade"] },
    upFront: ["book", "games", "dedication", "short", "booklet", "flip", ...PAGE],
    oneOf: ["book", "games"],
    isBound: true,
    picture: { options: { paper: ["a5"] }, pages: [[0, 0], [0, 11]] },
  },
  {
    id: "set",
    command: "set",
    start: { game: ["arcade"] },
    upFront: ["game", "dedication", "no-pieces", "piece-shape", "disc", "theme", "paper", "lang"],
    reseed: "puzzles",
    picture: { options: { game: ["ricochet-roombas"] }, pages: [[1, 2], [4, 2]] },
  },
  {
    id: "book",
    command: "puzzles",
    start: { game: ["ricochet-roombas", "chomp", "nim"], count: ["60"], book: ["6x9"], cover: ["true"] },
    upFront: ["game", "title", "subtitle", "author", "count", "book", "cover", "accent", "level", "hints", "theme", "lang"],
    without: ["paper", "duplex"],
    needs: ["book"],
    reseed: "puzzles",
    isBound: true,
    picture: { options: { seed }, pages: [[0, 0], [0, 6]] },
  },
  {
    id: "diagram",
    command: "diagram",
    start: { game: ["chess"], play: ["e4 e5"], arrows: ["Nf3"] },
    upFront: ["game", "play", "arrows", "position", "flip", "bare", "theme"],
    picture: { options: { bare: ["true"] }, pages: [[0, 0]] },
  },
  {
    id: "import",
    command: "import",
    start: { game: ["chess"] },
    upFront: ["game", "file", "title", "count", "trust-key", "order", "hints", ...PAGE],
    replacesWith: "count",
    picture: { options: { file: ["problems.pgn"] }, pages: [[0, 0], [1, 0]] },
  },
  {
    id: "pack",
    command: "print",
    start: {},
    upFront: ["pack", "order", "pupil", "week", "hints", ...PAGE],
  },
];

/** Options whose fields are in a dialog of their own. */
export const IN_CLASS_DIALOG = [
  "name-column",
  "level-column",
  "language-column",
  "roster-sheet",
  "roster-encoding",
];
export const IN_DOWNLOAD_DIALOG = ["output", "page", "dpi"];

/** Options that mean something only for the game that they were chosen for. */
export const OF_THE_GAME = ["variant", "size", "players", "position", "play", "arrows", "window"];

/** Options that name puzzles by their numbers, and those that change what the numbers mean. */
export const CHOOSING = ["pick", "drop", "replace"];
// prettier-ignore
export const OF_THE_PUZZLES = [
  "game", "variant", "size", "ask", "level", "count", "moves", "seed", "any-solutions", "exclude",
  "file", "tag", "rating", "trust-key", "pack",
];

/** Options whose fields wait until another is set, in the commands that have that other. */
export const SHOWN_WITH: Record<string, string> = {
  sheet: "booklet",
  flip: "booklet",
  signature: "booklet",
  spine: "cover",
  blurb: "cover",
  "from-week": "continue",
};

/** Options that take Markdown files, whose pictures are chosen with them or after them. */
export const WITH_PICTURES = ["front", "back"];

/** Options that hold pupils' names. Like files, they stay out of the address. */
export const PERSONAL = ["pupil", "name"];

/** Why a command, or an `--option`, has no place in the studio. */
export const LEFT_OUT: Record<string, string> = {
  "--roster-verbatim": "It is always on: the user has checked the names before they are used.",
  "--compact-key": "It is the same as --key-style list.",
  "--out": "A page cannot write into a folder. The files come singly or as a zip.",
  "--threads": "A page opened from a file runs on one thread.",
  "--quiet": "It is for a terminal.",
  build: "The studio makes one thing at a time, and saves job files for this command.",
  kit: "It is a sampler, which the first screen already is.",
  games: "The game chooser lists the games.",
  moves: "It prints text for programs, and no page. Try it shows a puzzle's moves.",
  solve: "It answers positions typed in notation, for programs and puzzle setters.",
  verify: "Opening a saved pack proves it again.",
  templates: "It writes a folder to edit in a text editor. The studio reads such a folder.",
  completions: "It is for a shell.",
  licenses: "The first screen's foot shows them.",
};
