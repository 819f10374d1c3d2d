import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { Client } from "./client.ts";
import type { Command, Description } from "./contract.ts";
import { embeddedEngine } from "./embedded.ts";

/** A running engine, and what it says that it can do. */
export interface Studio {
  engine: Client;
  /** A second engine, for short questions that should not wait behind a search. */
  quickEngine: Client;
  description: Description;
}

export const StudioContext = createContext<Studio | null>(null);

export async function startStudio(): Promise<Studio> {
  const module = await embeddedEngine();
  const [engine, quickEngine] = [new Client(module), new Client(module)];
  return { engine, quickEngine, description: await quickEngine.call("describe", []) };
}

export function useStudio(): Studio {
  const studio = useContext(StudioContext);
  if (!studio) throw new Error("the engine has not started");
  return studio;
}

export function commandNamed(description: Description, name: string): Command {
  const command = description.commands.find((command) => command.name === name);
  if (!command) throw new Error(`the engine has no command ${name}`);
  return command;
}
