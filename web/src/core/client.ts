import { signal } from "@preact/signals";
import { messages } from "../messages.ts";
import type { Calls } from "./calls.ts";
import type { NamedFile, Progress } from "./contract.ts";
import { Cancelled, Failed, ownFailure } from "./errors.ts";
import type { CallName, FromWorker, ToWorker } from "./messages.ts";
import EngineWorker from "./worker.ts?worker&inline";

/**
 * How long unwanted work may run on. Ending the Worker loses the puzzles that it has found, so
 * only a search is ended promptly.
 */
const PATIENCE_MS = { search: 200, other: 4000 };

export interface CallContext {
  /** The files that the call's order names. */
  files?: NamedFile[];
  signal?: AbortSignal;
}

interface Task extends CallContext {
  name: CallName;
  args: unknown[];
  resolve: (value: unknown) => void;
  reject: (error: Error) => void;
  hasCrashed?: boolean;
}

/** Runs the engine in a Worker, one call at a time, and replaces the Worker when it must. */
export class Client {
  readonly progress = signal<Progress | null>(null);
  readonly #module: WebAssembly.Module;
  #worker: Worker | null = null;
  #heldFiles: NamedFile[] = [];
  #waiting: Task[] = [];
  #running: Task | null = null;

  constructor(module: WebAssembly.Module) {
    this.#module = module;
    this.#worker = this.#startWorker();
  }

  call<Name extends CallName>(
    name: Name,
    args: Parameters<Calls[Name]>,
    context: CallContext = {},
  ): Promise<ReturnType<Calls[Name]>> {
    return new Promise((resolve, reject) => {
      const task: Task = { ...context, name, args, resolve: resolve as Task["resolve"], reject };
      context.signal?.addEventListener("abort", () => this.#abandon(task));
      this.#waiting.push(task);
      this.#runNext();
    });
  }

  /** Stops everything. A busy Worker hears no message, so it is ended. */
  cancel(): void {
    for (const task of [this.#running, ...this.#waiting.splice(0)]) task?.reject(new Cancelled());
    if (this.#running) this.#restart();
  }

  #runNext(): void {
    if (this.#running) return;
    const task = this.#waiting.shift();
    if (!task) return;
    if (task.signal?.aborted) {
      task.reject(new Cancelled());
      this.#runNext();
      return;
    }
    this.#running = task;
    this.#worker ??= this.#startWorker();
    const held = this.#heldFiles;
    const files = task.files ?? held;
    this.#heldFiles = files;
    this.#worker.postMessage({
      type: "call",
      name: task.name,
      args: task.args,
      removed: held.filter((file) => !files.includes(file)).map((file) => file.name),
      added: files.filter((file) => !held.includes(file)),
    } satisfies ToWorker);
  }

  #startWorker(): Worker {
    const worker = new EngineWorker();
    const hear = (message: FromWorker) => {
      if (worker === this.#worker) this.#hear(message);
    };
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => hear(data);
    worker.onerror = () => hear({ type: "crash" });
    const locale = navigator.language;
    worker.postMessage({ type: "start", module: this.#module, locale } satisfies ToWorker);
    return worker;
  }

  #hear(message: FromWorker): void {
    switch (message.type) {
      case "progress":
        this.progress.value = message.progress;
        return;
      case "crash":
        this.#recover();
        return;
      case "answer":
        this.#running?.resolve(message.value);
        break;
      case "failure":
        this.#running?.reject(new Failed(message.failure));
    }
    this.#finish();
  }

  /** A call that crashed the engine gets one more try, on a new one. */
  #recover(): void {
    const task = this.#running;
    if (task?.hasCrashed) task.reject(new Failed(ownFailure(messages.crash)));
    else if (task) this.#waiting.unshift({ ...task, hasCrashed: true });
    this.#restart();
  }

  #abandon(task: Task): void {
    task.reject(new Cancelled());
    const since = performance.now();
    const check = () => {
      if (this.#running?.reject !== task.reject) return;
      const stage = this.progress.peek()?.stage;
      const isSearch = stage === "finding" || stage === "proving";
      if (performance.now() - since >= PATIENCE_MS[isSearch ? "search" : "other"]) this.#restart();
      else setTimeout(check, PATIENCE_MS.search);
    };
    check();
  }

  #restart(): void {
    this.#worker?.terminate();
    this.#worker = null;
    this.#heldFiles = [];
    this.#finish();
  }

  #finish(): void {
    this.#running = null;
    this.progress.value = null;
    this.#runNext();
  }
}
