import type { VNode } from "preact";
import { chooseLanguage, language, LANGUAGES, words } from "../language.ts";
import { Icon } from "./Icon.tsx";

/** The browser's own list of choices, over a label that can be as short as the code. */
export function LanguageSwitch({ isShort = false }: { isShort?: boolean }): VNode {
  return (
    <div class="language">
      <Icon name="globe" />
      <span aria-hidden="true">{isShort ? language.value.toUpperCase() : words.language.name}</span>
      <select
        aria-label={words.language.label}
        title={words.language.label}
        value={language.value}
        onChange={({ currentTarget }) => chooseLanguage(currentTarget.value)}
      >
        {[...LANGUAGES].map(([code, own]) => (
          <option key={code} value={code} lang={own.language.tag}>
            {own.language.name}
          </option>
        ))}
      </select>
    </div>
  );
}
