/**
 * Every word that the studio itself shows, in English. `languages/` holds the translations.
 * A `{name}` is filled in by `say`, and a text with a `{count}` may have plural forms.
 */
import type { Progress } from "./core/contract.ts";
import { messages } from "./messages.ts";
import type { ThingId } from "./things.ts";

export interface OptionWords {
  label: string;
  help?: string;
  /** Shown in an empty field, or as the choice of choosing nothing. */
  unset?: string;
  choices?: Record<string, string>;
  /** What to type, where the choices are only suggestions. */
  other?: string;
}

/** `main` names the thing's first document, beside its hints and answers. */
// prettier-ignore
const things: Record<ThingId, { name: string; about: string; main: string }> = {
  puzzles: { name: "Puzzles", about: "Fresh every time, with the answers", main: "Puzzles" },
  class: { name: "A class set", about: "Different puzzles for every pupil", main: "Pupils’ sheets" },
  term: { name: "A term", about: "Week by week, no puzzle twice", main: "Pupils’ sheets" },
  lesson: { name: "A lesson", about: "An investigation, with your notes", main: "Pupils’ sheets" },
  stations: { name: "Game stations", about: "Table cards, and who plays where", main: "Plan and cards" },
  tournament: { name: "A tournament", about: "The draw, tables and result slips", main: "Tournament" },
  certificates: { name: "Certificates", about: "For a whole class, or the winners", main: "Certificates" },
  board: { name: "A board", about: "At true size, with pieces to cut out", main: "Board" },
  rules: { name: "A rule sheet", about: "How to play one game, in pictures", main: "Rules" },
  cards: { name: "Reference cards", about: "A game’s rules, to keep by the board", main: "Cards" },
  set: { name: "A gift set", about: "Board, pieces, rules and a box", main: "Start here" },
  manual: { name: "A rule book", about: "Many games, to fold and staple", main: "Rule book" },
  book: { name: "A puzzle book", about: "Ready for print on demand", main: "Book" },
  diagram: { name: "A diagram", about: "Any position, for slides and sheets", main: "Diagram" },
  import: { name: "Your own puzzles", about: "Import FEN, PGN, PDN or Lichess files", main: "Puzzles" },
  pack: { name: "A saved pack", about: "Print again, or merge several", main: "Sheets" },
};

const levels = {
  beginner: "Beginner",
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  expert: "Expert",
};

const papers = {
  a3: "A3",
  a4: "A4",
  a5: "A5",
  letter: "Letter",
  "half-letter": "Half Letter",
  legal: "Legal",
  tabloid: "Tabloid",
};

const otherPaper = "Such as 6x9in or 200x250mm";

const trim: OptionWords = {
  label: "Book size",
  help: "In inches.",
  unset: "Not a book",
  other: "From 4x6 to 8.5x11.69",
};

const options: Record<string, OptionWords> = {
  game: { label: "Game" },
  games: { label: "Games" },
  variant: { label: "Changes to the rules" },
  size: { label: "Board size", unset: "The usual size" },
  players: { label: "Players", unset: "Fewest" },

  level: { label: "Level", help: "Choose none for a mix of all five.", choices: levels },
  count: { label: "Number of puzzles" },
  moves: { label: "Moves in each answer", help: "Such as 7, or 5..9 for a range.", unset: "Any" },
  seed: { label: "Seed", help: "Any words. The same seed and choices give the same puzzles." },
  ask: {
    label: "Question",
    choices: { move: "Find the move", "first-or-second": "First or second?" },
  },
  exclude: {
    label: "Leave out earlier puzzles",
    help: "Add saved packs, and none of their puzzles comes again.",
  },
  "any-solutions": { label: "Allow more than one right answer" },
  "per-page": { label: "Puzzles on a page" },
  key: {
    label: "Answers",
    choices: { separate: "In a file of their own", back: "After the puzzles", none: "Left out" },
  },
  "key-style": {
    label: "Size of the answers",
    choices: { full: "Every step", small: "One small picture", list: "The moves alone" },
  },
  hints: { label: "Add hints" },
  slides: { label: "Add slides", help: "For a screen, with the answers move by move." },
  "hide-moves": { label: "Hide the number of moves" },
  duplex: { label: "Printing on both sides", help: "Answers are never on the back of a puzzle." },
  book: trim,
  trim: { ...trim, label: "Size for print on demand" },
  stock: {
    label: "The book’s paper",
    choices: { white: "White", cream: "Cream", color: "White, in colour" },
  },
  cover: { label: "Make the cover", help: "Back, spine and front, as a second file." },
  spine: {
    label: "Width of the spine",
    help: "Only if your printer gives its own, such as 0.42in.",
    unset: "Automatic",
  },
  blurb: { label: "Words for the back", unset: "The usual words" },
  subtitle: { label: "Subtitle", unset: "The usual subtitle" },
  copyright: { label: "Copyright", help: "The year and the owner.", unset: "The author" },
  isbn: { label: "ISBN" },
  front: { label: "Your pages at the front", help: "A foreword, say, as a Markdown (.md) file." },
  back: { label: "Your pages at the back", help: "About the author, say, as a Markdown file." },
  author: { label: "Author" },
  file: {
    label: "Your positions",
    help: "One on each line, or a PGN, EPD, PDN or Lichess CSV file. Each is solved and proved.",
  },
  tag: {
    label: "Only these themes",
    help: "Lichess’s names, such as mateIn2,endgame.",
    unset: "Any",
  },
  rating: { label: "Only these ratings", help: "Such as 1200..1600.", unset: "Any" },
  "trust-key": {
    label: "Trust the file’s answers",
    help: "For tactics, which cannot be proved. They are printed as the source’s.",
  },
  pick: {
    label: "Keep only these",
    help: "Numbers before any edits, such as 1-10,14.",
    unset: "All",
  },
  drop: { label: "Drop these", unset: "None" },
  replace: { label: "Replace these", unset: "None" },
  order: {
    label: "Order",
    choices: { given: "As they come", level: "Easy to hard", game: "Game by game", mixed: "Mixed" },
  },
  pack: {
    label: "Saved pack",
    help: "The .json file that came with your puzzles or class set. Add several to merge them.",
  },
  pupil: {
    label: "Only these pupils",
    help: "For a class set: a name or sheet number on each line.",
  },

  week: { label: "Only this week", help: "For a term.", unset: "All" },

  roster: { label: "Class list" },
  pupils: { label: "Number of pupils", help: "Without a list, pupils write in their own names." },
  "per-pupil": { label: "Puzzles for each pupil" },
  spares: { label: "Spare sheets", help: "With no name, for visitors and second tries." },
  shared: {
    label: "One sheet for each level",
    help: "A table can talk about it, and the answers fit one page.",
  },
  "two-up": { label: "Two on each sheet of paper", help: "They are in order after one cut." },
  weeks: { label: "Weeks" },
  continue: {
    label: "Continue a term",
    help: "Has the class changed? Choose the term’s .json file, and still nothing is repeated.",
  },
  "from-week": { label: "From week", help: "The earlier weeks stay as they were." },
  name: { label: "Or just these names", help: "One on each line." },
  places: { label: "First, second, third…", help: "In the order of the names." },
  for: { label: "Awarded for", unset: "clear thinking and fair play" },
  date: { label: "Date", unset: "A line to write it on" },
  "name-column": {
    label: "Column of names",
    help: "A heading or a letter. For two columns, C,B.",
    unset: "Automatic",
  },
  "language-column": {
    label: "Column of languages",
    help: "A heading or a letter, or none.",
    unset: "Automatic",
  },
  "level-column": {
    label: "Column of levels",
    help: "A heading or a letter, or none.",
    unset: "Automatic",
  },
  "roster-sheet": { label: "Sheet of the workbook", unset: "The first with names" },
  "roster-encoding": {
    label: "Text encoding",
    help: "Only if accents come out wrong.",
    other: "Such as shift_jis",
    choices: {
      "windows-1252": "Western European",
      "windows-1250": "Central European",
      "windows-1251": "Cyrillic",
      "windows-1253": "Greek",
      "windows-1254": "Turkish",
      "windows-1257": "Baltic",
      macintosh: "Older Mac",
    },
    unset: "Automatic",
  },
  age: {
    label: "Age",
    choices: { early: "About 5 to 7", younger: "About 7 to 9", older: "About 10 to 14" },
  },
  knockout: { label: "Knockout", help: "Otherwise, all play all in groups." },
  "group-size": { label: "Most players in a group", unset: "Automatic" },
  "no-slips": { label: "Leave out the result slips" },

  square: { label: "Size of a square", help: "Such as 38mm or 1.5in.", unset: "To fit one sheet" },
  disc: {
    label: "Width of your own pieces",
    help: "Such as 32mm for toy checkers. A large board comes as sheets to glue together.",
    unset: "Any: fit one sheet",
  },
  setup: { label: "Mark where the pieces start" },
  pieces: { label: "Add pieces to cut out" },
  "piece-shape": {
    label: "Shape of the pieces",
    help: "Squares are the quickest to cut out.",
    unset: "Usual",
    choices: { round: "Round", square: "Square", standing: "Standing" },
  },
  sets: { label: "Sets of pieces", help: "One for each pair of players.", unset: "1" },
  "no-pieces": { label: "I have a real set", help: "Prints only the pieces that it lacks." },
  "one-piece": { label: "One large page, for a print shop" },
  "no-coordinates": { label: "Leave out the letters and numbers" },

  position: {
    label: "Position",
    help: "In the game’s notation, as printed under each puzzle.",
    unset: "The start",
  },
  play: {
    label: "Moves to play first",
    help: "With spaces between them. Chess pieces are K, Q, R, B and N.",
  },
  arrows: { label: "Moves to draw as arrows" },
  window: { label: "Part of the board", help: "Two corners, such as a1:e5.", unset: "All of it" },
  bare: { label: "The picture alone, with no page" },

  dedication: { label: "Dedication", help: "Printed on the cover." },
  short: { label: "Short manual", help: "Only the rules, with a spread for each game." },
  booklet: { label: "Fold into a booklet" },
  signature: {
    label: "Sheets folded together",
    help: "For a book too thick to staple. Try 4, and sew or glue the folds.",
  },
  sheet: {
    label: "Booklet paper",
    help: "Each page is half of it.",
    choices: papers,
    other: otherPaper,
  },
  flip: {
    label: "How your printer turns the paper",
    choices: { short: "On the short edge", long: "On the long edge", manual: "I turn it by hand" },
  },

  theme: { label: "Ink", choices: { color: "Colour", mono: "Photocopier", "low-ink": "Low ink" } },
  lang: { label: "Language", other: "A code from your templates, such as it" },
  paper: { label: "Paper", choices: papers, other: otherPaper },
  margin: { label: "Margin", help: "Such as 13mm or 0.5in.", unset: "Automatic" },
  "large-print": { label: "Large print" },
  title: { label: "Title", unset: "The usual title" },
  accent: { label: "Your colour", help: "For headings, arrows and panels.", unset: "#c23a17" },
  logo: { label: "Logo", help: "A PNG, JPEG or SVG picture, printed beside the title." },
  "heading-font": { label: "Font for headings", help: "A .ttf or .otf file." },
  "body-font": {
    label: "Font for text",
    help: "A .ttf or .otf file, with its bold and italic files if you have them.",
  },
  "fallback-font": {
    label: "Extra fonts",
    help: "For names in Chinese, Hindi and other scripts: a .ttf or .otf file.",
  },
  templates: { label: "Your own wording", help: "A folder of Boardpress templates." },

  output: { label: "Format" },
  page: { label: "Only this page", unset: "All pages" },
  dpi: { label: "Dots to the inch" },
};

const forClass: Record<string, OptionWords> = {
  level: { label: "Level", help: "A class list can give each pupil their own.", choices: levels },
  "key-style": {
    label: "After the marking sheet",
    choices: { full: "Full solutions", small: "Small pictures", list: "Nothing" },
  },
  duplex: { label: "Printing on both sides", help: "No two pupils share a sheet." },
  hints: { label: "Add hints", help: "On cards to cut up." },
};

/** Where an option means something else for one thing. */
const optionsFor: Partial<Record<ThingId, Record<string, OptionWords>>> = {
  class: forClass,
  term: {
    ...forClass,
    game: { label: "Games", help: "They take turns, week by week." },
    level: {
      label: "Starting level",
      help: "Puzzles climb towards the next. A class list can give each pupil their own.",
      choices: levels,
    },
    "per-pupil": { label: "Puzzles on each sheet" },
  },
  stations: {
    game: { label: "Games", help: "One for each table, up to 12." },
  },
  certificates: {
    pupils: { label: "Number of certificates", help: "With a line for each name." },
    title: { label: "Title", unset: "Certificate" },
  },
  tournament: {
    seed: {
      label: "Seed",
      help: "Any words. The same seed gives the same draw.",
      unset: "No shuffle",
    },
  },
  board: {
    "per-page": { label: "Boards on a page", help: "For playing with a pencil.", unset: "1" },
  },
  manual: {
    book: {
      label: "Book",
      unset: "Just the games chosen",
      choices: {
        arcade: "The Checkers Arcade",
        classics: "Strategy Games",
        all: "Both in one volume",
      },
    },
    games: { label: "Games", unset: "All the book’s games" },
  },
  cards: { game: { label: "Games" } },
  set: {
    game: { label: "Games" },
    dedication: { label: "Dedication", help: "Printed on the board, manual, lid and tag." },
    disc: { label: "Width of the pieces", help: "The board is sized to suit.", unset: "Automatic" },
  },
  diagram: { flip: { label: "Turn the board round" } },
  import: { count: { label: "Number of puzzles", unset: "All" } },
  book: {
    game: { label: "Games" },
    dedication: { label: "Dedication", help: "It has a page to itself." },
  },
};

export const english = {
  /** Its own name for itself, and the tag that chooses its plurals, lists and numbers. */
  language: { name: "English", tag: "en-GB", label: "Language of the studio", semicolon: "; " },
  messages,
  name: "Boardpress",
  things,
  options,
  optionsFor,
  levels: levels as Record<string, string>,
  title: "{thing} · Boardpress",
  close: "Close",
  cancel: "Cancel",
  retry: "Try again",

  home: {
    kicker: "Board games and puzzles, ready to print.",
    question: "What do you want to make?",
    promise: "Every answer is proved, and nothing you type leaves this computer.",
    foot: "Free and open source. Save this page, and it works with no network.",
    /** Shown in every language but this one. */
    translated: "Translated by a language model, and not checked by native speakers.",
    inEnglish: "In English",
    licences: "Licences",
    link: "Boardpress: make something else",
  },

  fields: {
    region: "Choices",
    more: "More options",
    changed: { other: "{count} set" },
    /** By the engine's headings. */
    groups: {
      Board: "Board",
      Book: "Book",
      Choosing: "Choosing",
      Game: "Game",
      Lesson: "Lesson",
      Page: "Page",
      Pupils: "Pupils",
      Set: "Set",
      "Sheets and key": "Sheets and answers",
      Term: "Term",
      Tournament: "Tournament",
    } as Record<string, string>,
    automatic: "Automatic",
    other: "Something else…",
    typed: "{label}: something else",
    sizes: "Columns by rows, from {from} to {to}.",
    pickColor: "Pick a colour",
    fewer: "{label}: one fewer",
    oneMore: "{label}: one more",
    choose: {
      file: "Choose or drop a file",
      files: "Add or drop files",
      folder: "Choose a folder",
    },
    remove: "Remove {name}",
    paste: "Paste positions here",
    reseed: { puzzles: "New puzzles", draw: "Shuffle the draw" },
  },

  games: {
    change: "Change",
    choose: "Choose a game",
    chooseSeveral: "Choose games",
    several: "Mix several games",
    search: "Search",
    players: "Players",
    time: "Time",
    any: "Any",
    upTo: "Up to {minutes} min",
    noMatch: "No game matches. Try fewer words.",
    useAll: "Use all the book’s games",
    use: { one: "Use {count} game", other: "Use {count} games" },
    pickOne: "Choose at least one",
    count: { one: "{count} game", other: "{count} games" },
    seats: { one: "{count} player", other: "{count} players" },
    someSeats: "{counts} players",
    minutes: "{minutes} min",
  },

  class: {
    add: "Add your class list",
    pupils: { one: "{count} pupil", other: "{count} pupils" },
    edit: "Edit",
    forget: "Forget this class",
    title: "Your class",
    privacy: "Names never leave this computer.",
    paste: "Paste the names",
    pasteHelp: "One on each line, or cells copied from a spreadsheet.",
    pastedFile: "Your list",
    drop: "Or drop a file here: text, CSV or Excel",
    reading: "Wrong names?",
    check: "Check the names",
    nobody: "The names will appear here, for you to check.",
    name: "Name of pupil {number}",
    level: "Level of pupil {number}",
    remove: "Remove pupil {number}",
    largePrint: "Large print for pupil {number}",
    largePrintSign: "Aa",
    largePrintHelp: "Tick Aa for a pupil who needs large print.",
    language: "Language of pupil {number}",
    classLanguage: "Class language",
    ownLanguages: "Some pupils read another language",
    classLevel: "Class level",
    addPupil: "Add a pupil",
    remember: "Remember this class on this computer",
    useEmpty: "Use this class",
    use: { one: "Use {count} pupil", other: "Use {count} pupils" },
  },

  preview: {
    region: "Preview",
    documents: "Documents",
    parts: {
      hints: "Hints",
      key: "Answers",
      teacher: "Teacher’s notes",
      cover: "Cover",
      overview: "Overview",
      slides: "Slides",
      board: "Board",
      pieces: "Pieces",
      manual: "Manual",
      cards: "Cards",
      box: "Box",
    },
    week: "Week",
    inWeek: "Week {week}",
    page: "Page",
    of: "of {pages}",
    previous: "Previous page",
    next: "Next page",
    zoomIn: "Zoom in",
    zoomOut: "Zoom out",
    fit: "Fit",
    picture: "{title}, page {page}",
    ready: { one: "Ready: {count} page.", other: "Ready: {count} pages." },
    remarks: "Notes",
    waiting: "Add a file, and its pages appear here.",
    fix: "Check “{label}” to see the new pages.",
    show: "Show me",
  },

  choosing: {
    start: "Edit puzzles",
    done: "Done",
    undo: "Undo all edits",
    earlier: "Move puzzle {number} earlier",
    later: "Move puzzle {number} later",
    place: "Place of puzzle {number}",
    replace: "Replace puzzle {number}",
    drop: "Drop puzzle {number}",
  },

  work: {
    starting: "Starting…",
    busy: "Working…",
    stages: {
      finding: "Finding puzzles…",
      proving: "Proving the answers…",
      writing: "Drawing the pages…",
    } satisfies Record<Progress["stage"], string>,
    cancelled: "Cancelled. Change a choice, or try again.",
  },

  output: {
    download: "Download PDF",
    formats: "All files",
    print: "Print",
    tryIt: "Try it",
    files: "Your files",
    format: "Format",
    formatHelp: {
      pdf: "For printing.",
      svg: "A drawing for each page, to edit or to cut.",
      png: "A picture for each page, for slides.",
    },
    pack: "Saved pack, to print these again",
    save: "Download",
    saved: "Downloaded",
    saveAll: "Download all as a zip",
    advice: "Before you print",
    printHow: "Use the printer button above the pages, and choose 100% or Actual size.",
    noViewer: "This browser cannot show a PDF here. Download it, and print it from there.",
    pdf: "{name}, ready to print",
  },

  command: {
    title: "Command line",
    about: "This command makes the same files.",
    needs: "Keep the files that it names in the same folder.",
    none: "A choice above needs correcting first.",
    copy: "Copy",
    copied: "Copied",
    job: "Save a job file",
    classFile: "Save the class list",
  },

  play: {
    title: "Try it",
    back: "Back to the pages",
    puzzle: "Puzzle",
    numbered: "Puzzle {number}",
    previous: "Previous puzzle",
    next: "Next puzzle",
    board: "Board. Arrow keys move between squares, and Enter chooses one.",
    start: "Click a marked square to move.",
    then: "Now click a marked square.",
    which: "Which move?",
    list: "Choose a move from a list",
    playable: "{square}, marked",
    undo: "Undo",
    restart: "Start again",
    hint: "Hint",
    anotherHint: "Another hint",
    hideHints: "Hide the hints",
    answer: "Show the answer",
    hideAnswer: "Back to my game",
    stepBack: "Step back",
    stepOn: "Next move",
    firstStep: "The start",
    step: "Move {number} of {total}",
    moves: "Moves so far",
    reply: "Reply:",
    rules: "The rules",
    fullScreen: "Full screen",
    none: "There are no puzzles here to try.",
  },

  failures: {
    untranslated: "This document is not available in {language}.",
    useEnglish: "Make it in English",
    quoted: "“{text}”",
  },
} as const;
