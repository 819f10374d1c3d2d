import "./fields.css";
import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Failure, Option } from "../core/contract.ts";
import { change } from "../state/change.ts";
import { useMaking } from "../state/making.ts";
import { say, words } from "../language.ts";
import { Field } from "./Field.tsx";

const SET_BY_THEMSELVES = ["seed", "lang"];

interface Props {
  options: Option[];
  failure: Failure | null;
}

/** The few choices that matter, then the rest in the engine's own groups. */
export function Choices({ options, failure }: Props): VNode {
  const { thing, command, order } = useMaking();
  const more = useRef<HTMLDetailsElement>(null);
  const upFront = thing.upFront.flatMap((key) => options.filter((option) => option.key === key));
  const rest = options.filter((option) => !upFront.includes(option));
  const changed = rest.filter(
    ({ key }) => !SET_BY_THEMSELVES.includes(key) && key in order.options,
  ).length;

  const isFaultHidden = rest.some(({ key }) => key === failure?.option);
  useEffect(() => {
    if (isFaultHidden && more.current) more.current.open = true;
  }, [isFaultHidden]);

  const field = (option: Option) => (
    <Field
      key={option.key}
      option={option}
      values={order.options[option.key] ?? []}
      onChange={(values) => change(command, option, values)}
      failure={failure}
    />
  );

  return (
    <>
      <div class="fields">{upFront.map(field)}</div>
      <details ref={more} class="fold">
        <summary>
          {words.fields.more}
          {changed > 0 && (
            <span class="tally">{say(words.fields.changed, { count: changed })}</span>
          )}
        </summary>
        {[...new Set(rest.map(({ group }) => group))].map((group) => (
          <div key={group} class="fields">
            {group && <h2>{words.fields.groups[group] ?? group}</h2>}
            {rest.filter((option) => option.group === group).map(field)}
          </div>
        ))}
      </details>
    </>
  );
}

export function revealField(key: string): void {
  const field = document.querySelector(`[data-option="${key}"]`);
  field?.closest("details")?.setAttribute("open", "");
  field?.querySelector<HTMLElement>("input, select, textarea, button")?.focus();
  field?.scrollIntoView({ block: "center" });
}
