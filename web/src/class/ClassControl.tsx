import "./class.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { classList } from "../state/classList.ts";
import { Icon } from "../ui/Icon.tsx";
import { listOf, say, words } from "../language.ts";
import { ClassDialog } from "./ClassDialog.tsx";

/** The class, as a button that opens its list. */
export function ClassControl(): VNode {
  const [isOpen, setIsOpen] = useState(false);
  const pupils = classList.value?.pupils;
  return (
    <>
      <button type="button" class="summary" onClick={() => setIsOpen(true)}>
        <Icon name="people" />
        <span class="summary-words">
          <strong>
            {pupils ? say(words.class.pupils, { count: pupils.length }) : words.class.add}
          </strong>
          {pupils ? listOf(pupils.map(({ name }) => name)) : words.class.privacy}
        </span>
        {pupils && <span class="summary-action">{words.class.edit}</span>}
      </button>
      {isOpen && <ClassDialog onClose={() => setIsOpen(false)} />}
    </>
  );
}
