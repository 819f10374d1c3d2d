import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Pupil } from "../core/contract.ts";
import { useStudio } from "../core/studio.ts";
import { useMaking } from "../state/making.ts";
import { Button } from "../ui/Button.tsx";
import { Tick } from "../ui/Tick.tsx";
import { say, words } from "../language.ts";

interface Props {
  pupils: Pupil[];
  onChange: (pupils: Pupil[]) => void;
}

export function PupilList({ pupils, onChange }: Props): VNode {
  const { options } = useMaking().command;
  const { languages } = useStudio().description;
  const levels = options.find(({ key }) => key === "level")?.choices;
  const takesLanguages = options.some(({ key }) => key === "language-column");
  const [asksForLanguages, setAsksForLanguages] = useState(false);
  const showsLanguages =
    takesLanguages && (asksForLanguages || pupils.some(({ language }) => language));
  const set = (i: number, pupil: Pupil) => onChange(pupils.with(i, pupil));
  const list = useRef<HTMLOListElement>(null);

  function add() {
    onChange([...pupils, { name: "", level: null }]);
    requestAnimationFrame(() => list.current?.lastElementChild?.querySelector("input")?.focus());
  }

  return (
    <div class="pupils">
      <h3>{words.class.check}</h3>
      {pupils.length === 0 && <p class="pupils-empty">{words.class.nobody}</p>}
      {levels && pupils.length > 0 && <p class="help">{words.class.largePrintHelp}</p>}
      {takesLanguages && pupils.length > 0 && (
        <Tick
          label={words.class.ownLanguages}
          isOn={showsLanguages}
          onChange={(isOn) => {
            setAsksForLanguages(isOn);
            if (!isOn) onChange(pupils.map((pupil) => ({ ...pupil, language: null })));
          }}
        />
      )}
      <ol ref={list} class={showsLanguages ? "pupils-wide" : ""}>
        {pupils.map((pupil, i) => (
          <li key={i}>
            <input
              type="text"
              dir="auto"
              spellcheck={false}
              autocomplete="off"
              aria-label={say(words.class.name, { number: i + 1 })}
              value={pupil.name}
              onInput={(e) => set(i, { ...pupil, name: e.currentTarget.value })}
            />
            {levels && (
              <select
                aria-label={say(words.class.level, { number: i + 1 })}
                value={pupil.level ?? ""}
                onChange={(e) => set(i, { ...pupil, level: e.currentTarget.value || null })}
              >
                <option value="">{words.class.classLevel}</option>
                {levels.map(({ value }) => (
                  <option key={value} value={value}>
                    {words.levels[value] ?? value}
                  </option>
                ))}
              </select>
            )}
            {showsLanguages && (
              <select
                aria-label={say(words.class.language, { number: i + 1 })}
                value={pupil.language ?? ""}
                onChange={(e) => set(i, { ...pupil, language: e.currentTarget.value || null })}
              >
                <option value="">{words.class.classLanguage}</option>
                {languages.map(({ code, name }) => (
                  <option key={code} value={code} lang={code}>
                    {name}
                  </option>
                ))}
              </select>
            )}
            {levels && (
              <label class="tick">
                <input
                  type="checkbox"
                  aria-label={say(words.class.largePrint, { number: i + 1 })}
                  checked={pupil.largePrint ?? false}
                  onChange={(e) => set(i, { ...pupil, largePrint: e.currentTarget.checked })}
                />
                <span aria-hidden="true">{words.class.largePrintSign}</span>
              </label>
            )}
            <Button
              look="icon"
              icon="close"
              label={say(words.class.remove, { number: i + 1 })}
              onClick={() => onChange(pupils.toSpliced(i, 1))}
            />
          </li>
        ))}
      </ol>
      <Button icon="plus" label={words.class.addPupil} onClick={add} />
    </div>
  );
}
