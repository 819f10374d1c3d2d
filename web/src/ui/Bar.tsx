import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { words } from "../language.ts";
import { LanguageSwitch } from "./LanguageSwitch.tsx";
import mark from "./mark.svg";

/** The dark bar across the top. Its heading takes the focus, which announces a new screen. */
export function Bar({ title, children }: { title: string; children?: ComponentChildren }): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    scrollTo(0, 0);
    heading.current?.focus();
  }, []);
  return (
    <header class="bar">
      <a class="brand" href="#" aria-label={words.home.link}>
        <img src={mark} alt="" />
        <span>{words.name}</span>
      </a>
      <h1 ref={heading} tabIndex={-1}>
        {title}
      </h1>
      <LanguageSwitch isShort />
      {children}
    </header>
  );
}
