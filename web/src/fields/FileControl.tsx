import type { VNode } from "preact";
import type { NamedFile, Option } from "../core/contract.ts";
import { forgetChoosing } from "../state/choosing.ts";
import { privateValues, setPrivate, type PrivateValue } from "../state/private.ts";
import { OF_THE_PUZZLES } from "../things.ts";
import { Button } from "../ui/Button.tsx";
import { FileChooser } from "../ui/FileChooser.tsx";
import { words } from "../words.ts";
import type { ControlProps } from "./control.ts";

export function holdFiles(option: Option, values: PrivateValue[]): void {
  // After a reload, the first file is most likely the one that the address's numbers refer to.
  const isFirst = !privateValues.peek()[option.key]?.length;
  if (OF_THE_PUZZLES.includes(option.key) && !isFirst) forgetChoosing();
  setPrivate(option.key, values);
}

export function FileControl({ option }: ControlProps): VNode {
  const held = privateValues.value[option.key] ?? [];
  const takes = option.kind === "folder" ? "folder" : option.repeats ? "files" : "file";

  function add(files: NamedFile[]) {
    const added: PrivateValue[] =
      takes === "folder"
        ? [{ value: files[0]?.name.split("/")[0] ?? "", files }]
        : files.map((file) => ({ value: file.name, files: [file] }));
    const kept = held.filter((old) => !added.some(({ value }) => value === old.value));
    holdFiles(option, option.repeats ? [...kept, ...added] : added);
  }

  return (
    <>
      {held.map((one) => (
        <div key={one.value} class="held">
          <span>{one.value}</span>
          <Button
            look="icon"
            icon="close"
            label={words.fields.remove(one.value)}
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
