import { bilingual, type Language } from '../language.ts';

const phrases = bilingual(
  ['Double kill!', 'Triple kill!', 'Four at once!', 'Five at once!', 'Extermination!'],
  ['Dua sekaligus!', 'Tiga sekaligus!', 'Empat sekaligus!', 'Lima sekaligus!', 'Sapu bersih!'],
);

/** The shout for a blast that takes several cockroaches. */
export function cheer(kills: number, language: Language): string | undefined {
  const cheers = phrases[language];
  return kills < 2 ? undefined : cheers[Math.min(kills - 2, cheers.length - 1)];
}
