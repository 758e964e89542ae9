import { useMemo } from 'preact/hooks';
import {
  type CataloguePattern,
  findPattern,
  PATTERN_TIERS,
  PATTERNS,
} from '../../../games/mines/patterns/catalogue.ts';
import { explainPattern, summaryStep } from '../../../text/mines/pattern-page.ts';
import { patternTitles, tierTitles } from '../../../text/mines/pattern-titles.ts';
import { patternWords, tierIdeas } from '../../../text/mines/pattern-words.ts';
import { Icon } from '../../art/icons.tsx';
import { ErrorPage, useTitle } from '../../parts/page.tsx';
import { language } from '../../preferences.ts';
import { PatternBody, PatternPicture } from './pattern-page.tsx';

/** The catalogue, or one pattern of it. */
export function PatternsScreen({ argument }: { argument: string }) {
  if (argument === '') return <Catalogue />;
  const pattern = findPattern(argument);
  return pattern ? (
    <OnePattern pattern={pattern} />
  ) : (
    <ErrorPage reason={patternWords[language.value].unknown} />
  );
}

function Catalogue() {
  const words = patternWords[language.value];
  useTitle(words.title);
  return (
    <div class="page">
      <div class="stack tight">
        <h1>{words.title}</h1>
        <p class="muted">{words.about}</p>
      </div>
      {PATTERN_TIERS.map((tier) => (
        <section class="stack tight" aria-labelledby={tier}>
          <h2 id={tier}>{tierTitles[language.value][tier]}</h2>
          <p class="muted">{tierIdeas[language.value][tier]}</p>
          <ul class="pattern-list">
            {PATTERNS.filter((pattern) => pattern.tier === tier).map((pattern) => (
              <li>
                <PatternCard pattern={pattern} />
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}

function PatternCard({ pattern }: { pattern: CataloguePattern }) {
  const step = useMemo(() => summaryStep(explainPattern(pattern)), [pattern]);
  return (
    <a class="card" href={`#/patterns/${pattern.name}`}>
      <PatternPicture pattern={pattern} step={step} />
      {patternTitles[language.value][pattern.name]}
    </a>
  );
}

function OnePattern({ pattern }: { pattern: CataloguePattern }) {
  const words = patternWords[language.value];
  const titles = patternTitles[language.value];
  useTitle(titles[pattern.name]);
  const neighbour = (by: number, side: 'previous' | 'next') => {
    const other: CataloguePattern | undefined = PATTERNS[PATTERNS.indexOf(pattern) + by];
    if (!other) return <span />;
    return (
      <a class="button quiet" href={`#/patterns/${other.name}`} aria-label={words[side](titles[other.name])}>
        {side === 'previous' && <Icon name={side} />}
        {titles[other.name]}
        {side === 'next' && <Icon name={side} />}
      </a>
    );
  };
  return (
    <div class="page pattern-page">
      <h1>
        {titles[pattern.name]} <small>{tierTitles[language.value][pattern.tier]}</small>
      </h1>
      <PatternBody pattern={pattern} />
      <div class="pattern-neighbours">
        {neighbour(-1, 'previous')}
        {neighbour(1, 'next')}
      </div>
    </div>
  );
}
