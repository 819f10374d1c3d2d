import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import type { Failure } from "../core/contract.ts";
import { MakingContext } from "../state/making.ts";
import { problemOf, sentence, withLabels } from "../wording.ts";
import { Icon } from "./Icon.tsx";

/** What went wrong, and the way out. */
export function Problem({ failure }: { failure: Failure }): VNode {
  const making = useContext(MakingContext);
  const say = (text: string) =>
    sentence(making ? withLabels(text, making.thing, making.command) : text);
  return (
    <p class="problem" role="alert">
      <Icon name="warning" />
      <span>
        <strong>{say(problemOf(failure))}</strong> {failure.wayOut && say(failure.wayOut)}
      </span>
    </p>
  );
}
