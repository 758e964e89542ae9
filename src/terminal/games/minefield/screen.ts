import { formatAction } from '../../../core/action.ts';
import type { Point } from '../../../core/grid.ts';
import { TOOLS, takeAction } from '../../../games/minefield/expedition/rules.ts';
import { preview } from '../../../games/minefield/preview.ts';
import { openingHarm } from '../../../games/minefield/rules.ts';
import { MINEFIELD_STARTS } from '../../../games/minefield/starts.ts';
import { sweep } from '../../../games/minefield/sweep.ts';
import { killerCell } from '../../../games/minefield/turn.ts';
import type { MinefieldTypes } from '../../../games/minefield/types.ts';
import { waitsUntilDecision } from '../../../games/minefield/waiting.ts';
import { minesLeft } from '../../../games/mines/position.ts';
import { ROBOT_HEALTH } from '../../../games/robot/rules.ts';
import { explain } from '../../../text/explain.ts';
import { describeCell } from '../../../text/minefield/cell.ts';
import { sayEvents } from '../../../text/minefield/events.ts';
import { sayPreview, sayWalk } from '../../../text/minefield/preview.ts';
import { minefieldScreenWords } from '../../../text/minefield/screen.ts';
import { startLabels } from '../../../text/minefield/starts.ts';
import { minefieldPhrases } from '../../../text/minefield/words.ts';
import { minesScreenWords } from '../../../text/mines/screen.ts';
import { minesPhrases } from '../../../text/mines/words.ts';
import { actionLabel } from '../../../text/names.ts';
import { robotPhrases } from '../../../text/robot/words.ts';
import { screenWords } from '../../../text/screen.ts';
import { isConfirm } from '../../screen/keys.ts';
import { figure, lineWidth, type StyledLine, span, wrap } from '../../screen/text.ts';
import { ACCENT, BOLD, DIM } from '../../screen/theme.ts';
import type { ScreenView, Tile } from '../../screen/view.ts';
import { legend, MINE, marked, overlayLegend, WRONG_FLAG } from '../mines/tiles.ts';
import { healthLines } from '../robot/tiles.ts';
import {
  clickAction,
  clickWalk,
  cursorPreview,
  fireAction,
  legalPreview,
  type MinefieldScreenState,
} from './aim.ts';
import { animationFrames, animationPainter } from './animation.ts';
import {
  EXPEDITION_PANEL_WIDTH,
  newKindLine,
  offerLines,
  statusLines,
  upgradeLines,
} from './expedition-lines.ts';
import { CELL_WIDTH, endPainter, playPainter } from './painter.ts';

const PANEL_WIDTH = 26;
/** What fits under the whole field on an 80×24 screen. */
const NOTE = { width: 78, rows: 6 };

/** No key has two meanings, so opening, moving and shooting cannot be mistaken for each other. */
const TURN_KEYS: Readonly<Record<string, string>> = {
  w: 'forward',
  a: 'left',
  s: 'back',
  d: 'right',
  z: 'wait',
};
const CELL_KEYS: Readonly<Record<string, string>> = { e: 'open', f: 'flag', c: 'chord' };

export const minefieldView: ScreenView<MinefieldTypes> = {
  offer: {
    starts: (date, language) =>
      MINEFIELD_STARTS.map(({ name, request }) => ({
        label: startLabels[language][name],
        detail: minefieldScreenWords[language].starts[name],
        request: request(date),
      })),
  },
  cellWidth: CELL_WIDTH,
  upward: true,
  hasCursor: true,
  timed: false,
  logs: false,
  messageRows: NOTE.rows,

  keys(language) {
    const { keys, space, arrows } = screenWords[language];
    const own = minefieldScreenWords[language].keys;
    return [
      [arrows, own.aim],
      [space, keys.shoot, 'space'],
      ['e', keys.open],
      ['f', keys.flag],
      ['5', own.sweep],
      ['wasd', own.walk],
      ['z', own.wait],
      ['g', own.standBy],
    ];
  },
  help: (language) => minefieldScreenWords[language].help,

  toolFor(key, { expedition }) {
    const tool = TOOLS[Number(key) - 1];
    return expedition?.offer.length === 0 && expedition.upgrades.includes(tool) ? tool : undefined;
  },

  onKey(key, state) {
    const { cursor, position } = state;
    const offered = position.expedition?.offer[Number(key) - 1];
    if (offered) return takeAction(offered);
    if (key === 'g') return waitsUntilDecision(position);
    if (key === '5') return sweep(position);
    if (isConfirm(key)) return cursor && formatAction(fireAction(state, cursor));
    const verb = CELL_KEYS[key];
    return verb ? cursor && formatAction({ verb, at: cursor }) : TURN_KEYS[key === '.' ? 'z' : key];
  },

  onMouse(gesture, at, state) {
    const walk = gesture === 'open' ? clickWalk(state, at) : [];
    if (walk.length > 0) return walk.map(({ spelled }) => spelled);
    const action =
      gesture === 'open' ? clickAction(state, at) : { verb: gesture === 'mark' ? 'flag' : 'chord', at };
    return action && formatAction(action);
  },

  painter(state) {
    const { last, frame, reveal } = state;
    if (last && frame !== undefined) return animationPainter(state, last.before, last.events, frame);
    return reveal ? endPainter(state, reveal) : playPainter(state);
  },

  panel(state) {
    const { position, language, reveal } = state;
    const words = { ...robotPhrases[language], ...minefieldPhrases[language] };
    const { expedition } = position;
    const idle = reveal || expedition?.offer.length;
    const costs = idle ? [] : Object.entries(TURN_KEYS).map(([key, verb]) => moveCostLine(state, key, verb));
    if (expedition) return [...statusLines(state, expedition), ...costs, ...upgradeLines(state, expedition)];
    return [
      ...healthLines(words.robotHealth, position.robot.health, ROBOT_HEALTH, PANEL_WIDTH - 2),
      figure(words.kills, `${position.kills}`),
      [
        ...figure(words.wave, `${position.wave}`),
        span('  '),
        ...figure(words.roaches, `${position.roaches.length}`),
      ],
      figure(minesPhrases[language].minesLeft, `${minesLeft(position)}`),
      [],
      ...costs,
    ];
  },
  panelWidth: ({ expedition }) => (expedition ? EXPEDITION_PANEL_WIDTH : PANEL_WIDTH),

  note(state, width) {
    if (state.reveal) return [endLegend(state)];
    const { expedition } = state.position;
    if (expedition?.offer.length) return offerLines(state, expedition, width);
    const previewLines = aimLines(state);
    const rest = state.chances ? overlayLegend(state.language) : eventsLine(state);
    // The preview comes first, so that a small window shows it on the first page.
    const room = Math.max(0, NOTE.rows - previewLines.flatMap((line) => wrap(line, NOTE.width)).length);
    const restRows = lineWidth(rest) > 0 ? wrap(rest, NOTE.width) : [];
    // A whole line is left for the window to break at its own width.
    return [
      ...previewLines,
      ...(restRows.length > 1 && restRows.length <= room ? [rest] : restRows.slice(0, room)),
    ];
  },

  frames: animationFrames,
  focus: ({ robot: { x, y } }) => ({ x, y }),
  movesFocus: (events) => events.at(-1)?.type === 'field-began',
  offscreenTarget: ({ robot }) => robot,
  hintCells: ({ safe, plan }, level, { robot: { x, y } }): Point[] =>
    level > 1 ? [...safe, plan.steps.at(0)?.action.at ?? { x, y }] : [],
  endCells: ({ death }, { robot }) => [(death && killerCell(death)) ?? robot, robot],
  replacesBoard: (before, after) => after.wave > before.wave,
};

/** A step or a wait, with what it will do to the robot's health. */
function moveCostLine({ position, language }: MinefieldScreenState, key: string, verb: string): StyledLine {
  const words = minefieldScreenWords[language];
  const label = actionLabel(verb, language).padEnd(8);
  const forecast = legalPreview(position, { verb })?.ifSafe;
  if (!forecast) return [span(`${key} ${label}${' '.repeat(5)}${words.blocked}`, DIM)];
  const { robot, biters, death, events } = forecast;
  const spat = events.some((event) => event.type === 'roach-spat' && event.harm > 0);
  const loss = position.robot.health - robot.health;
  const warning = death
    ? words.fatal
    : biters.length > 0
      ? words.bites(biters.length)
      : spat
        ? words.spit
        : '';
  return [
    span(`${key} `, ACCENT),
    span(label),
    span((loss > 0 ? `−${loss}` : '0').padStart(3), BOLD),
    span(`  ${warning}`, { fg: 'bad' }),
  ].map((part) => ({ ...part, key }));
}

/** What the last action caused, except what the board already shows. */
function eventsLine(state: MinefieldScreenState): StyledLine {
  const { last, language, ms, position } = state;
  const isNewField = last ? last.events.at(-1)?.type === 'field-began' : ms === 0;
  if (position.expedition && isNewField) return newKindLine(state);
  if (!last?.events.length) return [span(ms === 0 ? minefieldScreenWords[language].begin : '', DIM)];
  const notable = last.events.filter(({ type }) => !/^(robot-|roach-moved|(un)?flagged)/.test(type));
  const isMultiKill = notable.some((event) => event.type === 'blast' && event.killed.length > 1);
  return [span(sayEvents(notable, language).join(' '), isMultiKill ? { fg: 'good', bold: true } : DIM)];
}

/** What can be done at the cursor, each action after the keys that do it. */
function aimLines(state: MinefieldScreenState): StyledLine[] {
  const { position, cursor, language } = state;
  if (!cursor || state.frame !== undefined) return [];
  const aim = cursorPreview(state);
  const refused = state.tool && preview(position, fireAction(state, cursor));
  if (refused && 'code' in refused) return [[span(explain(refused, language), DIM)]];
  const words = minefieldScreenWords[language];
  const walk = clickWalk(state, cursor);
  if (walk.length > 0) {
    const [heading, outcome] = sayWalk(walk, language);
    return [[span(`${words.click}  `, ACCENT), span(heading, BOLD)], [span(outcome)]];
  }
  if (!aim) return [[span(describeCell(position, cursor, language), DIM)]];
  const clicked = clickAction(state, cursor).verb;
  const keyLabel = (verb: string) => {
    const key = Object.entries({ ...TURN_KEYS, ...CELL_KEYS }).find(([, meant]) => meant === verb)?.[0];
    return span(
      `${key ?? screenWords[language].space}${verb === clicked ? `, ${words.click}` : ''}  `,
      ACCENT,
    );
  };
  const [heading, ...outcomes] = sayPreview(aim, language);
  return [
    [keyLabel(aim.action.verb), span(heading, BOLD)],
    ...outcomes.map((outcome) => [span(outcome)]),
    ...(legalPreview(position, { verb: 'open', at: cursor })
      ? [[keyLabel('open'), span(words.open(openingHarm(position)), BOLD)]]
      : []),
  ];
}

function endLegend({ reveal, language }: MinefieldScreenState): StyledLine {
  const labels = minesScreenWords[language].legend;
  const entries: [Tile, string][] = [[MINE, labels.mine]];
  if (reveal?.wrongFlags.length) entries.push([WRONG_FLAG, labels.wrongFlag]);
  if (reveal?.death && killerCell(reveal.death))
    entries.push([marked({ text: '  ' }, 'clue'), minefieldScreenWords[language].killer]);
  return legend(entries);
}
