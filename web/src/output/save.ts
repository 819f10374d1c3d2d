import type { NamedFile } from "../core/contract.ts";

const DOWNLOAD_GRACE_MS = 60_000;

export function save(name: string, contents: NamedFile["bytes"] | string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_GRACE_MS);
}
