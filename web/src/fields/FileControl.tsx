import type { VNode } from "preact";
import type { NamedFile, Option } from "../core/contract.ts";
import { forgetChoosing } from "../state/choosing.ts";
import { privateValues, setPrivate, type PrivateValue } from "../state/private.ts";
import { OF_THE_PUZZLES, WITH_PICTURES } from "../things.ts";
import { Button } from "../ui/Button.tsx";
import { FileChooser } from "../ui/FileChooser.tsx";
import { say, words } from "../language.ts";
import type { ControlProps } from "./control.ts";

export function holdFiles(option: Option, values: PrivateValue[]): void {
  // After a reload, the first file is most likely the one that the address's numbers refer to.
  const isFirst = !privateValues.peek()[option.key]?.length;
  if (OF_THE_PUZZLES.includes(option.key) && !isFirst) forgetChoosing();
  setPrivate(option.key, values);
}

interface Props extends ControlProps {
  onAdd?: (files: NamedFile[]) => void;
}

export function FileControl({ option, onAdd }: Props): VNode {
  const held = privateValues.value[option.key] ?? [];
  const takes = option.kind === "folder" ? "folder" : option.repeats ? "files" : "file";

  function add(chosen: NamedFile[]) {
    const isPicture = ({ name }: NamedFile) =>
      WITH_PICTURES.includes(option.key) && /\.(png|jpe?g|svg)$/i.test(name);
    const files = chosen.filter((file) => !isPicture(file));
    const added: PrivateValue[] =
      takes === "folder"
        ? [{ value: files[0]?.name.split("/")[0] ?? "", files }]
        : files.map((file) => ({ value: file.name, files: [file] }));
    const kept = held.filter((old) => !added.some(({ value }) => value === old.value));
    const values = option.repeats ? [...kept, ...added] : added;
    const pictures = chosen.filter(isPicture);
    holdFiles(
      option,
      values.map((one) => ({ ...one, files: [...one.files, ...pictures] })),
    );
    onAdd?.(files);
  }

  return (
    <>
      {held.map((one) => (
        <div key={one.value} class="held">
          <span>{one.value}</span>
          <Button
            look="icon"
            icon="close"
            label={say(words.fields.remove, { name: one.value })}
            onClick={() =>
              holdFiles(
                option,
                held.filter((other) => other !== one),
              )
            }
          />
        </div>
      ))}
      <FileChooser label={words.fields.choose[takes]} takes={takes} onChoose={add} />
    </>
  );
}
