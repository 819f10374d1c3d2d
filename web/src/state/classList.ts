/** The class, which is stored on this computer only if the user asks. */
import { signal } from "@preact/signals";
import type { Client } from "../core/client.ts";
import type { Pupil } from "../core/contract.ts";
import { setPrivate } from "./private.ts";

const STORAGE_KEY = "boardpress-class";
const FILE_NAME = "class.csv";

export const classList = signal<{ pupils: Pupil[]; isRemembered: boolean } | null>(null);

export async function setClass(engine: Client, pupils: Pupil[], remember: boolean): Promise<void> {
  const bytes = await engine.call("classFile", [pupils]);
  setPrivate("roster", [{ value: FILE_NAME, files: [{ name: FILE_NAME, bytes }] }]);
  classList.value = { pupils, isRemembered: store(remember ? pupils : null) };
}

export function forgetClass(): void {
  store(null);
  setPrivate("roster", []);
  classList.value = null;
}

export async function recallClass(engine: Client): Promise<void> {
  try {
    const stored = localStorage.getItem(STORAGE_KEY);
    if (stored) await setClass(engine, JSON.parse(stored) as Pupil[], true);
  } catch {
    // Storage is switched off or spoilt: the studio starts with no class.
  }
}

/** Whether a class is now stored. A browser may refuse. */
function store(pupils: Pupil[] | null): boolean {
  try {
    if (pupils) localStorage.setItem(STORAGE_KEY, JSON.stringify(pupils));
    else localStorage.removeItem(STORAGE_KEY);
    return pupils !== null;
  } catch {
    return false;
  }
}
