import "./viewer.css";
import type { ComponentChildren, VNode } from "preact";
import { useCallback, useRef, useState } from "preact/hooks";
import { useStudio } from "../core/studio.ts";
import { useWork } from "../core/useWork.ts";
import type { Opened } from "../state/job.ts";
import { useMaking } from "../state/making.ts";
import { aspectOf, Picture } from "../ui/Picture.tsx";
import { Status } from "../ui/Status.tsx";
import { partName } from "../wording.ts";
import { say, words } from "../language.ts";
import { CardTools } from "./CardTools.tsx";
import { Remarks } from "./Remarks.tsx";
import { Editing, Pager, PartChips, placeOf, Zoom, type Shelf } from "./tools.tsx";
import { spreadAt, useAspect } from "./spread.ts";

interface Props {
  opened: Opened | undefined;
  /** False while the pages are those of earlier choices. */
  isCurrent: boolean;
  /** Notices to float over the pages. */
  children: ComponentChildren;
}

export function Viewer({ opened, isCurrent, children }: Props): VNode {
  const { engine } = useStudio();
  const { thing } = useMaking();
  const stage = useRef<HTMLDivElement>(null);
  const stageAspect = useAspect(stage);
  const [wanted, setWanted] = useState<Shelf & { page: number }>({
    week: null,
    part: "main",
    page: 0,
  });
  const [zoom, setZoom] = useState(1);
  const [isEditing, setIsEditing] = useState(false);
  const [pageAspect, setPageAspect] = useState(Math.SQRT1_2);

  const documents = opened?.documents ?? [];
  const index = placeOf(documents, wanted);
  const { part = "main", title = "", pages = 1 } = documents[index] ?? {};
  const page = Math.min(wanted.page, pages - 1);
  const isTwoUp = zoom === 1 && stageAspect > 1.85 * pageAspect;
  const [first, last] = isTwoUp ? spreadAt(page, pages, thing.isBound ?? false) : [page, page];

  const draw = useCallback(
    async (signal: AbortSignal) => {
      if (!opened) return [];
      const { order, files, puzzles } = opened;
      const shown = puzzles.flatMap(({ formerNumber }) => formerNumber ?? []);
      const withCards = isEditing && shown.length > 0;
      return Promise.all(
        [...new Set([first, last])].map(async (page) => {
          const drawn = await engine.call("page", [order, index, page, withCards], {
            files,
            signal,
          });
          // The first page decides, or pages of two shapes could flip the layout for ever.
          if (page === 0) setPageAspect(aspectOf(drawn.svg));
          const cards = drawn.cards.map((card) => {
            const at = 1 + puzzles.findIndex(({ number }) => number === card.number);
            return { card, shown, at };
          });
          return { ...drawn, cards, alt: say(words.preview.picture, { title, page: page + 1 }) };
        }),
      );
    },
    [engine, opened, index, title, first, last, isEditing],
  );
  const drawn = useWork(isCurrent ? draw : null);
  const sheets = (opened && drawn.value) ?? [];
  const turnTo = (page: number) =>
    setWanted({ ...wanted, part, page: Math.max(0, Math.min(page, pages - 1)) });

  function turnByKey(event: KeyboardEvent) {
    if (zoom > 1 || event.altKey || event.target instanceof HTMLInputElement) return;
    if (event.key === "ArrowLeft") turnTo(first - 1);
    if (event.key === "ArrowRight") turnTo(last + 1);
  }

  return (
    <section class="viewer" aria-label={words.preview.region} data-status={drawn.status}>
      <div class="viewer-tools">
        {documents.length > 1 && (
          <PartChips
            documents={documents}
            wanted={wanted}
            onChange={(shelf) => setWanted({ ...shelf, page: 0 })}
          />
        )}
        {opened && <Pager {...{ first, last, pages, turnTo }} />}
        <div class="viewer-end">
          {opened?.puzzles[0]?.formerNumber && (
            <Editing
              isOn={isEditing}
              onChange={(isOn) => {
                setIsEditing(isOn);
                if (part !== "main") setWanted({ week: null, part: "main", page: 0 });
              }}
            />
          )}
          {opened && <Zoom zoom={zoom} onChange={setZoom} />}
        </div>
        <Remarks remarks={opened?.remarks ?? []} />
      </div>
      <div class="viewer-stage">
        <div
          ref={stage}
          class="stage"
          role="group"
          aria-label={partName(thing, part)}
          tabIndex={0}
          onKeyDown={turnByKey}
        >
          <div
            class={`sheets ${isCurrent ? "" : "sheets-stale"}`}
            style={{ "--zoom": zoom, "--across": sheets.length }}
          >
            {sheets.map(({ svg, text, alt, cards }, i) => (
              <figure key={i} class="sheet" style={{ "--aspect": aspectOf(svg) }}>
                <Picture svg={svg} alt={alt} />
                {cards.map((tools) => (
                  <CardTools
                    key={tools.shown[tools.at - 1]}
                    {...tools}
                    isOff={drawn.status !== "done"}
                  />
                ))}
                <figcaption class="unseen" lang={opened?.order.options.lang?.[0] ?? "en"}>
                  {text}
                </figcaption>
              </figure>
            ))}
          </div>
        </div>
        <div class="notices">
          {children}
          <Status of={drawn} />
        </div>
      </div>
      <p class="unseen" role="status">
        {isCurrent &&
          say(words.preview.ready, { count: documents.reduce((sum, { pages }) => sum + pages, 0) })}
      </p>
    </section>
  );
}
