import type { FunctionComponent, VNode } from "preact";
import { useId } from "preact/hooks";
import { ClassControl } from "../class/ClassControl.tsx";
import { TermControl } from "../class/TermControl.tsx";
import type { Failure, Game, Option } from "../core/contract.ts";
import { GameControl } from "../games/GameControl.tsx";
import { isGameOption } from "../state/change.ts";
import { useMaking } from "../state/making.ts";
import { Problem } from "../ui/Problem.tsx";
import { wordsFor } from "../wording.ts";
import { say, words } from "../language.ts";
import {
  ChipsControl,
  fitsChips,
  SelectControl,
  SwitchControl,
  VariantsControl,
} from "./choosing.tsx";
import type { ControlProps } from "./control.ts";
import { FileControl } from "./FileControl.tsx";
import { PositionsControl } from "./PositionsControl.tsx";
import { useChosenGames } from "./shown.ts";
import { ColorControl, NumberControl, TextControl } from "./typing.tsx";

/** Numbers that nobody would step through one by one. */
const NOT_COUNTS = ["page", "dpi"];

interface Props {
  option: Option;
  values: string[];
  onChange: (values: string[]) => void;
  /** Shown here if it names this option. */
  failure: Failure | null;
}

/** One option: its label, the control that suits it, its help and its error. */
export function Field({ option: described, values, onChange, failure }: Props): VNode {
  const id = useId();
  const games = useChosenGames();
  const option = withSeats(described, games);
  const said = wordsFor(useMaking().thing, option.key);
  const sizes = option.key === "size" && games.find((game) => game.sizes)?.sizes;
  const help = sizes ? say(words.fields.sizes, sizes) : said.help;
  const isInvalid = failure?.option === option.key;
  const [Control, labelling] = controlFor(option, said);
  const describedBy = `${id}-notes`;

  const contents = (
    <>
      <Control {...{ option, said, values, onChange, id, describedBy, isInvalid }} />
      <div id={describedBy} class="field-notes">
        {isInvalid && <Problem failure={failure} />}
        {help && <p class="help">{help}</p>}
      </div>
    </>
  );
  return labelling === "group" ? (
    <fieldset class="field" data-option={option.key} aria-describedby={describedBy}>
      <legend>{said.label}</legend>
      {contents}
    </fieldset>
  ) : (
    <div class={`field field-${labelling}`} data-option={option.key}>
      {labelling === "label" && <label for={id}>{said.label}</label>}
      {contents}
    </div>
  );
}

type Labelling = "group" | "label" | "own";

function controlFor(
  option: Option,
  said: ControlProps["said"],
): [FunctionComponent<ControlProps>, Labelling] {
  if (isGameOption(option)) return [GameControl, "group"];
  if (option.key === "roster") return [ClassControl, "group"];
  if (option.key === "file") return [PositionsControl, "group"];
  if (option.key === "continue") return [TermControl, "group"];
  if (option.key === "variant") return [VariantsControl, "group"];
  if (option.key === "accent") return [ColorControl, "label"];
  if (option.kind === "switch") return [SwitchControl, "own"];
  if (option.kind === "file" || option.kind === "folder") return [FileControl, "group"];
  if (option.choices.length > 0) {
    return fitsChips(option, said) ? [ChipsControl, "group"] : [SelectControl, "label"];
  }
  return [
    option.kind === "number" && !NOT_COUNTS.includes(option.key) ? NumberControl : TextControl,
    "label",
  ];
}

/** The choices for the number of players are the game's. */
function withSeats(option: Option, games: Game[]): Option {
  if (option.key !== "players") return option;
  const seats = new Set(games.flatMap((game) => game.players));
  return { ...option, choices: [...seats].map((n) => ({ value: String(n), help: null })) };
}
