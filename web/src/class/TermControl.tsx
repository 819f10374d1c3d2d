import type { VNode } from "preact";
import type { NamedFile, Options } from "../core/contract.ts";
import type { ControlProps } from "../fields/control.ts";
import { FileControl } from "../fields/FileControl.tsx";
import { go } from "../state/address.ts";
import { useMaking } from "../state/making.ts";

/** The little of a term's pack file that the form needs. */
interface StoredTerm {
  puzzles: { number: number; game: string; variants?: string[] }[];
  sheets: { week: number; shared?: boolean; puzzles: number[] }[];
}

/** The term to continue. Choosing one fills in the form as that term was planned. */
export function TermControl(props: ControlProps): VNode {
  const { thing, settings } = useMaking();
  const fillIn = ([file]: NamedFile[]) => {
    const entries = Object.entries({ "from-week": ["2"], ...settings, ...(file && planOf(file)) });
    const filled = Object.fromEntries(entries.filter(([, values]) => values.length > 0));
    go({ thing, settings: filled, trying: null }, "replace");
  };
  return <FileControl {...props} onAdd={fillIn} />;
}

function planOf({ bytes }: NamedFile): Options {
  try {
    const { puzzles, sheets } = JSON.parse(new TextDecoder().decode(bytes)) as StoredTerm;
    const last = sheets.at(-1);
    return {
      game: [...new Set(puzzles.map(({ game }) => game))],
      variant: [...new Set(puzzles.flatMap(({ variants = [] }) => variants))],
      weeks: last?.week ? [String(last.week)] : [],
      shared: last?.shared ? ["true"] : [],
    };
  } catch {
    // The engine will say what is wrong with the file.
    return {};
  }
}
