// Every figure of docs/expedition-bots.md. It takes about half an hour of CPU. EXPEDITION_GAMES and EXPEDITION_SEED choose other games.
import { gameSeed } from '../src/arena/arena-run.ts';
import { runArena } from '../src/arena/run.ts';
import { actionCell, parseAction } from '../src/core/action.ts';
import type { Bot } from '../src/core/coach.ts';
import { bestBot, planningBot, simpleBot } from '../src/games/minefield/expedition/planner/bots.ts';
import type { SearchBudget } from '../src/games/minefield/expedition/planner/search.ts';
import { chooseUpgrade } from '../src/games/minefield/expedition/planner/upgrades.ts';
import {
  DIFFICULTIES,
  type Difficulty,
  FIELDS,
  FULL_HEALTH,
  isCleared,
  UPGRADES,
  type Upgrade,
} from '../src/games/minefield/expedition/rules.ts';
import { beginField, type Run } from '../src/games/minefield/expedition/run.ts';
import { expeditionSettings, minefield, modeGrammar } from '../src/games/minefield/game.ts';
import { analyseField } from '../src/games/minefield/planner/chances.ts';
import { type MinefieldPosition, passesTurn } from '../src/games/minefield/rules.ts';
import { minefieldHint } from '../src/games/minefield/solve.ts';
import { MinefieldState } from '../src/games/minefield/state.ts';
import { encodeLayout } from '../src/games/mines/layout.ts';
import { cpuTime, median, report } from './measure.ts';

const GAMES = Number(process.env.EXPEDITION_GAMES ?? 200);
const SEED = process.env.EXPEDITION_SEED ?? 'survey';
const seeds = Array.from({ length: GAMES }, (_, game) => gameSeed(SEED, game + 1));

interface PlayedField {
  readonly run: Run;
  readonly end: MinefieldPosition;
  readonly actions: readonly string[];
  /** The shots at proved mines that hit something. */
  readonly deduced: number;
}

/** Plays one field of the arena's game with that seed, from its first turn. */
function playField(seed: string, run: Run, bot: Bot<MinefieldPosition>): PlayedField {
  const { field, ...start } = beginField(seed, run);
  const { width, height, layout = new Uint8Array() } = field;
  let end: MinefieldPosition = { game: 'minefield', width, height, rows: field.rows(), ...start };
  const state = new MinefieldState({ position: end, layout: encodeLayout(layout) }, seed);
  const actions: string[] = [];
  let deduced = 0;
  while (end.robot.health > 0 && !isCleared(end)) {
    const answer = bot(end);
    if (answer === 'stop') break;
    const action = parseAction(answer, modeGrammar(end));
    const step = 'code' in action ? action : state.apply(action);
    if ('code' in step) throw new Error(`"${answer}" was refused`);
    const at = answer.startsWith('shoot') && actionCell(answer);
    const hit = step.events.some(
      (event) =>
        ['nest-destroyed', 'queen-hit'].includes(event.type) ||
        (event.type === 'blast' && event.killed.length > 0),
    );
    if (at && hit && analyseField(end).probability[at.y * width + at.x] === 1) deduced++;
    actions.push(answer);
    end = state.position();
  }
  return { run, end, actions, deduced };
}

/** Runs that differ in one choice share their earlier fields. */
const played = new Map<string, PlayedField>();

/** The fields of `best`'s run. `narrow` limits its choice among the upgrades on offer. */
function playRun(
  seed: string,
  difficulty: Difficulty,
  narrow = (offer: readonly Upgrade[]) => offer,
): PlayedField[] {
  const fields: PlayedField[] = [];
  for (let run: Run = { difficulty, upgrades: [], wave: 1, health: FULL_HEALTH, kills: 0 }; ; ) {
    const key = [seed, difficulty, run.health, ...run.upgrades.toSorted()].join();
    const field = played.get(key) ?? playField(seed, run, bestBot());
    played.set(key, field);
    fields.push(field);
    const { end } = field;
    if (!end.expedition?.offer.length) return fields;
    const upgrade = chooseUpgrade(end, { ...end.expedition, offer: narrow(end.expedition.offer) });
    run = { ...run, upgrades: [...run.upgrades, upgrade], wave: run.wave + 1, health: end.robot.health };
  }
}

const isWin = (fields: PlayedField[]) => fields.length === FIELDS && isCleared(fields[FIELDS - 1].end);
const winRate = (runs: PlayedField[][]) => (100 * runs.filter(isWin).length) / runs.length;

const BUDGETS = [24, 48, 96, 192, 384].flatMap((width) => [8, 12, 16].map((depth) => ({ width, depth })));

/** Whether some search clears a field from full health. One that does shows that it is not lost whatever one does. */
function isWinnable(
  seed: string,
  run: Run,
  makeBot: (budget: SearchBudget) => Bot<MinefieldPosition>,
): boolean {
  return BUDGETS.some((budget) =>
    isCleared(playField(seed, { ...run, health: FULL_HEALTH }, makeBot(budget)).end),
  );
}

function reportLostFields(lost: readonly { seed: string; run: Run }[]): void {
  const unsolved = lost.filter(({ seed, run }) => !isWinnable(seed, run, bestBot));
  const hopeless = unsolved.filter(({ seed, run }) => {
    const { field } = beginField(seed, run);
    const trueMines = ({ rows }: MinefieldPosition) =>
      [...rows.join('')].map((mark, cell) => Number(mark !== '#' && field.hasMine(cell)));
    return !isWinnable(seed, run, (budget) => planningBot(trueMines, budget));
  });
  report(`  of its ${lost.length} lost fields, those not won from full health`, unsolved.length, '', 0);
  report('    nor by a search that is shown the mines', hopeless.length, '', 0);
}

function reportBest(difficulty: Difficulty): void {
  let runs: PlayedField[][] = [];
  const ms = cpuTime(() => {
    runs = seeds.map((seed) => playRun(seed, difficulty));
  });
  const fields = runs.flat();
  const turns = fields.flatMap(({ actions }) => actions.filter((action) => passesTurn(action.split(' ')[0])));
  const opened = fields.map(
    ({ end }) => end.rows.join('').replace(/\D/g, '').length / (end.width * end.height - end.mines),
  );
  const lost = runs.flatMap((run, game) =>
    isWin(run) ? [] : [{ seed: seeds[game], run: run[run.length - 1].run }],
  );
  const wins = runs.filter(isWin).map((run) => run.flatMap(({ actions }) => actions).length);
  report('best wins', winRate(runs), '%');
  report('  CPU a game', ms / GAMES, 'ms');
  report('  actions in the median win', median(wins), '');
  report('  safe cells opened in the median field', 100 * median(opened), '%');
  report('  deduced mines used in the median field', median(fields.map(({ deduced }) => deduced)), '');
  report(
    '  waits among its turns',
    (100 * turns.filter((action) => action === 'wait').length) / turns.length,
    '%',
    15,
  );
  reportLostFields(lost);
}

for (const difficulty of DIFFICULTIES) {
  console.log(`${difficulty}, ${GAMES} games with the seed "${SEED}"`);
  for (const bot of ['random', 'greedy', simpleBot()] as const) {
    const { winRate = 0 } = await runArena(minefield, expeditionSettings(difficulty), {
      bot,
      games: GAMES,
      seed: SEED,
    });
    report(`${typeof bot === 'string' ? bot : 'the simple bot'} wins`, 100 * winRate, '%');
  }
  reportBest(difficulty);
}

console.log('Hints, in every position of five games on hard');
const times: number[] = [];
for (const seed of seeds.slice(0, 5)) {
  const best = bestBot();
  const hinted: Bot<MinefieldPosition> = (position) => {
    times.push(cpuTime(() => minefieldHint(position)));
    return best(position);
  };
  for (const { run } of playRun(seed, 'hard')) playField(seed, run, hinted);
}
report(`median of ${times.length}`, median(times), 'ms');
report('slowest', Math.max(...times), 'ms', 200);

console.log('Upgrades on hard: the points of win rate between always and never taking each');
for (const upgrade of UPGRADES) {
  const rate = (narrow?: (offer: readonly Upgrade[]) => readonly Upgrade[]) =>
    winRate(seeds.map((seed) => playRun(seed, 'hard', narrow)));
  const always = rate((offer) => (offer.includes(upgrade) ? [upgrade] : offer));
  const never = rate((offer) => offer.filter((other) => other !== upgrade));
  const chosen = seeds.filter((seed) =>
    playRun(seed, 'hard').some(({ run }) => run.upgrades.includes(upgrade)),
  ).length;
  const label = `${upgrade}: ${always.toFixed(1)}% against ${never.toFixed(1)}%, chosen in ${chosen} games`;
  report(label, Math.abs(always - never), '', 20);
}
