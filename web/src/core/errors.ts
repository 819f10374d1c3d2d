import { messages } from "../messages.ts";
import type { Failure } from "./contract.ts";

/** Work that could not be done, and why. */
export class Failed extends Error {
  constructor(readonly failure: Failure) {
    super(failure.problem);
  }
}

/** Work that the user cancelled, or that is no longer wanted. */
export class Cancelled extends Error {}

/** A failure that the studio met itself, outside the engine. */
export function ownFailure(message: string): Failure {
  const [problem = message, wayOut = null] = message.split("; ");
  return { kind: "internal", problem, wayOut, option: null, file: null, line: null };
}

/** Whether all that is wrong is that the chosen language lacks this document. */
export function isUntranslated(failure: Failure | null): boolean {
  return failure?.option === "lang" && failure.problem.includes("is not translated");
}

export function failureOf(thrown: unknown): Failure {
  if (thrown instanceof Failed) return thrown.failure;
  console.warn(thrown);
  return ownFailure(messages.unexpected);
}
