import { useLayoutEffect, useState } from "preact/hooks";
import type { Failure } from "./contract.ts";
import { Cancelled, failureOf } from "./errors.ts";

export type Work<T> = (signal: AbortSignal) => Promise<T>;

export interface Outcome<T> {
  status: "idle" | "working" | "done" | "failed" | "cancelled";
  /** The latest result, which is an earlier work's unless the status is "done". */
  value: T | undefined;
  failure: Failure | null;
  retry: () => void;
}

type Settled<T> = Omit<Outcome<T>, "retry"> & { work: Work<T> | null; attempt: number };

/** Does `work` whenever it changes. Replaced work is abandoned, so a late answer never shows. */
export function useWork<T>(work: Work<T> | null): Outcome<T> {
  const [attempt, setAttempt] = useState(0);
  const [settled, setSettled] = useState<Settled<T>>();

  // Not after the next paint, which would keep the engine waiting.
  useLayoutEffect(() => {
    const controller = new AbortController();
    const settle = (change: Pick<Settled<T>, "status"> & Partial<Settled<T>>) => {
      if (controller.signal.aborted) return;
      setSettled((last) => ({ value: last?.value, failure: null, work, attempt, ...change }));
    };
    work?.(controller.signal).then(
      (value) => settle({ status: "done", value }),
      (thrown: unknown) => {
        if (thrown instanceof Cancelled) settle({ status: "cancelled" });
        else settle({ status: "failed", failure: failureOf(thrown) });
      },
    );
    return () => controller.abort();
  }, [work, attempt]);

  const retry = () => setAttempt(attempt + 1);
  if (settled?.work === work && settled.attempt === attempt) return { ...settled, retry };
  return { status: work ? "working" : "idle", value: settled?.value, failure: null, retry };
}
