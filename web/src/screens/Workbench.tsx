import "./workbench.css";
import type { VNode } from "preact";
import { isUntranslated } from "../core/errors.ts";
import type { Outcome } from "../core/useWork.ts";
import { Choices, revealField } from "../fields/Choices.tsx";
import { useShownOptions } from "../fields/shown.ts";
import { Actions } from "../output/Actions.tsx";
import { CommandLine } from "../output/CommandLine.tsx";
import { Viewer } from "../preview/Viewer.tsx";
import type { Opened } from "../state/job.ts";
import { useMaking } from "../state/making.ts";
import { Bar } from "../ui/Bar.tsx";
import { Button } from "../ui/Button.tsx";
import { Status } from "../ui/Status.tsx";
import { wordsFor } from "../wording.ts";
import { say, words } from "../language.ts";

interface Props {
  opened: Outcome<Opened>;
  lacksFile: boolean;
}

/** The choices, beside the pages that they make. */
export function Workbench({ opened, lacksFile }: Props): VNode {
  const { thing, order } = useMaking();
  const options = useShownOptions();
  // Someone with templates of their own needs to know which file is missing.
  const failure =
    isUntranslated(opened.failure) && !order.options.templates ? null : opened.failure;
  const atFault = options.find(({ key }) => key === failure?.option);
  const preview = lacksFile ? undefined : opened.value;

  return (
    <div class="workbench">
      <Bar title={words.things[thing.id].name}>
        <Actions opened={opened} />
      </Bar>
      <main>
        <section class="panel" aria-label={words.fields.region}>
          <Choices options={options} failure={failure} />
          {!lacksFile && <CommandLine />}
        </section>
        <Viewer opened={preview} isCurrent={opened.status === "done"}>
          {lacksFile && <p class="status">{words.preview.waiting}</p>}
          {atFault ? (
            <div class="status">
              <p>{say(words.preview.fix, { label: wordsFor(thing, atFault.key).label })}</p>
              <Button label={words.preview.show} onClick={() => revealField(atFault.key)} />
            </div>
          ) : (
            <Status of={opened} />
          )}
        </Viewer>
      </main>
    </div>
  );
}
