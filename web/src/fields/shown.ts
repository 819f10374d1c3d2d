import type { Game, Option } from "../core/contract.ts";
import { useGames } from "../games/useGames.ts";
import { conflict, lacksBook, optionsOf } from "../state/job.ts";
import { useMaking } from "../state/making.ts";
import { PERSONAL, SHOWN_WITH } from "../things.ts";

/** A set names the Arcade's games by their family. */
export function gamesNamed(games: Game[], names: string[]): Game[] {
  return names.flatMap((name) =>
    games.filter((g) => [g.id, g.family, ...g.aliases].includes(name)),
  );
}

export function useChosenGames(): Game[] {
  const { options } = useMaking().order;
  return gamesNamed(useGames(), options.game ?? options.games ?? []);
}

/** The options that have a field just now: those that are set, and those that could be. */
export function useShownOptions(): Option[] {
  const { thing, command, order } = useMaking();
  const games = useChosenGames();
  const roster = command.options.find(({ key }) => key === "roster" && order.options.roster);
  const applies = (option: Option) => {
    if (lacksBook(option, command, order.options)) return false;
    const needed = SHOWN_WITH[option.key];
    if (needed && command.options.some(({ key }) => key === needed)) return needed in order.options;
    if (option.key === "variant") return games.some((game) => game.variants.length > 0);
    if (option.key === "ask") return games.some((game) => game.puzzles === "winning-move");
    if (option.key === "size") return games.some((game) => game.sizes);
    if (option.key === "players") return games.some((game) => game.players.length > 1);
    if (PERSONAL.includes(option.key)) return true;
    if (option.key === "pupils" && order.options.name) return false;
    return !roster || !conflict(option, roster);
  };
  return optionsOf(thing, command).filter((o) => o.key in order.options || applies(o));
}
