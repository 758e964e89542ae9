import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { describe, expect, test } from 'vitest';
import { Random } from '../src/core/random.ts';
import { GAME_NAMES } from '../src/games/list.ts';
import { parseRecord } from '../src/records/record.ts';
import { readFixture } from './fixture.ts';
import { environment, jsonLines, MAIN, newFile, newFolder, petak } from './petak.ts';

const fixture = (game) => readFixture(`${game}-v1.jsonl`);

/** A data folder, and ways to run the command on it. */
function newHome() {
  const folder = newFolder();
  const env = { PETAK_HOME: folder };
  const games = join(folder, 'games');
  const run = (args, input = '') => petak(args, { input, env });
  const files = () =>
    readdirSync(games)
      .filter((name) => name.endsWith('.jsonl'))
      .map((name) => join(games, name));
  return {
    folder,
    run,
    files,
    history: () => jsonLines(run('history --json').stdout),
    actions: () =>
      files().map((file) =>
        parseRecord(readFileSync(file, 'utf8')).entries.flatMap(({ action }) => action ?? []),
      ),
    store(name, text) {
      mkdirSync(games, { recursive: true });
      writeFileSync(join(games, name), text);
      return join(games, name);
    },
    /** A running game in `--json` mode, once it has shown its first position. */
    async open(args) {
      const child = spawn(process.execPath, [MAIN, ...args.split(' '), '--json'], { env: environment(env) });
      child.stdin.on('error', () => {});
      const closed = once(child, 'close');
      const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
      const first = JSON.parse((await answers.next()).value);
      const play = async (action) => {
        child.stdin.write(`${action}\n`);
        return JSON.parse((await answers.next()).value);
      };
      return { child, closed, answers, first, play, quit: () => child.stdin.end() && closed };
    },
  };
}

describe('resume', () => {
  test('works before the first click, after only a flag, mid-game and after the end', () => {
    const home = newHome();
    const last = (input) => jsonLines(home.run('resume --json', input).stdout).at(-1);
    const straight = jsonLines(petak('mines 9 10 --seed s --json', { input: 'f 8 8\n4 4\n' }).stdout);
    home.run('mines 9 10 --seed s', 'quit\n');
    expect(home.history()).toEqual([]);
    expect(last('f 8 8\n')).toEqual(straight[1]);
    expect(last('4 4\n')).toEqual(straight[2]);
    expect(last('stop\n')).toMatchObject({ rows: straight[2].rows, status: 'stopped' });
    expect(home.run('resume')).toMatchObject({ status: 0, stdout: 'There is no unfinished game.\n' });
    expect(home.history()).toMatchObject([{ game: 'mines', outcome: 'stopped' }]);
  });

  test('takes the game played last, or the one named, and an undone loss counts once', () => {
    const home = newHome();
    home.run(['mines', '--board', newFile('board.txt', '*..\n..*')], '0 0\n');
    home.run('robot 5 5 --seed a', 'w\n');
    const [{ id }] = home.history();
    expect(home.run(`resume ${id.slice(-6)}`, 'undo\n').stdout).toContain('You lose');
    expect(home.run('resume', '1 0\n2 0\n0 1\n1 1\n').stdout).toContain('You win');
    expect(home.history()).toMatchObject([{ outcome: 'lost', assisted: true }, { outcome: 'unfinished' }]);
    expect(home.run('resume nothing')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('"nothing"'),
    });
  });

  test('drops a torn last line, and goes on saving after it', () => {
    const home = newHome();
    home.run('mines 9 10', 'f 0 0\n');
    appendFileSync(home.files()[0], '{"ms":0,"acti');
    expect(home.run('resume', 'f 1 0\n').stderr).toBe('');
    expect(home.actions()).toEqual([['flag 0 0', 'flag 1 0']]);
  });
});

const KILLS = Number(process.env.PETAK_STRESS_KILLS ?? 4);

test(`no acknowledged action is lost in ${KILLS} kills at random moments`, {
  timeout: 120_000 + KILLS * 5000,
}, async () => {
  const random = new Random('kills');
  const flags = (rows) => rows.join('').replaceAll('?', '').length;
  const home = newHome();
  const side = 60;
  let acknowledged = 0;
  let killedInPlay = 0;
  for (let kill = 0; kill <= KILLS; kill++) {
    // A game lasts through several kills, so that they also hit one that was just resumed.
    const resumed = kill > 0 ? await home.open('resume') : undefined;
    expect(flags(resumed?.first.rows ?? [])).toBeGreaterThanOrEqual(acknowledged);
    if (kill % 5 === 0 || kill === KILLS) await resumed?.quit();
    if (kill === KILLS) break;
    const game = kill % 5 === 0 ? await home.open(`mines ${side} 10`) : resumed;
    const from = flags(game.first.rows);
    const cells = Array.from({ length: 700 }, (_, i) => from + i);
    game.child.stdin.write(cells.map((cell) => `f ${cell % side} ${Math.floor(cell / side)}\n`).join(''));
    setTimeout(() => game.child.kill('SIGKILL'), random.below(60));
    acknowledged = from;
    for await (const _ of game.answers) acknowledged++;
    await game.closed;
    if (acknowledged < from + cells.length) killedInPlay++;
  }
  expect(killedInPlay).toBeGreaterThan(0);
  expect(existsSync(join(home.folder, 'damaged'))).toBe(false);
  expect(home.history().filter(({ id }) => id.includes('copy'))).toEqual([]);
});

describe('several copies at once', () => {
  test('that continue one game both keep their moves, even when they race', async () => {
    const home = newHome();
    home.run('mines 30 10', 'f 0 0\n');
    const copies = await Promise.all([1, 2, 3].map(() => home.open('resume')));
    const moves = (y) => Array.from({ length: 30 }, (_, x) => `flag ${x} ${y + 1}`);
    for (const [y, { child }] of copies.entries()) child.stdin.end(`${moves(y).join('\n')}\n`);
    await Promise.all(copies.map(({ closed }) => closed));
    expect(home.actions().sort()).toEqual([0, 1, 2].map((y) => ['flag 0 0', ...moves(y)]));
    expect(home.history()).toHaveLength(3);
  });

  test('make no second game when one of them only looks on', async () => {
    const home = newHome();
    const first = await home.open('robot 9 9 --seed a');
    await first.play('forward');
    const second = await home.open('resume');
    await first.quit();
    const third = await home.open('resume');
    await second.play('back');
    await Promise.all([second.quit(), third.quit()]);
    expect(home.actions()).toEqual([['forward', 'back']]);
  });
});

describe('trouble with the disk', () => {
  test('a damaged record is set aside, a newer one left untouched, and the others open', () => {
    const home = newHome();
    const damaged = fixture('mines').replace('open 4 4', 'open 44 4');
    const newer = fixture('mines').replace('"petak":1', '"petak":2');
    home.store('bad.jsonl', damaged);
    home.store('good.jsonl', fixture('robot'));
    const newerFile = home.store('newer.jsonl', newer);
    writeFileSync(join(home.folder, 'index.jsonl'), '{"stamp":\n[]\n');
    const { stdout, stderr, status } = home.run('history --json');
    expect([status, jsonLines(stdout).map(({ id }) => id)]).toEqual([0, ['good']]);
    expect(stderr).toMatch(/bad\.jsonl is damaged, and was set aside/);
    expect(readFileSync(join(home.folder, 'damaged', 'bad.jsonl'), 'utf8')).toBe(damaged);
    expect(home.run('resume newer')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('newer Petak'),
    });
    expect(readFileSync(newerFile, 'utf8')).toBe(newer);
  });

  test('a folder that cannot be written gives one warning, and play goes on', () => {
    const env = { PETAK_HOME: join(newFile('a-file', ''), 'petak') };
    const { status, stdout, stderr } = petak('robot 9 9 --seed s', { input: 'w\nw\nstop\n', env });
    expect([status, stderr.match(/cannot be saved/g).length]).toEqual([0, 1]);
    expect(stdout).toContain('You stopped the hunt');
  });

  test.skipIf(process.platform === 'win32')(
    'a disk that fills up gives one warning, and keeps what fitted',
    () => {
      const home = newHome();
      const input = Array.from({ length: 90 }, (_, x) => `f ${x} 0\n`).join('');
      const command = [
        '-c',
        'ulimit -f 1; exec "$@"',
        'sh',
        process.execPath,
        MAIN,
        'mines',
        '90',
        '9',
        '--json',
      ];
      const env = environment({ PETAK_HOME: home.folder });
      const { status, stdout, stderr } = spawnSync('sh', command, { input, env, encoding: 'utf8' });
      expect([status, jsonLines(stdout).length, stderr.match(/cannot be saved/g).length]).toEqual([0, 91, 1]);
      expect(jsonLines(home.run('resume --json').stdout)[0].rows[0]).toMatch(/^F{5,40}\?+$/);
      expect(readdirSync(join(home.folder, 'games'))).toHaveLength(1);
    },
  );
});

describe('history', () => {
  const archive = GAME_NAMES.map(fixture).join('');

  test("opens every game's version 1 record, and derives statistics from them", () => {
    const home = newHome();
    expect(home.run('history import -', archive).stdout).toBe(`Added ${GAME_NAMES.length} games.\n`);
    const games = Object.fromEntries(home.history().map((game) => [game.game, game]));
    expect(Object.keys(games).sort()).toEqual(GAME_NAMES.toSorted());
    expect(games.mines).toMatchObject({ outcome: 'won', seconds: 12.677, bbbv: 10, assisted: false });
    expect(games.robot).toMatchObject({ outcome: 'over', kills: 9, assisted: true });
    const { stdout } = home.run('history');
    expect(stdout).toMatch(/Robot 5 rows, 6 columns +Game over, assisted .* 9 kills/);
    expect(stdout).toMatch(/^Beginner +1 +1 \(100%\) +1\/1 +1 +1 +12\.68 s$/m);
    expect(stdout).toMatch(/^Beginner +0\.79 +12\.68 s$/m);
    expect(stdout).toMatch(/^5 rows, 6 columns +1 +- +9\.00$/m);
  });

  test('moves as one file, and importing twice adds nothing', () => {
    const [from, to] = [newHome(), newHome()];
    const file = join(newFolder(), 'all.jsonl');
    from.run('history import -', archive);
    expect(from.run(['history', 'export', file]).status).toBe(0);
    to.run(['history', 'import', file]);
    expect(jsonLines(to.run(['history', 'import', file, '--json']).stdout)).toMatchObject([
      { added: 0, known: 3 },
    ]);
    expect(to.history()).toEqual(from.history());
  });

  test('names what it cannot import or export', () => {
    const home = newHome();
    const { status, stdout, stderr } = home.run('history import -', archive.replace('open 4 4', 'open 44 4'));
    expect([status, stdout]).toEqual([2, 'Added 2 games.\n']);
    expect(stderr).toMatch(/Left out the game \S+ on line 1\. Entry 3/);
    const exported = home.run(['history', 'export', join(home.folder, 'no', 'such.jsonl')]);
    expect(exported).toMatchObject({ status: 2, stderr: expect.stringContaining('no such folder') });
  });

  const SAVED_AS = {
    'a BOM and CRLF': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
    'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
    'a title and blank lines': (text) => `My games\n\n${text.replaceAll('\n', ' \n\n')}`,
  };

  test.each(Object.entries(SAVED_AS))('reads an export, and a stored record, saved with %s', (_, save) => {
    const home = newHome();
    const mines = fixture('mines');
    home.run(['history', 'import', newFile('all.txt', save(mines + fixture('robot')))]);
    expect(home.run('history export -').stdout).toBe(mines + fixture('robot'));

    const lines = mines.split(/(?<=\n)/);
    const other = newHome();
    const file = other.store(`${parseRecord(mines).header.id}.jsonl`, save(lines.slice(0, -1).join('')));
    expect(other.run('resume', `${JSON.parse(lines.at(-1)).action}\n`).stdout).toContain('You win');
    expect(parseRecord(readFileSync(file, 'utf8')).entries).toHaveLength(lines.length - 1);
  });
});

describe('line-by-line play', () => {
  test('gives hints level by level, and marks the game as assisted', () => {
    const home = newHome();
    const input = 'hint\nhint\nhint\nhint 1\n';
    const hints = jsonLines(
      home.run('mines --level beginner --no-guess --seed s --json', input).stdout,
    ).slice(1);
    expect(hints.map(({ hint }) => [hint.level, 'action' in hint])).toEqual([
      [1, false],
      [2, false],
      [3, true],
      [1, false],
    ]);
    const { stdout } = home.run('resume', `hint 3\n${hints[2].hint.action}\nhint\n`);
    expect(stdout.replaceAll('\n', ' ')).toContain(hints[2].hint.text);
    expect(stdout).toMatch(/Opened \d+ cell[\s\S]*again for more/);
    expect(home.history()).toMatchObject([{ level: 'beginner no-guess', assisted: true }]);
  });

  test('says so before playing when no no-guess board can be made', () => {
    const { status, stdout, stderr } = petak('mines 2 2 --no-guess --lang id');
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toContain('tanpa tebakan');
  });

  test('has a menu that continues a game and shows the history', () => {
    const home = newHome();
    home.run('robot 4 7 --seed a', 'w\n');
    expect(home.run('', 'history\ncontinue\nstop\n').stdout).toMatch(
      /Robot 4 rows, 7 columns +Unfinished[\s\S]*You stopped/,
    );
  });
});
