import type { VNode } from "preact";
import type { Game } from "../core/contract.ts";
import { say, words } from "../language.ts";

const MINUTES = [10, 20, 30];

/** Zero is any number of players, or any time. */
export interface Filter {
  search: string;
  players: number;
  minutes: number;
}

export const NO_FILTER: Filter = { search: "", players: 0, minutes: 0 };

export function matches(game: Game, { search, players, minutes }: Filter): boolean {
  const names = plain([game.name, game.id, game.family, ...game.aliases].join(" "));
  return (
    search.split(/\s+/).every((word) => names.includes(plain(word))) &&
    (players === 0 || game.players.includes(players)) &&
    (minutes === 0 || game.minutes[1] <= minutes)
  );
}

/** Without case, accents or punctuation. */
function plain(text: string): string {
  return text
    .normalize("NFD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N} ]/gu, "");
}

interface Props {
  games: Game[];
  filter: Filter;
  found: number;
  onChange: (filter: Filter) => void;
}

export function GameFilters({ games, filter, found, onChange }: Props): VNode {
  const seats = [...new Set(games.flatMap((game) => game.players))].sort((a, b) => a - b);
  const select = (key: "players" | "minutes", values: number[], label: (n: number) => string) => (
    <select
      value={filter[key]}
      onChange={(event) => onChange({ ...filter, [key]: Number(event.currentTarget.value) })}
    >
      {[0, ...values].map((n) => (
        <option key={n} value={n}>
          {n === 0 ? words.games.any : label(n)}
        </option>
      ))}
    </select>
  );
  return (
    <div class="filters">
      <label class="filter-search">
        {words.games.search}
        <input
          type="search"
          autofocus={matchMedia("(pointer: fine)").matches}
          value={filter.search}
          onInput={(event) => onChange({ ...filter, search: event.currentTarget.value })}
        />
      </label>
      <label>
        {words.games.players}
        {select("players", seats, String)}
      </label>
      <label>
        {words.games.time}
        {select("minutes", MINUTES, (minutes) => say(words.games.upTo, { minutes }))}
      </label>
      <p role="status" class="help">
        {found > 0 ? say(words.games.count, { count: found }) : words.games.noMatch}
      </p>
    </div>
  );
}
