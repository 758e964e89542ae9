import type { RecordHeader } from '../records/record.ts';
import { recordLevel } from '../records/summary.ts';
import { bilingual, type Language } from './language.ts';
import { levelLabel } from './names.ts';

const secondGo = bilingual('second go', 'percobaan ulang');

/** A game's level for its title. A daily also says if it is a past day's, or a second go. */
export function matchLabel(header: RecordHeader, language: Language): string {
  const level = levelLabel(recordLevel(header), language);
  const day = 'daily' in header.settings ? header.settings.daily : undefined;
  if (typeof day !== 'string') return level;
  return `${level}${header.date.startsWith(day) ? '' : ` ${day}`}${header.retry ? `, ${secondGo[language]}` : ''}`;
}
