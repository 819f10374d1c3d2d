import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Failure } from "../core/contract.ts";
import { failureOf } from "../core/errors.ts";
import { useStudio } from "../core/studio.ts";
import { go } from "../state/address.ts";
import { classList, forgetClass, setClass } from "../state/classList.ts";
import { useMaking } from "../state/making.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Problem } from "../ui/Problem.tsx";
import { Tick } from "../ui/Tick.tsx";
import { say, words } from "../language.ts";
import { ClassSource } from "./ClassSource.tsx";
import { PupilList } from "./PupilList.tsx";

/** Reads a class list and lets the user correct it. Nothing is made from it until they agree. */
export function ClassDialog({ onClose }: { onClose: () => void }): VNode {
  const { quickEngine } = useStudio();
  const { thing, settings } = useMaking();
  const saved = classList.value;
  const [pupils, setPupils] = useState(saved?.pupils ?? []);
  const [remembers, setRemembers] = useState(saved?.isRemembered ?? false);
  const [failure, setFailure] = useState<Failure | null>(null);
  const named = pupils.filter(({ name }) => name.trim());

  async function accept() {
    try {
      await setClass(quickEngine, named, remembers);
      // A link made from now on gives as many sheets, without the names.
      const counted = { ...settings, pupils: [String(named.length)] };
      go({ thing, settings: counted, trying: null }, "replace");
      onClose();
    } catch (thrown) {
      setFailure(failureOf(thrown));
    }
  }

  function forget() {
    forgetClass();
    onClose();
  }

  const foot = (
    <>
      {failure && <Problem failure={failure} />}
      <Tick label={words.class.remember} isOn={remembers} onChange={setRemembers} />
      {saved && <Button label={words.class.forget} onClick={forget} />}
      <Button
        look="primary"
        label={
          named.length > 0 ? say(words.class.use, { count: named.length }) : words.class.useEmpty
        }
        isOff={named.length === 0}
        onClick={() => void accept()}
      />
    </>
  );
  return (
    <Dialog title={words.class.title} onClose={onClose} foot={foot}>
      <div class="class-columns">
        <ClassSource onRead={setPupils} />
        <PupilList pupils={pupils} onChange={setPupils} />
      </div>
    </Dialog>
  );
}
