import { useEffect, useRef, useState } from "preact/hooks";

const PAUSE_MS = 200;

interface Draft {
  value: string;
  onInput: (event: { currentTarget: { value: string } }) => void;
  onBlur: () => void;
}

/** Props for a text box that shows what is typed at once, and commits it after a pause. */
export function useDraft(value: string, commit: (text: string) => void): Draft {
  const [draft, setDraft] = useState<string | null>(null);
  const timer = useRef<number | null>(null);

  const stopTimer = () => {
    if (timer.current !== null) clearTimeout(timer.current);
    timer.current = null;
  };

  // Back may change the value while the box has the focus.
  useEffect(() => {
    const dropDraft = () => {
      stopTimer();
      setDraft(null);
    };
    addEventListener("popstate", dropDraft);
    return () => {
      stopTimer();
      removeEventListener("popstate", dropDraft);
    };
  }, []);

  return {
    value: draft ?? value,
    onInput({ currentTarget: { value: text } }) {
      setDraft(text);
      stopTimer();
      timer.current = window.setTimeout(() => {
        stopTimer();
        commit(text);
      }, PAUSE_MS);
    },
    onBlur() {
      if (timer.current !== null && draft !== null) commit(draft);
      stopTimer();
      setDraft(null);
    },
  };
}
