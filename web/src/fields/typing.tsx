/** Controls for options that are typed. The engine judges what was typed. */
import type { VNode } from "preact";
import type { Option } from "../core/contract.ts";
import { Button } from "../ui/Button.tsx";
import { useDraft } from "../ui/useDraft.ts";
import { PERSONAL } from "../things.ts";
import { say, words } from "../language.ts";
import type { ControlProps } from "./control.ts";

export function TextControl(props: ControlProps): VNode {
  const { option, said, values, onChange, id, describedBy, isInvalid } = props;
  // Names may hold commas, so a list of them has one on each line.
  const isLines = PERSONAL.includes(option.key);
  const draft = useDraft(values.join(isLines ? "\n" : ","), (text) =>
    onChange((isLines ? text.split("\n") : [text]).filter((value) => value.trim())),
  );
  const shared = {
    id,
    "aria-describedby": describedBy,
    "aria-invalid": isInvalid,
    placeholder: said.unset ?? usualOf(option),
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: false,
    ...draft,
  } as const;
  if (isLines) return <textarea rows={2} dir="auto" {...shared} />;
  const inputMode = option.kind === "number" ? "numeric" : "text";
  return <input type="text" dir="auto" inputMode={inputMode} {...shared} />;
}

/** The engine's own words for a default are English, so only a figure is shown as it is. */
function usualOf({ default: fixed, usual }: Option): string {
  if (fixed !== null || usual === null) return fixed ?? "";
  return /^\d+$/.test(usual) ? usual : words.fields.automatic;
}

/** A colour is picked, or typed as the code that a school's style guide gives. */
export function ColorControl(props: ControlProps): VNode {
  const { said, values, onChange } = props;
  const code = /^#?([0-9a-f]{6})$/i.exec(values[0] ?? said.unset ?? "")?.[1] ?? "000000";
  return (
    <div class="color">
      <TextControl {...props} />
      <input
        type="color"
        aria-label={words.fields.pickColor}
        value={`#${code.toLowerCase()}`}
        onChange={({ currentTarget }) => onChange([currentTarget.value])}
      />
    </div>
  );
}

export function NumberControl(props: ControlProps): VNode {
  const { option, said, values, onChange } = props;
  const shown = values.length > 0 || option.default === null ? values : [option.default];
  const now = Number.parseInt(shown[0] ?? option.usual ?? "") || 0;
  return (
    <div class="stepper">
      <TextControl {...props} values={shown} />
      <Button
        look="icon"
        icon="minus"
        label={say(words.fields.fewer, { label: said.label })}
        isOff={now <= 0}
        onClick={() => onChange([String(now - 1)])}
      />
      <Button
        look="icon"
        icon="plus"
        label={say(words.fields.oneMore, { label: said.label })}
        onClick={() => onChange([String(now + 1)])}
      />
    </div>
  );
}
