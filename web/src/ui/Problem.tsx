import type { VNode } from "preact";
import { useContext, useEffect, useRef } from "preact/hooks";
import type { Failure } from "../core/contract.ts";
import { MakingContext } from "../state/making.ts";
import { problemOf, sentence, withLabels } from "../wording.ts";
import { Icon } from "./Icon.tsx";

/** What went wrong, and the way out. */
export function Problem({ failure }: { failure: Failure }): VNode {
  const making = useContext(MakingContext);
  const box = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    // A frame later, when the fold that holds it has opened.
    requestAnimationFrame(() => box.current?.scrollIntoView({ block: "nearest" }));
  }, []);
  const worded = (text: string) =>
    sentence(making ? withLabels(text, making.thing, making.command) : text);
  return (
    <p ref={box} class="problem" role="alert">
      <Icon name="warning" />
      <span>
        <strong>{worded(problemOf(failure))}</strong> {failure.wayOut && worded(failure.wayOut)}
      </span>
    </p>
  );
}
