import { expect, test } from 'vitest';
import { nearTheNest } from '../../../../../test/expeditions.ts';
import { runArena } from '../../../../arena/run.ts';
import { formatAction, parseAction } from '../../../../core/action.ts';
import { Random } from '../../../../core/random.ts';
import { Match } from '../../../../records/match.ts';
import { playedGame } from '../../../../records/played-game.ts';
import { LANGUAGES } from '../../../../text/language.ts';
import { sayEvents } from '../../../../text/minefield/events.ts';
import { minefieldHintLines } from '../../../../text/minefield/hint.ts';
import { sayPreview } from '../../../../text/minefield/preview.ts';
import { bots } from '../../bots.ts';
import { checkPosition } from '../../check-position.ts';
import { expeditionSettings, minefield, modeGrammar } from '../../game.ts';
import { analyseField } from '../../planner/chances.ts';
import { preview } from '../../preview.ts';
import { reviewMinefield } from '../../review.ts';
import { turnActions } from '../../rules.ts';
import { minefieldHint, solveMinefield } from '../../solve.ts';
import { FIELD_REPAIR, UPGRADES } from '../rules.ts';
import { FieldMap } from './field-map.ts';
import { makeExpeditionPlan } from './plan.ts';

const foresee = (position, action) => preview(position, parseAction(action, modeGrammar(position)));

/** The positions of a run that follows the hints, but for one turn in six. Each comes with the action to play. */
function* wander(match, seed) {
  const random = new Random(seed);
  while (match.outcome === 'unfinished') {
    const position = match.position();
    const hint = minefieldHint(position);
    const strays = hint.safe.length === 0 && (random.below(6) === 0 || position.expedition.offer.length > 0);
    yield { position, hint, action: strays ? random.pick(turnActions(position)) : hint.action };
  }
}

test('in whole runs, previews come true, plans hold, undo leaves no trace, and everything has words', () => {
  const taken = new Set();
  for (const seed of ['a', 'b']) {
    const match = Match.start(minefield, expeditionSettings('easy'), { seed });
    for (const { position, hint, action } of wander(match, seed)) {
      expect(checkPosition(position)).toEqual(position);
      const foreseen = foresee(position, action);
      const { events } = match.play(action);
      const after = match.position();
      if (action.startsWith('take')) taken.add(action);
      else {
        const wasMine = events.some((event) => event.type === 'blast' || event.mine);
        const forecast = (wasMine && foreseen.ifMine) || foreseen.ifSafe;
        expect(events.filter(({ type }) => type !== 'opened')).toEqual(forecast.events);
        expect([after.robot, after.roaches]).toEqual([forecast.robot, forecast.roaches]);
      }
      if (match.play('undo').ok) {
        expect(match.position()).toEqual(position);
        match.play(action);
      }
      for (const language of LANGUAGES) {
        const nudge = minefieldHintLines(position, hint, language, 1);
        expect(nudge.join()).not.toMatch(/\(\d+, \d+\)/);
        const lines = [
          ...nudge,
          ...minefieldHintLines(position, hint, language, 2),
          ...sayEvents(events, language),
          ...sayPreview(foreseen, language),
        ];
        expect(lines.join('\n')).not.toMatch(/undefined|NaN|\[object| [.;]/);
      }
      if (
        hint.safe.length === 0 &&
        hint.plan.steps.every(({ chance = 1 }) => chance === 1) &&
        !action.startsWith('take')
      )
        expectPlanHolds(position, hint.plan);
    }
  }
  expect(taken.size).toBeGreaterThan(UPGRADES.length / 2);
});

/** Plays a plan that needs no luck through the previews. */
function expectPlanHolds(start, { steps, health, clears }) {
  let position = start;
  for (const { action, chance } of steps) {
    const foreseen = foresee(position, formatAction(action));
    expect(foreseen).not.toHaveProperty('code');
    const { robot, roaches, expedition } = chance === 1 ? foreseen.ifMine : foreseen.ifSafe;
    const uncover = (row, y) =>
      row.replace(/./g, (mark, x) => (foreseen.targets.some((at) => at.x === x && at.y === y) ? '#' : mark));
    position = { ...position, rows: position.rows.map(uncover), robot, roaches, expedition };
  }
  if (clears) expect(position.roaches).toEqual([]);
  expect(position.robot.health).toBe(health);
}

test('it walks into range of the mine beside a nest, and shoots it', () => {
  const position = checkPosition({
    width: 7,
    height: 1,
    mines: 1,
    rows: ['00001?1'],
    robot: { x: 0, y: 0, health: 50 },
    roaches: [],
    expedition: { nests: [{ x: 6, y: 0, kind: 'common', countdown: 5, period: 5 }] },
  });
  expect(solveMinefield(position).plan).toEqual(['right', 'right', 'shoot 5 0']);
  expect(minefieldHint(position).plan).toMatchObject({ clears: true, health: 48 + FIELD_REPAIR.normal });
});

test('the planner wins where the gun alone never does', async () => {
  const report = await runArena(minefield, expeditionSettings(), {
    bot: 'best',
    versus: 'greedy',
    games: 2,
    seed: 'ladder',
  });
  expect(report).toMatchObject({ winRate: 1, faults: [], versus: { winRate: 0, faults: [] } });
});

test('the review passes the planner, and marks opening a proved mine', () => {
  const match = Match.start(minefield, expeditionSettings(), { seed: 'review' });
  const best = bots.best();
  while (match.position().wave < 3) match.play(best(match.position()));
  expect(reviewMinefield(playedGame(match.record))).toMatchObject({ fields: 2, mistakes: 0 });

  const provedMine = () =>
    turnActions(match.position()).find((action) => {
      const [target] = foresee(match.position(), action).targets;
      return target && solveMinefield(match.position()).probability[target.y * 10 + target.x] === 1;
    });
  while (!provedMine()) match.play(best(match.position()));
  match.play(provedMine().replace('shoot', 'open'));
  expect(reviewMinefield(playedGame(match.record)).moves.at(-1).mistakeKind).toBe('risky-opening');
});

test('a hint puts no gamble before a proved shot that clears the field', () => {
  const { plan } = minefieldHint(Match.start(minefield, nearTheNest(), { seed: 'a' }).position());
  expect(plan.steps).toMatchObject([{ action: { verb: 'shoot', at: { x: 4, y: 2 } }, chance: 1 }]);
  expect(plan.clears).toBe(true);
});

test('once one shot clears the field at no loss, the plan is that shot', () => {
  let offered = 0;
  for (const seed of ['a', 'b', 'c']) {
    const match = Match.start(minefield, expeditionSettings(), { seed });
    const best = bots.best();
    while (match.position().wave < 4) {
      const position = match.position();
      const fieldMap = new FieldMap(position, position.expedition, analyseField(position).probability);
      const atOnce = makeExpeditionPlan(fieldMap, [], { width: 24, depth: 1 });
      if (atOnce.clears) {
        offered++;
        const plan = makeExpeditionPlan(fieldMap);
        expect(plan.clears).toBe(true);
        if (plan.steps.length > 1) expect(plan.health).toBeGreaterThan(atOnce.health);
      }
      match.play(best(position));
    }
  }
  expect(offered).toBeGreaterThanOrEqual(9);
});

test('the arena stops a bot that kills hatchlings for free without end', async () => {
  const settings = nearTheNest({ roaches: [] }, { upgrades: ['stun'] });
  const report = await runArena(minefield, settings, { bot: 'greedy', games: 1 });
  expect(report.faultCounts).toEqual({ 'no-progress': 1 });
});
