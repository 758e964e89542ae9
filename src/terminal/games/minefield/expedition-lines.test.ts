import { expect, test } from 'vitest';
import { nearTheNest } from '../../../../test/expeditions.ts';
import { UPGRADES } from '../../../games/minefield/expedition/rules.ts';
import { upgradeCards } from '../../../text/minefield/cards.ts';
import { lineWidth, plainText } from '../../screen/text.ts';
import { offerLines } from './expedition-lines.ts';

test.each(['en', 'id'])('every upgrade on offer fits every window, whole (%s)', (language) => {
  for (const upgrade of UPGRADES) {
    const { position } = nearTheNest({}, { offer: [upgrade] });
    const { name, text } = upgradeCards[language][upgrade];
    for (let width = 34; width <= 78; width++) {
      const rows = offerLines({ position, language }, position.expedition, width).slice(1);
      expect(Math.max(...rows.map(lineWidth))).toBeLessThanOrEqual(width);
      expect(rows.map((row) => plainText(row).trim()).join(' ')).toBe(`1  ${name}. ${text}`);
    }
  }
});
