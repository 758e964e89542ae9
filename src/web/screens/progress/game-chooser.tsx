import type { GameChoice } from '../../../app/insights.ts';
import { historyWords } from '../../../text/history.ts';
import { insightsWords } from '../../../text/mines/insights-words.ts';
import { levelLabel } from '../../../text/names.ts';
import { progressWords } from '../../../text/web/progress.ts';
import { Button } from '../../parts/buttons.tsx';
import { Select } from '../../parts/select.tsx';
import { language } from '../../preferences.ts';

const LASTS = [undefined, 20, 50, 100, 500, 1000];
const ORIGINS = [undefined, 'own', 'imported'] as const;

interface GameChooserProps {
  readonly levels: readonly string[];
  readonly choice: GameChoice & { readonly level: string };
  onChange(choice: GameChoice): void;
}

/** The level and how many games are always in view. The rest is folded away until it is used. */
export function GameChooser({ levels, choice, onChange }: GameChooserProps) {
  const words = progressWords[language.value];
  const { allGames, lastGames, origins } = insightsWords[language.value];
  const change = (part: GameChoice) => onChange({ ...choice, ...part });
  const isNarrowed = Boolean(choice.origin ?? choice.since ?? choice.until);
  return (
    <div class="game-chooser">
      <Select
        showsLabel
        label={historyWords[language.value].level}
        value={choice.level}
        options={levels.map((level) => [level, levelLabel(level, language.value)])}
        onChange={(level) => change({ level })}
      />
      <Select
        showsLabel
        label={words.howMany}
        value={choice.last}
        options={LASTS.map((last) => [last, last ? lastGames(last) : allGames])}
        onChange={(last) => change({ last })}
      />
      <details ref={(details) => void (details && isNarrowed && details.toggleAttribute('open', true))}>
        <summary>{words.more}</summary>
        <div>
          <Select
            showsLabel
            label={words.whose}
            value={choice.origin}
            options={ORIGINS.map((origin) => [origin, origins[origin ?? 'all']])}
            onChange={(origin) => change({ origin })}
          />
          {(['since', 'until'] as const).map((end) => (
            <label class="field" key={end}>
              {words[end]}
              <input
                type="date"
                value={choice[end] ?? ''}
                onChange={({ currentTarget }) => change({ [end]: currentTarget.value || undefined })}
              />
            </label>
          ))}
          <Button
            kind="quiet"
            label={words.showAll}
            off={!isNarrowed && !choice.last}
            onClick={() => onChange({ level: choice.level })}
          />
        </div>
      </details>
    </div>
  );
}
