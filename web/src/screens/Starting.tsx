import type { VNode } from "preact";
import type { Failure } from "../core/contract.ts";
import { Bar } from "../ui/Bar.tsx";
import { Problem } from "../ui/Problem.tsx";
import { words } from "../language.ts";

export function Starting({ failure }: { failure: Failure | null }): VNode {
  return (
    <>
      <Bar title={words.work.starting} />
      <main class="opening">
        {failure ? <Problem failure={failure} /> : <progress aria-label={words.work.starting} />}
      </main>
    </>
  );
}
