import { signal } from "@preact/signals";
import { embeddedPictures, type Pictures } from "../core/embedded.ts";

export const pictures = signal<Pictures | null>(null);

export function loadPictures(): void {
  pictures.value = embeddedPictures();
}
