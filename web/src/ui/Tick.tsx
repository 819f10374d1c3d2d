import type { VNode } from "preact";

interface Props {
  label: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
  describedBy?: string;
}

export function Tick({ label, isOn, onChange, describedBy }: Props): VNode {
  return (
    <label class="tick">
      <input
        type="checkbox"
        checked={isOn}
        aria-describedby={describedBy}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      <span>{label}</span>
    </label>
  );
}
