/** Controls for options with set choices. */
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Option } from "../core/contract.ts";
import { useStudio } from "../core/studio.ts";
import { useMaking } from "../state/making.ts";
import { Chips, type Chip } from "../ui/Chips.tsx";
import { LevelDots } from "../ui/LevelDots.tsx";
import { Tick } from "../ui/Tick.tsx";
import { useDraft } from "../ui/useDraft.ts";
import { capitalised } from "../wording.ts";
import { say, words } from "../language.ts";
import type { OptionWords } from "../words.ts";
import type { ControlProps } from "./control.ts";
import { useChosenGames } from "./shown.ts";

const UNSET = "";
const OTHER = "\0";
const MOST_LETTERS_IN_A_ROW = 34;

export function fitsChips(option: Option, said: OptionWords): boolean {
  const letters = option.choices.map(({ value }) => said.choices?.[value] ?? value).join("").length;
  const isShort = letters <= MOST_LETTERS_IN_A_ROW && option.choices.length <= 5;
  return option.repeats || (isShort && !said.other);
}

export function SwitchControl({ said, values, onChange, describedBy }: ControlProps): VNode {
  return (
    <Tick
      label={said.label}
      isOn={values.includes("true")}
      onChange={(isOn) => onChange(isOn ? ["true"] : [])}
      describedBy={describedBy}
    />
  );
}

export function VariantsControl({ values, onChange }: ControlProps): VNode {
  const variants = new Map(useChosenGames().flatMap((g) => g.variants.map((v) => [v.id, v.about])));
  return (
    <>
      {[...new Set([...variants.keys(), ...values])].map((id) => (
        <Tick
          key={id}
          label={capitalised(variants.get(id) ?? id)}
          isOn={values.includes(id)}
          onChange={(isOn) => onChange(isOn ? [...values, id] : values.filter((v) => v !== id))}
        />
      ))}
    </>
  );
}

export function ChipsControl(props: ControlProps): VNode {
  const { option, onChange } = props;
  const { chips, chosen } = useChoices(props);
  return (
    <Chips
      chips={chips}
      chosen={chosen}
      isMultiple={option.repeats}
      onChange={(values) => onChange(values.filter((value) => value !== UNSET))}
    />
  );
}

export function SelectControl(props: ControlProps): VNode {
  const { option, said, values, onChange, id, describedBy, isInvalid } = props;
  const { chips, chosen } = useChoices(props);
  const [asksForOther, setAsksForOther] = useState(false);
  const isOther = asksForOther || !chips.some(({ value }) => value === chosen[0]);
  const draft = useDraft(values[0] ?? "", (text) => onChange(text.trim() ? [text] : []));
  return (
    <>
      <select
        id={id}
        value={isOther ? OTHER : chosen[0]}
        aria-describedby={describedBy}
        aria-invalid={isInvalid && !isOther}
        onChange={({ currentTarget: { value } }) => {
          setAsksForOther(value === OTHER);
          if (value !== OTHER) onChange(value === UNSET ? [] : [value]);
        }}
      >
        {chips.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
        {(isOther || option.kind === "text") && <option value={OTHER}>{words.fields.other}</option>}
      </select>
      {isOther && (
        <input
          type="text"
          aria-label={say(words.fields.typed, { label: said.label })}
          aria-describedby={describedBy}
          aria-invalid={isInvalid}
          placeholder={said.other}
          onFocus={() => setAsksForOther(true)}
          {...draft}
        />
      )}
    </>
  );
}

/** The choices in the studio's words, and which are in force. */
function useChoices({ option, said, values }: ControlProps): { chips: Chip[]; chosen: string[] } {
  const { thing } = useMaking();
  const { paper, languages } = useStudio().description;
  const nameOf = (code: string) => languages.find((language) => language.code === code)?.name;
  const chips: Chip[] = option.choices.map(({ value }) => ({
    value,
    label: (option.key === "lang" ? nameOf(value) : said.choices?.[value]) ?? value,
    mark: markFor(option.key, value),
  }));
  if (option.repeats) return { chips, chosen: values };

  const usual = option.key === "paper" ? paper : (option.default ?? option.usual);
  const fallback = chips.find(({ value }) => value === usual)?.value ?? UNSET;
  if (fallback === UNSET && !option.required && !thing.needs?.includes(option.key)) {
    chips.unshift({ value: UNSET, label: said.unset ?? words.fields.automatic });
  }
  return { chips, chosen: [values[0] ?? fallback] };
}

function markFor(key: string, value: string): VNode | null {
  if (key === "level") return <LevelDots level={value} />;
  if (key !== "theme") return null;
  return (
    <span class={`inks inks-${value}`} aria-hidden="true">
      <i />
      <i />
      <i />
    </span>
  );
}
