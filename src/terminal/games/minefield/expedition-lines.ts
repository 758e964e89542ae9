import { newKind } from '../../../games/minefield/expedition/fields.ts';
import {
  type Expedition,
  FIELDS,
  FULL_HEALTH,
  isTool,
  TOOLS,
} from '../../../games/minefield/expedition/rules.ts';
import { minesLeft } from '../../../games/mines/position.ts';
import { kindCards, sayCard, upgradeCards, upgradeLabels } from '../../../text/minefield/cards.ts';
import { expeditionPhrases } from '../../../text/minefield/expedition.ts';
import { fieldCleared } from '../../../text/minefield/expedition-events.ts';
import { minefieldScreenWords } from '../../../text/minefield/screen.ts';
import { minesPhrases } from '../../../text/mines/words.ts';
import { robotPhrases } from '../../../text/robot/words.ts';
import { figure, flushLeft, type StyledLine, span, wrap } from '../../screen/text.ts';
import { ACCENT, BOLD, DIM } from '../../screen/theme.ts';
import { healthLines } from '../robot/tiles.ts';
import type { MinefieldScreenState } from './aim.ts';
import { KIND_GLYPHS } from './plain-expedition.ts';

export const EXPEDITION_PANEL_WIDTH = 32;

/** The health, the field, and what hatches when. */
export function statusLines(
  { position, language }: MinefieldScreenState,
  { nests }: Expedition,
): StyledLine[] {
  const words = expeditionPhrases[language];
  const queen = position.roaches.find(({ kind }) => kind === 'queen');
  const counts = nests.map(
    ({ kind, countdown }) => `${kind === 'common' ? '}{' : KIND_GLYPHS[kind]} ${countdown}`,
  );
  return [
    ...healthLines(
      robotPhrases[language].robotHealth,
      position.robot.health,
      FULL_HEALTH,
      EXPEDITION_PANEL_WIDTH - 2,
    ),
    [
      ...figure(words.field, `${position.wave}/${FIELDS}`),
      span('  '),
      ...figure(minesPhrases[language].minesLeft, `${minesLeft(position)}`),
    ],
    [
      ...(queen ? [...figure(kindCards[language].queen.name, `${queen.health}`), span('  ')] : []),
      ...figure(words.nests, counts.join(', ') || '0'),
    ],
  ];
}

/** Each tool after its key, and then the other upgrades. */
export function upgradeLines({ language, tool }: MinefieldScreenState, expedition: Expedition): StyledLine[] {
  const { upgrades, offer } = expedition;
  const labels = upgradeLabels(expedition, language);
  const hasKey = (index: number) => offer.length === 0 && isTool(upgrades[index]);
  const tools = TOOLS.flatMap((name, number) => {
    const [index, key] = [upgrades.indexOf(name), `${number + 1}`];
    if (index < 0 || !hasKey(index)) return [];
    const label = span(labels[index], { inverse: name === tool });
    return [[span(`${key} `, ACCENT), label].map((part) => ({ ...part, key }))];
  });
  const others = labels.filter((_, index) => !hasKey(index)).join(', ');
  return [...tools, ...(others ? wrap([span(others, DIM)], EXPEDITION_PANEL_WIDTH) : [])];
}

export function offerLines(
  { language, position }: MinefieldScreenState,
  { offer }: Expedition,
  width: number,
): StyledLine[] {
  const heading = `${fieldCleared[language](position.wave)} ${expeditionPhrases[language].choose}:`;
  const cards = offer.flatMap((upgrade, index) => {
    const { name, text } = upgradeCards[language][upgrade];
    const key = `${index + 1}`;
    return wrap([span(`${name}. `, BOLD), span(text)], width - 3).map((row, at) =>
      [span(at === 0 ? `${key}  ` : '   ', ACCENT), ...row].map((part) => ({ ...part, key })),
    );
  });
  return [[span(heading, { fg: 'good', bold: true })], ...flushLeft(cards)];
}

/** The card of the kind that is new in a field. The first field tells of nests. */
export function newKindLine({ position: { wave }, language }: MinefieldScreenState): StyledLine {
  const kind = newKind(wave);
  if (!kind) return [];
  const [glyph, text] =
    wave === 1
      ? ['N', minefieldScreenWords[language].nest]
      : [KIND_GLYPHS[kind], sayCard(kindCards[language][kind])];
  return [span(`${glyph} ${glyph}`, { inverse: true, bold: true }), span(` ${text}`, { fg: 'note' })];
}
