import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Failure } from "../core/contract.ts";
import { messageOf, sentence } from "../wording.ts";
import { Icon } from "./Icon.tsx";
import { useSaid } from "./Said.tsx";

/** What went wrong, and the way out. */
export function Problem({ failure }: { failure: Failure }): VNode {
  const box = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    // A frame later, when the fold that holds it has opened.
    requestAnimationFrame(() => box.current?.scrollIntoView({ block: "nearest" }));
  }, []);
  const { text, lang } = useSaid(messageOf(failure));
  const [, problem = text, wayOut] = (failure.wayOut && /^([^]*\S)\s?; (.*)$/.exec(text)) || [];
  return (
    <p ref={box} class="problem" role="alert">
      <Icon name="warning" />
      <span lang={lang}>
        <strong>{sentence(problem)}</strong> {wayOut && sentence(wayOut)}
      </span>
    </p>
  );
}
