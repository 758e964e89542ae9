import { type Point, samePoint } from '../../../core/grid.ts';
import {
  type Expedition,
  KIND_STATS,
  KINDS,
  type RoachKind,
  takeAction,
} from '../../../games/minefield/expedition/rules.ts';
import { forecastWait } from '../../../games/minefield/preview.ts';
import type { MinefieldPosition } from '../../../games/minefield/rules.ts';
import { at, type Language } from '../../../text/language.ts';
import { kindCards, sayCard, upgradeCards, upgradeLabels } from '../../../text/minefield/cards.ts';
import { expeditionPhrases } from '../../../text/minefield/expedition.ts';
import { minefieldPlainWords } from '../../../text/minefield/plain.ts';
import { saySteps } from '../../../text/minefield/preview.ts';
import { actionLabel } from '../../../text/names.ts';

/** Each kind has a shape of its own, in ASCII, where `<>^v` are the arrows of their steps. */
export const KIND_GLYPHS: Readonly<Record<RoachKind, string>> = {
  common: '&',
  runner: 'R',
  spitter: '%',
  armoured: 'A',
  queen: 'Q',
};

/** The cockroach, nest or decoy on a cell. Empty if there is none. */
export function occupantGlyph({ roaches, expedition }: MinefieldPosition, cell: Point): string {
  const isHere = (other: Point) => samePoint(other, cell);
  const roach = roaches.find(isHere);
  if (roach) return KIND_GLYPHS[roach.kind ?? 'common'];
  if (expedition?.nests.some(isHere)) return 'N';
  return expedition?.decoy && isHere(expedition.decoy) ? 'D' : '';
}

export function expeditionLegend(language: Language): string[] {
  const kinds = KINDS.map((kind) => `  ${KIND_GLYPHS[kind]}  ${sayCard(kindCards[language][kind])}`);
  return [minefieldPlainWords[language].expeditionLegend, ...kinds, ''];
}

/** What the board cannot show: the counts, the wounds, the upgrades, and what a wait would bring. */
export function expeditionForecast(
  position: MinefieldPosition,
  expedition: Expedition,
  language: Language,
): string[] {
  const words = minefieldPlainWords[language];
  const run = expeditionPhrases[language];
  const { nests, offer, decoy } = expedition;
  const line = (label: string, items: readonly string[]) =>
    items.length > 0 ? [`${label}: ${items.join('; ')}.`] : [];
  const upgrades = line(run.upgrades, upgradeLabels(expedition, language)).map((text) =>
    text.replaceAll('×', 'x'),
  );
  if (offer.length > 0) {
    const choices = offer.map(
      (upgrade, index) =>
        `  ${index + 1}  ${actionLabel(takeAction(upgrade), language).padEnd(17)}${sayCard(upgradeCards[language][upgrade])}`,
    );
    return [...upgrades, `${run.choose}:`, ...choices];
  }
  const hatchers = [
    ...nests,
    ...position.roaches
      .filter(({ countdown }) => countdown)
      .map((queen) => ({ ...queen, kind: 'common' as const })),
  ];
  const wounded = position.roaches.filter(({ kind = 'common', health }) => health < KIND_STATS[kind].health);
  return [
    ...upgrades,
    ...line(
      words.hatching,
      hatchers.map((parent) => words.hatches(at(parent), KIND_GLYPHS[parent.kind], parent.countdown ?? 0)),
    ),
    ...line(
      words.wounded,
      wounded.map((roach) => `${at(roach)}, ${words.health} ${roach.health}`),
    ),
    ...(decoy ? [words.decoy(decoy.turns)] : []),
    ...saySteps(forecastWait(position), language),
  ];
}
