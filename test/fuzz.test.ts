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
import { readPosition } from '../src/games/mines/formats/board-file.ts';
import { hintLines } from '../src/library/words.ts';
import { importArchive } from '../src/records/import.ts';
import { unpackRecord } from '../src/records/link.ts';
import { Match } from '../src/records/match.ts';
import { formatRecord } from '../src/records/record.ts';
import { explain } from '../src/text/explain.ts';
import { randomMatch } from './matches.ts';
import { mutate } from './replay-files.ts';

const SECONDS = Number(process.env.PETAK_FUZZ_SECONDS ?? 0);

const matches = Object.values(GAMES).flatMap((game) =>
  [1, 2, 3, 4].map((seed) => randomMatch(game, `fuzz ${seed}`, 14)),
);
const damaged = (text, seed) => Buffer.from(mutate(Buffer.from(text), seed));

function expectWorded(problem) {
  for (const language of ['en', 'id'])
    expect(explain(problem, language)).toMatch(/^(?!.*(undefined|NaN|\p{Cc})).* /u);
}

function typedAction({ game }, seed) {
  const random = new Random(seed);
  const { name, takesCell } = random.pick(game.rules[0].grammar.verbs);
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
    const bout = new BotGame(match.game, match.settings, seed);
    bout.play(typedAction(match, seed));
    if (bout.fault) expectWorded(bout.fault.problem);
    else expect(bout.actions.length > 0 || bout.outcome === 'stopped').toBe(true);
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
