/** The controls above the pages. */
import type { VNode } from "preact";
import type { Part } from "../core/contract.ts";
import { forgetChoosing, isChosen } from "../state/choosing.ts";
import { useMaking } from "../state/making.ts";
import { Button } from "../ui/Button.tsx";
import { Chips } from "../ui/Chips.tsx";
import { useDraft } from "../ui/useDraft.ts";
import { partName, rangeOf } from "../wording.ts";
import { say, words } from "../language.ts";

const ZOOM_STEP = 1.5;
const MOST_ZOOM = 5;

/** Which of a thing's documents this is. */
export interface Shelf {
  week: number | null;
  part: Part;
}

/** The place of the document that is wanted, or else of the nearest to it. */
export function placeOf(documents: Shelf[], wanted: Shelf): number {
  const isPart = ({ part }: Shelf) => part === wanted.part;
  const exact = documents.findIndex((one) => isPart(one) && one.week === wanted.week);
  return exact >= 0 ? exact : Math.max(0, documents.findIndex(isPart));
}

interface PartProps {
  documents: Shelf[];
  wanted: Shelf;
  onChange: (shelf: Shelf) => void;
}

export function PartChips({ documents, wanted, onChange }: PartProps): VNode {
  const { thing } = useMaking();
  const { week, part } = documents[placeOf(documents, wanted)] ?? wanted;
  const parts = [...new Set(documents.map(({ part }) => part))];
  const weeks = [...new Set(documents.flatMap(({ week }) => week ?? []))];
  return (
    <div class="parts">
      {weeks.length > 0 && (
        <select
          aria-label={words.preview.week}
          value={week ?? wanted.week ?? weeks[0]}
          onChange={(e) =>
            onChange({ week: Number(e.currentTarget.value), part: week ? part : "main" })
          }
        >
          {weeks.map((value) => (
            <option key={value} value={value}>
              {say(words.preview.inWeek, { week: value })}
            </option>
          ))}
        </select>
      )}
      <div role="radiogroup" aria-label={words.preview.documents}>
        <Chips
          chips={parts.map((value) => ({ value, label: partName(thing, value) }))}
          chosen={[part]}
          onChange={([chosen]) => onChange({ week: week ?? wanted.week, part: chosen as Part })}
        />
      </div>
    </div>
  );
}

interface PagerProps {
  first: number;
  last: number;
  pages: number;
  turnTo: (page: number) => void;
}

export function Pager({ first, last, pages, turnTo }: PagerProps): VNode {
  const draft = useDraft(rangeOf(first + 1, last + 1), (text) => {
    const number = Number.parseInt(text);
    if (number) turnTo(number - 1);
  });
  return (
    <div class="pager">
      <Button
        look="icon"
        icon="back"
        label={words.preview.previous}
        isOff={first === 0}
        onClick={() => turnTo(first - 1)}
      />
      <label>
        <span class="unseen">{words.preview.page}</span>
        <input
          type="text"
          inputMode="numeric"
          onFocus={(e) => e.currentTarget.select()}
          {...draft}
        />
        {say(words.preview.of, { pages })}
      </label>
      <Button
        look="icon"
        icon="forward"
        label={words.preview.next}
        isOff={last === pages - 1}
        onClick={() => turnTo(last + 1)}
      />
    </div>
  );
}

interface EditingProps {
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}

/** Shows and hides the buttons on each puzzle. */
export function Editing({ isOn, onChange }: EditingProps): VNode {
  const { settings } = useMaking();
  return (
    <div class="editing">
      {isOn && (
        <Button
          look="icon"
          icon="restart"
          label={words.choosing.undo}
          isOff={!isChosen(settings)}
          onClick={forgetChoosing}
        />
      )}
      <Button
        look="plain"
        icon={isOn ? "check" : "edit"}
        label={isOn ? words.choosing.done : words.choosing.start}
        onClick={() => onChange(!isOn)}
      />
    </div>
  );
}

export function Zoom({
  zoom,
  onChange,
}: {
  zoom: number;
  onChange: (zoom: number) => void;
}): VNode {
  return (
    <div class="zoom">
      <Button
        look="icon"
        icon="minus"
        label={words.preview.zoomOut}
        isOff={zoom === 1}
        onClick={() => onChange(zoom / ZOOM_STEP)}
      />
      <Button
        look="plain"
        icon="expand"
        label={words.preview.fit}
        isOff={zoom === 1}
        onClick={() => onChange(1)}
      />
      <Button
        look="icon"
        icon="plus"
        label={words.preview.zoomIn}
        isOff={zoom >= MOST_ZOOM}
        onClick={() => onChange(zoom * ZOOM_STEP)}
      />
    </div>
  );
}
