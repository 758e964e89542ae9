import type { Warn } from '../records/record-store.ts';
import { explain } from '../text/explain.ts';
import type { Language } from '../text/language.ts';
/** Words each warning, and passes it on the first time only. */
export function warnOnce(language: Language, show = (text: string) => console.error(text)): Warn {
  const shown = new Set<string>();
  return (problem) => {
    const text = explain(problem, language);
    if (!shown.has(text)) show(text);
    shown.add(text);
  };
}
