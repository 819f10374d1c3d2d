import { Engine, initSync } from "../../engine/pkg/engine.js";
import { Calls } from "./calls.ts";
import type { Failure, Progress } from "./contract.ts";
import type { FromWorker, ToWorker } from "./messages.ts";

const REPORT_EVERY_MS = 80;

let calls: Calls;
let lastReport = { stage: "", at: 0 };

function post(message: FromWorker): void {
  postMessage(message);
}

function report(stage: Progress["stage"], done: number, total: number): void {
  const at = performance.now();
  if (stage === lastReport.stage && at - lastReport.at < REPORT_EVERY_MS) return;
  lastReport = { stage, at };
  post({ type: "progress", progress: { stage, done, total } });
}

function obey(message: ToWorker): void {
  if (message.type === "start") {
    initSync({ module: message.module });
    calls = new Calls(new Engine(message.locale, report));
    return;
  }
  lastReport = { stage: "", at: 0 };
  calls.changeFiles(message.removed, message.added);
  const call = calls[message.name].bind(calls) as (...args: unknown[]) => unknown;
  post({ type: "answer", value: call(...message.args) });
}

onmessage = ({ data }: MessageEvent<ToWorker>) => {
  try {
    obey(data);
  } catch (thrown) {
    if (typeof thrown === "string") {
      post({ type: "failure", failure: JSON.parse(thrown) as Failure });
    } else {
      console.warn(thrown);
      post({ type: "crash" });
    }
  }
};
