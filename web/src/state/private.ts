/** Files and names. They stay in memory, and never go in the address. */
import { signal } from "@preact/signals";
import type { NamedFile, Option } from "../core/contract.ts";
import { PERSONAL } from "../things.ts";

/** One value of an option, and the files that it stands for: a folder has many. */
export interface PrivateValue {
  value: string;
  files: NamedFile[];
}

export const privateValues = signal<Record<string, PrivateValue[]>>({});

export function isPrivate(option: Option): boolean {
  return option.kind === "file" || option.kind === "folder" || PERSONAL.includes(option.key);
}

export function setPrivate(key: string, values: PrivateValue[]): void {
  privateValues.value = { ...privateValues.value, [key]: values };
}

export async function readFile(file: File): Promise<NamedFile> {
  const name = file.webkitRelativePath || file.name;
  return { name, bytes: new Uint8Array(await file.arrayBuffer()) };
}
