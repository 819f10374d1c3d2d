import type { VNode } from "preact";
import { useCallback, useEffect } from "preact/hooks";
import { commandNamed, useStudio } from "../core/studio.ts";
import { useWork } from "../core/useWork.ts";
import { TryIt } from "../play/TryIt.tsx";
import type { Place } from "../state/address.ts";
import { reseed } from "../state/change.ts";
import { useJob } from "../state/job.ts";
import { MakingContext } from "../state/making.ts";
import { Workbench } from "./Workbench.tsx";

/** Keeps the engine's preview in step with the settings, for the workbench or for Try it. */
export function Maker({ place }: { place: Place }): VNode {
  const { engine, quickEngine, description } = useStudio();
  const command = commandNamed(description, place.thing.command);
  const job = useJob(place, command);

  const lacksSeed = place.thing.reseed === "puzzles" && !job.order.options.seed;
  const lacksFile = command.options.some(
    ({ key, kind, required, positional }) =>
      kind === "file" && required && positional && !job.order.options[key],
  );
  useEffect(() => {
    if (lacksSeed) void reseed(quickEngine, "replace");
  }, [quickEngine, lacksSeed]);

  const open = useCallback(
    async (signal: AbortSignal) => ({
      ...job,
      ...(await engine.call("open", [job.order], { files: job.files, signal })),
    }),
    [engine, job],
  );
  const opened = useWork(lacksSeed || lacksFile ? null : open);

  return (
    <MakingContext.Provider value={{ ...place, ...job, command }}>
      {place.trying === null ? (
        <Workbench opened={opened} lacksFile={lacksFile} />
      ) : (
        <TryIt opened={opened} puzzle={place.trying} lacksFile={lacksFile} />
      )}
    </MakingContext.Provider>
  );
}
