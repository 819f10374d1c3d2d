import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { Pupil } from "../core/contract.ts";
import { useMaking } from "../state/making.ts";
import { Button } from "../ui/Button.tsx";
import { say, words } from "../language.ts";

interface Props {
  pupils: Pupil[];
  onChange: (pupils: Pupil[]) => void;
}

export function PupilList({ pupils, onChange }: Props): VNode {
  const levels = useMaking().command.options.find(({ key }) => key === "level")?.choices;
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
      <ol ref={list}>
        {pupils.map((pupil, i) => (
          <li key={i}>
            <input
              type="text"
              dir="auto"
              spellcheck={false}
              autocomplete="off"
              aria-label={say(words.class.name, { number: i + 1 })}
              value={pupil.name}
              onInput={(e) => onChange(pupils.with(i, { ...pupil, name: e.currentTarget.value }))}
            />
            {levels && (
              <select
                aria-label={say(words.class.level, { number: i + 1 })}
                value={pupil.level ?? ""}
                onChange={(e) =>
                  onChange(pupils.with(i, { ...pupil, level: e.currentTarget.value || null }))
                }
              >
                <option value="">{words.class.classLevel}</option>
                {levels.map(({ value }) => (
                  <option key={value} value={value}>
                    {words.levels[value] ?? value}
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
                  onChange={(e) =>
                    onChange(pupils.with(i, { ...pupil, largePrint: e.currentTarget.checked }))
                  }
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
