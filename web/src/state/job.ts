import { useMemo } from "preact/hooks";
import type { Command, NamedFile, Option, Options, Order, Preview } from "../core/contract.ts";
import { useStudio } from "../core/studio.ts";
import { language } from "../language.ts";
import { IN_CLASS_DIALOG, IN_DOWNLOAD_DIALOG, LEFT_OUT, PERSONAL, type Thing } from "../things.ts";
import type { Place } from "./address.ts";
import { isPrivate, privateValues } from "./private.ts";

/** An order, and the files that it names. */
export interface Job {
  order: Order;
  files: NamedFile[];
}

/** A job, and what the engine made of it. */
export type Opened = Job & Preview;

/** The options that shape a thing's pages. */
export function optionsOf(thing: Thing, command: Command): Option[] {
  const elsewhere = [...IN_CLASS_DIALOG, ...IN_DOWNLOAD_DIALOG, ...(thing.without ?? [])];
  return command.options.filter(({ key }) => !elsewhere.includes(key) && !LEFT_OUT[`--${key}`]);
}

/** Whether an option is one of a print-on-demand book's, and `options` choose no size for one. */
export function lacksBook(option: Option, command: Command, options: Options): boolean {
  const size = command.options.find(({ valueName }) => valueName === "TRIM");
  return size !== undefined && option !== size && option.group === size.group && !options[size.key];
}

/** The address's settings joined with the private ones. It is the same object until they change. */
export function useJob({ thing, settings }: Place, command: Command): Job {
  const held = privateValues.value;
  const usualLanguage = useUsualLanguage();
  const offered = optionsOf(thing, command);
  const given = offered.filter((option) => isPrivate(option) && held[option.key]?.length);
  const options: Options = {};
  for (const option of offered) {
    const values = isPrivate(option)
      ? held[option.key]?.map(({ value }) => value)
      : (settings[option.key] ??
        (thing.needs?.includes(option.key) ? thing.start[option.key] : []));
    // Names that were typed for this thing come before the class list.
    const rivals = PERSONAL.includes(option.key) ? [] : given;
    if (values?.length && !rivals.some((other) => conflict(option, other))) {
      options[option.key] = values;
    }
  }
  const lacksLanguage = !options.lang && offered.some(({ key }) => key === "lang");
  if (lacksLanguage && usualLanguage !== "en") options.lang = [usualLanguage];
  if (options.roster) options["roster-verbatim"] = ["true"];
  const idle = offered.filter((option) => lacksBook(option, command, options)).map((o) => o.key);
  const used = Object.entries(options).filter(([key]) => !idle.includes(key));
  const json = JSON.stringify({ command: command.name, options: Object.fromEntries(used) });
  return useMemo(() => {
    const order = JSON.parse(json) as Order;
    const files = Object.keys(order.options).flatMap((key) => held[key] ?? []);
    return { order, files: files.flatMap(({ files }) => files) };
  }, [json, held]);
}

/** Documents are in the studio's language, if the engine has it, until another is chosen. */
export function useUsualLanguage(): string {
  const { languages } = useStudio().description;
  return languages.find(({ code }) => code === language.value)?.code ?? "en";
}

export function conflict(a: Option, b: Option): boolean {
  return a.conflicts.includes(b.key) || b.conflicts.includes(a.key);
}

export function withOptions({ command, options }: Order, more: Options): Order {
  return { command, options: { ...options, ...more } };
}

/** With one option changed. No values leaves it out. */
export function withValues(options: Options, key: string, values: string[]): Options {
  const entries = Object.entries({ ...options, [key]: values });
  return Object.fromEntries(entries.filter(([, values]) => values.length > 0));
}
