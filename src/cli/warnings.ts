import type { Warn } from '../records/record-store.ts';
import { explain } from '../text/explain.ts';
import type { Language } from '../text/language.ts';
import { printError } from './print.ts';

/** Words each warning, and passes it on the first time only. */
export function warnOnce(language: Language, show = printError): Warn {
  const shown = new Set<string>();
  return (problem) => {
    const text = explain(problem, language);
    if (!shown.has(text)) show(text);
    shown.add(text);
  };
}
