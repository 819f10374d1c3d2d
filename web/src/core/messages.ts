/** What passes between the page and the Worker. */
import type { Calls } from "./calls.ts";
import type { Failure, NamedFile, Progress } from "./contract.ts";

export type CallName = Exclude<keyof Calls, "changeFiles">;

export type ToWorker =
  | { type: "start"; module: WebAssembly.Module; locale: string }
  | { type: "call"; name: CallName; args: unknown[]; removed: string[]; added: NamedFile[] };

export type FromWorker =
  | { type: "progress"; progress: Progress }
  | { type: "answer"; value: unknown }
  | { type: "failure"; failure: Failure }
  | { type: "crash" };
