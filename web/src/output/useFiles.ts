import { useCallback } from "preact/hooks";
import { PARTS, type NamedFile, type Options, type Order, type Part } from "../core/contract.ts";
import { useStudio } from "../core/studio.ts";
import { useWork, type Outcome } from "../core/useWork.ts";
import { withOptions } from "../state/job.ts";
import { useMaking } from "../state/making.ts";

export type Format = "pdf" | "svg" | "png";

export interface Made {
  name: string;
  order: Order;
  files: (NamedFile & { week: number | null; part: Part | "pack" })[];
}

/** Makes the current job's files, under the name that the engine suggests. */
export function useFiles(format: Format, more: Options): Outcome<Made> {
  const { engine } = useStudio();
  const { order: plain, files } = useMaking();
  return useWork(
    useCallback(
      async (signal: AbortSignal) => {
        const { name } = await engine.call("open", [plain], { files, signal });
        const order = withOptions(plain, { ...more, output: [`${name}.${format}`] });
        const made = await engine.call("make", [order], { files, signal });
        const parted = made.map((file) => {
          const [, week, ending = ""] =
            /^(?:-week-(\d+))?(.*)/.exec(file.name.slice(name.length)) ?? [];
          return { ...file, week: week ? Number(week) : null, part: partOf(ending) };
        });
        return { name, order, files: parted };
      },
      [engine, plain, files, format, more],
    ),
  );
}

function partOf(ending: string): Part | "pack" {
  if (ending === ".json") return "pack";
  return PARTS.find((part) => ending.startsWith(`-${part}`)) ?? "main";
}
