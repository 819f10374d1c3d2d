import type { Engine } from "../../engine/pkg/engine.js";
import type * as core from "./contract.ts";

/**
 * The engine's calls, with types in place of JSON. Each names the order that it is about, so it
 * gives the same answer from an engine that has just been restarted.
 */
export class Calls {
  readonly #engine: Engine;
  #opened: { order: string; preview: core.Preview } | null = null;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  changeFiles(removed: string[], added: core.NamedFile[]): void {
    for (const name of removed) this.#engine.removeFile(name);
    for (const { name, bytes } of added) this.#engine.putFile(name, bytes);
    if (removed.length + added.length > 0) this.#opened = null;
  }

  describe(): core.Description {
    return JSON.parse(this.#engine.describe()) as core.Description;
  }

  newSeed(): string {
    return this.#engine.newSeed();
  }

  open(order: core.Order): core.Preview {
    const json = JSON.stringify(order);
    if (this.#opened?.order !== json) {
      this.#opened = null;
      this.#opened = { order: json, preview: JSON.parse(this.#engine.open(json)) as core.Preview };
    }
    return this.#opened.preview;
  }

  page(order: core.Order, document: number, page: number, withCards = false): core.Page {
    this.open(order);
    return {
      svg: this.#engine.page(document, page),
      text: this.#engine.pageText(document, page),
      cards: withCards ? (JSON.parse(this.#engine.pageCards(document, page)) as core.Card[]) : [],
    };
  }

  make(order: core.Order): core.NamedFile[] {
    return this.#engine.make(JSON.stringify(order));
  }

  zip(order: core.Order): core.NamedFile["bytes"] {
    return this.#engine.zip(JSON.stringify(order)) as core.NamedFile["bytes"];
  }

  readClass(order: core.Order): core.ClassRead {
    return JSON.parse(this.#engine.readClass(JSON.stringify(order))) as core.ClassRead;
  }

  classFile(pupils: core.Pupil[]): core.NamedFile["bytes"] {
    return this.#engine.classFile(JSON.stringify(pupils)) as core.NamedFile["bytes"];
  }

  commandLine(order: core.Order): string {
    return this.#engine.commandLine(JSON.stringify(order));
  }

  jobFile(order: core.Order): string {
    return this.#engine.jobFile(JSON.stringify(order));
  }

  play(order: core.Order, puzzle: number, moves: string[]): core.Play {
    this.open(order);
    return JSON.parse(this.#engine.play(puzzle, JSON.stringify(moves))) as core.Play;
  }

  answer(order: core.Order, puzzle: number): core.AnswerStep[] {
    this.open(order);
    return JSON.parse(this.#engine.answer(puzzle)) as core.AnswerStep[];
  }
}
