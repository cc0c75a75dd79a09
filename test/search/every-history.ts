// Writes out every history of a small game by its public methods, so that the solver can be checked against plain recursion.
import { legalCommands, openings, outcomes, redact } from '../../src';

/**
 * Returns the openings as `[chance, node]`. A node has its `log`, and either a `payoff`, or a `mover`, what they `know`, and
 * `moves`. A command that changes nothing may be used `repeats` times before something changes.
 */
export function everyHistory(game, repeats = 1) {
  const header = { format: 'wumpus-cauldron', version: 1, game: game.name, rulesVersion: 1, options: {} };
  const moverAt = (state) => (state.status === 'playing' ? (game.rules.players?.toMove(state) ?? 0) : undefined);
  const seenBy = (player, events) => (game.rules.players || player === 0 ? redact(game, events, { player }) : []);

  /** Each mind has the player's past moves, with the events and `seq` at each, and the events and `seq` so far. */
  function nodeOf(state, entries, minds, idle) {
    const [log, mover] = [{ header, entries }, moverAt(state)];
    if (mover === undefined) return { log, payoff: game.rules.payoff(state, 0) };
    const legal = legalCommands(game, state);
    const knows = JSON.stringify([minds[mover], legal]);
    const moves = legal.flatMap((command) => {
      const results = [...outcomes(game, state, command)];
      const isIdle = results[0].state === state;
      if (isIdle && idle >= repeats) return [];
      const branches = results.map(({ probability, state: after, events }) => {
        const next = minds.map(({ past, seen, seq }, player) => {
          const news = seenBy(player, events);
          const notices = player === mover || news.length > 0 || moverAt(after) !== mover;
          return {
            past: player === mover ? [knows, command] : past,
            seen: [...seen, ...news],
            seq: seq + Number(notices),
          };
        });
        const entry = { seq: entries.length, command, events };
        return [probability, nodeOf(after, [...entries, entry], next, isIdle ? idle + 1 : 0)];
      });
      return [{ command, branches }];
    });
    return { log, mover, knows, moves };
  }

  return Array.from(openings(game), ({ probability, state, events }) => {
    const minds = [0, 1].map((player) => ({ past: [], seen: seenBy(player, events), seq: 0 }));
    return [probability, nodeOf(state, [{ seq: 0, events }], minds, 0)];
  });
}

const times = (chance, branches) => branches.map(([share, node]) => [chance * share, node]);

/** Plays on by `movesAt` until `player` is to move. It returns the payoff of what ended, and that player's situations. */
function advance(reached, player, movesAt) {
  const situations = new Map();
  let payoff = 0;
  for (const [chance, node] of reached) {
    if (node.mover === undefined) payoff += chance * node.payoff;
    else if (node.mover === player) situations.set(node.knows, [...(situations.get(node.knows) ?? []), [chance, node]]);
    else {
      for (const { command, probability } of movesAt(node.log)) {
        reached.push(
          ...times(chance * probability, node.moves.find((move) => move.command.type === command.type).branches),
        );
      }
    }
  }
  const choicesOf = (histories) =>
    histories[0][1].moves.map((_, i) => histories.flatMap(([chance, node]) => times(chance, node.moves[i].branches)));
  return { payoff, situations: [...situations.values()].map(choicesOf) };
}

/** Returns player 0's payoff when `player` makes a best response to `movesAt`. With no player, all follow `movesAt`. */
export function respond(reached, player, movesAt) {
  const { payoff, situations } = advance([...reached], player, movesAt);
  const best = player === 0 ? Math.max : Math.min;
  return situations.reduce(
    (sum, choices) => sum + best(...choices.map((next) => respond(next, player, movesAt))),
    payoff,
  );
}

/** Returns the payoff of each pure strategy of a lone player. */
export function everyStrategy(reached) {
  const { payoff, situations } = advance([...reached], 0);
  const combine = (totals, choices) => {
    const payoffs = choices.flatMap(everyStrategy);
    return totals.flatMap((total) => payoffs.map((more) => total + more));
  };
  return situations.reduce(combine, [payoff]);
}

export function* nodesOf(reached) {
  for (const [, node] of reached) {
    yield node;
    for (const { branches } of node.moves ?? []) yield* nodesOf(branches);
  }
}
