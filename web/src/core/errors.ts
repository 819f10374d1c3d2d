import { words } from "../language.ts";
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
export function ownFailure(said: Pick<Failure, "problem" | "wayOut">): Failure {
  return { kind: "internal", option: null, file: null, line: null, ...said };
}

export function failureOf(thrown: unknown): Failure {
  if (thrown instanceof Failed) return thrown.failure;
  console.warn(thrown);
  return ownFailure(words.failures.unexpected);
}
