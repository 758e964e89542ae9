// The readers of other programs' files are fuzzed in src/records/open-file.test.ts.

import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { jobs } from '../src/app/jobs.ts';
import { BotGame } from '../src/arena/bot-game.ts';
import { readInput } from '../src/cli/solve/input.ts';
import { PetakError } from '../src/core/error.ts';
import { readLine } from '../src/core/json-lines.ts';
import { Random } from '../src/core/random.ts';
import { GAMES, parseGameName } from '../src/games/list.ts';
import { minefield } from '../src/games/minefield/game.ts';
import { readPosition } from '../src/games/mines/formats/board-file.ts';
import { hintLines } from '../src/library/words.ts';
import { importArchive } from '../src/records/import.ts';
import { unpackRecord } from '../src/records/link.ts';
import { Match } from '../src/records/match.ts';
import { formatRecord, parseRecord } from '../src/records/record.ts';
import { summarize } from '../src/records/summary.ts';
import { explain } from '../src/text/explain.ts';
import { LAST_BLAST, WITH_JUMP } from './expeditions.ts';
import { readFixture } from './fixture.ts';
import { randomMatch } from './matches.ts';
import { mutateJson } from './mutate-json.ts';
import { mutate } from './replay-files.ts';

const SECONDS = Number(process.env.PETAK_FUZZ_SECONDS ?? 0);

const wonRun = parseRecord(readFixture('expedition-v2.jsonl'));
const firstTake = wonRun.entries.findIndex(({ action }) => action.startsWith('take'));
/** In the first field, at the choice of an upgrade, after it, with a tool, and at the queen. */
const expeditions = [
  ...[8, firstTake, firstTake + 4].map((end) =>
    Match.replay({ ...wonRun, entries: wonRun.entries.slice(0, end) }),
  ),
  ...[WITH_JUMP, LAST_BLAST].map((settings) => Match.start(minefield, settings, { seed: 'fuzz' })),
];
const matches = [
  ...Object.values(GAMES).flatMap((game) =>
    [1, 2, 3, 4].map((seed) => randomMatch(game, `fuzz ${seed}`, 14)),
  ),
  ...expeditions,
];
const damaged = (text, seed) => Buffer.from(mutate(Buffer.from(text), seed));

function expectWorded(problem) {
  for (const language of ['en', 'id'])
    expect(explain(problem, language)).toMatch(/^(?!.*(undefined|NaN|\p{Cc})).* /u);
}

function typedAction({ game }, seed) {
  const random = new Random(seed);
  const { name, takesCell } = random.pick(random.pick(game.rules).grammar.verbs);
  return `${damaged(takesCell ? `${name} ${random.below(5)} ${random.below(5)}` : name, seed)}`;
}

/** Each either works, or throws a problem that can be put in words. */
const PARSERS = {
  actions(original, seed) {
    const match = Match.replay({ header: original.header, entries: [] });
    const before = match.position();
    const result = match.play(typedAction(match, seed));
    if (result.ok) return expect(Match.replay(match.record).position()).toEqual(match.position());
    expect([match.position(), match.record.entries]).toEqual([before, []]);
    return expectWorded(result.refusal);
  },

  'bot lines'(match, seed) {
    const game = new BotGame(match.game, match.settings, seed);
    game.play(typedAction(match, seed));
    if (game.fault) expectWorded(game.fault.problem);
    else expect(game.actions.length > 0 || game.outcome === 'stopped').toBe(true);
  },

  async positions(match, seed) {
    const { width, height, mines, rows, game } = match.position();
    const text =
      game === 'mines' && seed % 8 < 4
        ? `${width}x${height}x${mines}\n${rows.join('\n')}`
        : JSON.stringify(match.position());
    for await (const part of readInput([damaged(text, seed)])) {
      const position = part instanceof Uint8Array ? readPosition('', part) : readLine(part, (data) => data);
      const named = { ...position, game: parseGameName(`${position?.game ?? ''}`) };
      // A damaged side can ask the robot's solver for seconds of honest work.
      if (named.game === 'robot' && named.width * named.height > 100 && named.width * named.height <= 900)
        continue;
      expect(hintLines(named, await jobs.hint(named), 1, 'id').join()).not.toMatch(/^$|undefined|NaN/);
    }
  },

  async records({ record }, seed) {
    const add = async (kept) => {
      expect(Match.replay(kept).header.id).toBe(kept.header.id);
      return 'saved';
    };
    const { refused } = await importArchive(
      [Buffer.from(`${damaged(formatRecord(record), seed)}`)],
      {
        ids: async () => [],
        add,
      },
      {},
    );
    for (const { problem } of refused) expectWorded(problem);
  },

  async 'fields of positions'(match, seed) {
    const position = mutateJson(match.position(), new Random(seed));
    const named = { ...position, game: match.game.name };
    expect(hintLines(named, await jobs.hint(named), 2, 'id').join()).not.toMatch(/^$|undefined|NaN/);
  },

  'fields of records'({ record }, seed) {
    const random = new Random(seed);
    const lines = [record.header, ...record.entries];
    const at = random.below(2) ? 0 : random.below(lines.length);
    const { settings } = record.header;
    // Most of a header's fields lie deep in its settings.
    const line =
      at === 0 && random.below(4)
        ? { ...record.header, settings: mutateJson(settings, random) }
        : mutateJson(lines[at], random);
    const text = lines.with(at, line).map((value) => `${JSON.stringify(value)}\n`);
    const match = Match.replay(parseRecord(text.join('')));
    for (let move = 0; move < 10; move++) {
      const { name, takesCell } = random.pick(match.game.rules.at(-1).grammar.verbs);
      match.play(takesCell ? `${name} ${random.below(7)} ${random.below(5)}` : name);
    }
    expect(summarize(match).level).not.toMatch(/undefined|NaN/);
    expect(Match.replay(parseRecord(formatRecord(match.record))).position()).toEqual(match.position());
  },

  async links({ record }, seed) {
    const pack = (bytes) => deflateSync(bytes).toString('base64url');
    const text = formatRecord(record);
    Match.replay(await unpackRecord(seed % 3 ? pack(damaged(text, seed)) : `${damaged(pack(text), seed)}`));
  },
};

test.each(Object.keys(PARSERS))(
  'damaged %s are read or refused with a reason',
  { timeout: 120_000 + SECONDS * 1000 },
  async (name) => {
    const end = performance.now() + SECONDS * 1000;
    for (let run = 0; run < 400 || performance.now() < end; run++) {
      try {
        await PARSERS[name](matches[run % matches.length], `${run}`);
      } catch (cause) {
        if (!(cause instanceof PetakError)) throw new Error(`Run ${run}`, { cause });
        expectWorded(cause.problem);
      }
    }
  },
);
