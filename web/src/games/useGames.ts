import type { Game } from "../core/contract.ts";
import { useStudio } from "../core/studio.ts";
import { language } from "../language.ts";

/** The games, by the names that pages in the studio's language give them. */
export function useGames(): Game[] {
  const { games, languages } = useStudio().description;
  const names = languages.find(({ code }) => code === language.value)?.games;
  return games.map((game) => {
    const own = names?.[game.id];
    if (!own) return game;
    const variants = game.variants.map(({ id, about }) => ({
      id,
      about: own.variants[id] ?? about,
    }));
    return { ...game, name: own.name, variants };
  });
}
