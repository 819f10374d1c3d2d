import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Command } from "../core/contract.ts";
import type { Place } from "./address.ts";
import type { Job } from "./job.ts";

/** The thing being made. */
export interface Making extends Place, Job {
  command: Command;
}

export const MakingContext = createContext<Making | null>(null);

export function useMaking(): Making {
  const making = useContext(MakingContext);
  if (!making) throw new Error("nothing is being made");
  return making;
}
