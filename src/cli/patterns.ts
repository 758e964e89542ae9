import { type CataloguePattern, PATTERN_TIERS, PATTERNS } from '../games/mines/patterns/catalogue.ts';
import { classifyPosition } from '../games/mines/patterns/classify.ts';
import { showPosition } from '../terminal/plain/show.ts';
import { wrapPrinted } from '../terminal/wrap-printed.ts';
import type { Language } from '../text/language.ts';
import { explainPattern } from '../text/mines/pattern-page.ts';
import { patternTitles, tierTitles } from '../text/mines/pattern-titles.ts';
import { patternIdeas, patternWords } from '../text/mines/pattern-words.ts';
import type { Context } from './context.ts';
import { Launcher } from './launcher.ts';
import { print } from './print.ts';

/** `petak patterns`: the catalogue, or the page of one pattern. */
export async function patterns(name: string | undefined, context: Context): Promise<void> {
  const { language, json, plain } = context;
  const chosen = PATTERNS.find((pattern) => pattern.name === name);
  if (!plain) {
    const { PatternListScreen, PatternScreen } = await import('../terminal/screen/pattern-screen.ts');
    return new Launcher(context).fullScreen((app) => {
      app.push(new PatternListScreen(app));
      if (chosen) app.push(new PatternScreen(app, chosen));
    });
  }
  const lines = json
    ? (chosen ? [chosen] : PATTERNS).map(jsonLine)
    : chosen
      ? pageLines(chosen, language)
      : catalogueLines(language);
  await print(`${wrapPrinted(lines.join('\n'), process.stdout.columns)}\n`);
}

function jsonLine({ name, tier, position }: CataloguePattern): string {
  return JSON.stringify({ name, tier, position, safe: classifyPosition(position)?.safe });
}

function catalogueLines(language: Language): string[] {
  const entry = ({ name }: CataloguePattern) => {
    const title = patternTitles[language][name];
    return `  ${title}${title.toLowerCase() === name ? '' : ` (${name})`}: ${patternIdeas[language][name]}`;
  };
  return [
    ...PATTERN_TIERS.flatMap((tier) => [
      tierTitles[language][tier],
      ...PATTERNS.filter((pattern) => pattern.tier === tier).map(entry),
      '',
    ]),
    patternWords[language].showOne,
  ];
}

function pageLines(pattern: CataloguePattern, language: Language): string[] {
  const { name, tier, position } = pattern;
  return [
    `${patternTitles[language][name]} (${tierTitles[language][tier]})`,
    patternIdeas[language][name],
    '',
    ...showPosition(position, language),
    '',
    ...explainPattern(pattern).steps.map(({ spoken }, i) => `${i + 1}. ${spoken[language]}`),
    '',
    patternWords[language].practiseWith(name),
  ];
}
