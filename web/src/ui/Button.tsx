import type { VNode } from "preact";
import { Icon, type IconName } from "./Icon.tsx";

interface Props {
  label: string;
  onClick: () => void;
  icon?: IconName;
  look?: "primary" | "plain" | "icon";
  /** It keeps the keyboard's focus, which a `disabled` button would lose. */
  isOff?: boolean;
}

export function Button({ label, onClick, icon, look, isOff = false }: Props): VNode {
  const isIcon = look === "icon";
  return (
    <button
      type="button"
      class={`button ${look ? `button-${look}` : ""}`}
      aria-disabled={isOff}
      aria-label={isIcon ? label : undefined}
      title={isIcon ? label : undefined}
      onClick={isOff ? undefined : onClick}
    >
      {icon && <Icon name={icon} />}
      {!isIcon && <span>{label}</span>}
    </button>
  );
}
