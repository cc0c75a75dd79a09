// Compares `dangers` with the truth at every step of many games. It takes the library as an argument, so that the
// tests can pass the source and the measuring script the built package.

/** Walks anywhere that is not plainly deadly and shoots at random, so it meets far more bats and misses than the hunter. */
export function reckless(dice) {
  let back;
  const opposite = { north: 'south', south: 'north', east: 'west', west: 'east' };
  return ({ view, events }) => {
    const { draft, stench } = events.at(-1);
    const anyWay = view.exits[dice(view.exits.length)];
    if (dice(12) === 0 && view.arrows > 1) return { type: 'shoot', direction: anyWay };
    const direction = (draft || stench) && view.exits.includes(back) && dice(8) > 0 ? back : anyWay;
    back = opposite[direction];
    return { type: 'move', direction };
  };
}

/**
 * For each danger, forecasts are put in ten bins, and each bin's mean forecast is set against how often it came true.
 * Forecasts of 0 and 1 would flatter the end bins, so they are counted apart: `ruledOut` is how many were wrong.
 * A room counts again only once its forecast has moved by 2 points, or a long stay would weigh as many trials.
 */
export async function calibrate({ wumpus, dangers, runAgent }, { agent, games, from, options, maxCommands = 150 }) {
  const newBins = () => Array.from({ length: 10 }, () => ({ forecasts: 0, said: 0, happened: 0, games: 0 }));
  const bins = { pit: newBins(), bat: newBins(), wumpus: newBins() };
  const totals = { ruledOut: 0, positions: 0, approximate: 0, flights: 0, misses: 0 };

  for (let seed = from; seed < from + games; seed++) {
    const { log } = await runAgent(wumpus, agent, { seed, options, maxCommands });
    const [events, used, sensed] = [[], new Set(), new Set()];
    const counted = { pit: [], bat: [], wumpus: [] };
    let state;
    for (const entry of log.entries) {
      events.push(...entry.events);
      state = entry.events.reduce(wumpus.evolve, state);
      if (state.status !== 'playing') break;
      // Going back to a room gives no new clue, and so the same forecast, unless a bat or the Wumpus has moved since.
      if (entry.events.some(({ type }) => type === 'snatched' || type === 'wumpusWoke')) sensed.clear();
      if (sensed.has(state.player)) continue;
      sensed.add(state.player);
      const forecast = dangers(events);
      totals.positions++;
      totals.approximate += forecast.approximate;
      for (const [danger, rooms] of Object.entries({ pit: state.pits, bat: state.bats, wumpus: [state.wumpus] })) {
        for (const { room, [danger]: chance } of forecast) {
          const happened = rooms.includes(room);
          if (chance === Number(!happened)) totals.ruledOut++;
          const isNews = !(Math.abs(chance - counted[danger][room]) < 0.02);
          if (!isNews || chance < 1e-4 || chance > 1 - 1e-4) continue;
          counted[danger][room] = chance;
          const bin = bins[danger][Math.floor(10 * chance)];
          bin.forecasts++;
          bin.said += chance;
          bin.happened += happened;
          used.add(bin);
        }
      }
    }
    for (const bin of used) bin.games++;
    totals.flights += events.filter(({ type }) => type === 'snatched').length;
    totals.misses += events.filter(({ type }) => type === 'wumpusWoke').length;
  }

  const rows = Object.entries(bins).flatMap(([danger, ofDanger]) =>
    ofDanger.map(({ forecasts, said, happened, games }) => ({
      danger,
      games,
      said: (100 * said) / forecasts,
      happened: (100 * happened) / forecasts,
    })),
  );
  return { ...totals, bins: rows.filter(({ games }) => games > 0) };
}
