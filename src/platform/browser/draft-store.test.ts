import { openDB } from 'idb';
import { expect, test } from 'vitest';
import FIXTURE from '../../../test/fixtures/bot-drafts-v1.json' with { type: 'json' };
import { mutateJson } from '../../../test/mutate-json.ts';
import { BotDrafts } from '../../app/bot-drafts.ts';
import { Random } from '../../core/random.ts';
import { DraftDatabase } from './draft-store.ts';

const NAME = 'drafts-test';

/** Makes these the rows of a database of version 1, and gives a way to open its Minesweeper drafts. */
async function plant(rows) {
  const database = await openDB(NAME, 1, {
    upgrade: (created) => void created.createObjectStore('drafts', { keyPath: 'id' }),
  });
  const { store, done } = database.transaction('drafts', 'readwrite');
  await Promise.all([store.clear(), ...rows.map((row) => store.put(row)), done]);
  database.close();
  return () => BotDrafts.open('mines', new DraftDatabase(NAME), 'starter', expect.unreachable);
}

test('drafts of version 1 open whole, on the one edited last', async () => {
  const drafts = await (await plant(FIXTURE))();
  expect([drafts.drafts.value, drafts.current]).toEqual([FIXTURE.slice(0, 2), FIXTURE[0]]);
});

test("a damaged field costs only itself, and a later version's field outlives a change", async () => {
  const random = new Random('draft fuzz');
  const [{ id, game, ...fields }, other] = FIXTURE;
  for (let round = 0; round < 60; round++) {
    const field = random.pick(Object.keys(fields));
    const whole = { id, game, ...fields, later: round };
    const open = await plant([{ ...whole, [field]: mutateJson(fields[field], random) }, other]);
    const drafts = await open();
    const usable = {
      name: expect.stringMatching(/./),
      code: expect.any(String),
      editedAt: expect.any(Number),
      beaten: expect.toSatisfy((rungs) => rungs.every((rung) => typeof rung === 'string')),
    };
    expect(drafts.drafts.value).toEqual([{ ...whole, [field]: usable[field] }, other]);

    drafts.currentId.value = id;
    await drafts.change({ code: 'changed' });
    expect((await open()).drafts.value).toMatchObject([{ id, code: 'changed', later: round }, other]);
  }
});
