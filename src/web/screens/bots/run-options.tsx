import { type BotTester, GAME_COUNTS } from '../../../arena/browser/bot-tester.ts';
import { BOT_LEVELS } from '../../../games/bot-levels.ts';
import { botWords } from '../../../text/web/bots.ts';
import { Choice } from '../../parts/choice.tsx';
import { language } from '../../preferences.ts';
import { presetLabel } from '../../quick-starts.ts';

/** The level, the number of games and the seed. They are folded away, since a first run needs none. */
export function RunOptions({ tester }: { tester: BotTester }) {
  const words = botWords[language.value];
  const { level, games, seed } = tester;
  const levels = BOT_LEVELS[tester.game].map(({ settings }) =>
    presetLabel(tester.game, settings, language.value),
  );
  function set<T>(option: { value: T }, value: T): void {
    tester.clear();
    option.value = value;
  }
  return (
    <details class="run-options">
      <summary title={words.options}>{words.summary(levels[level.value], games.value, seed.value)}</summary>
      <div class="stack">
        <Choice
          legend={words.level}
          value={`${level.value}`}
          options={levels.map((label, index) => [`${index}`, label])}
          onChange={(index) => set(level, Number(index))}
        />
        <Choice
          legend={words.games}
          value={`${games.value}`}
          options={GAME_COUNTS.map((count) => [`${count}`, `${count}`])}
          onChange={(count) => set(games, Number(count))}
        />
        <label class="field">
          {words.seed}
          <input
            value={seed.value}
            maxLength={200}
            autoCapitalize="none"
            onInput={({ currentTarget }) => set(seed, currentTarget.value)}
          />
        </label>
      </div>
    </details>
  );
}
