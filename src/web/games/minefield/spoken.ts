import type { MinefieldPosition } from '../../../games/minefield/rules.ts';
import type { Language } from '../../../text/language.ts';
import { sayCard, upgradeCards } from '../../../text/minefield/cards.ts';
import { expeditionPhrases } from '../../../text/minefield/expedition.ts';
import { robotPhrases } from '../../../text/robot/words.ts';

export { sayEvents } from '../../../text/minefield/events.ts';

/** The robot's health, and any upgrades on offer, each after its key. */
export function describePosition({ robot, expedition }: MinefieldPosition, language: Language): string {
  const offer = (expedition?.offer ?? []).map(
    (name, at) => `${at + 1}, ${sayCard(upgradeCards[language][name])}`,
  );
  const choice = offer.length > 0 ? [`${expeditionPhrases[language].choose}:`, ...offer] : [];
  return [`${robotPhrases[language].robotHealth}: ${robot.health}.`, ...choice].join(' ');
}
