import type { VNode } from "preact";
import { useContext } from "preact/hooks";
import { StudioContext } from "../core/studio.ts";
import { language, words } from "../language.ts";
import { MakingContext } from "../state/making.ts";
import { translator } from "../translator.ts";
import { sentence, withLabels } from "../wording.ts";

/** One of the engine's messages in the reader's language, or else marked as English. */
export function useSaid(message: string): { text: string; lang: "en" | undefined } {
  const making = useContext(MakingContext);
  const description = useContext(StudioContext)?.description;
  const code = language.value;
  const translated = code === "en" ? message : translator(words, code, description)(message);
  const text = translated ?? message;
  return {
    text: making ? withLabels(text, making.thing, making.command) : text,
    lang: translated === null ? "en" : undefined,
  };
}

export function Said({ message }: { message: string }): VNode {
  const { text, lang } = useSaid(message);
  return <span lang={lang}>{sentence(text)}</span>;
}
