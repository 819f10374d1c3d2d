import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";

export interface Chip {
  value: string;
  label: string;
  mark?: ComponentChildren;
}

interface Props {
  chips: Chip[];
  chosen: string[];
  onChange: (chosen: string[]) => void;
  isMultiple?: boolean;
}

/** Radio buttons or tick boxes in a row. The caller supplies the labelled group. */
export function Chips({ chips, chosen, onChange, isMultiple = false }: Props): VNode {
  const name = useId();
  const toggled = (value: string) =>
    chips.map((chip) => chip.value).filter((v) => chosen.includes(v) !== (v === value));
  return (
    <div class="chips">
      {chips.map(({ value, label, mark }) => (
        <label key={value} class="chip">
          <input
            type={isMultiple ? "checkbox" : "radio"}
            name={name}
            checked={chosen.includes(value)}
            onChange={() => onChange(isMultiple ? toggled(value) : [value])}
          />
          {mark}
          <span>{label}</span>
        </label>
      ))}
    </div>
  );
}
