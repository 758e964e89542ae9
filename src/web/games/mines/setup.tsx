import { useState } from 'preact/hooks';
import type { NewGameRequest } from '../../../core/game.ts';
import { dailyBoard } from '../../../games/mines/game.ts';
import { FIRST_CLICKS, type FirstClick } from '../../../games/mines/layout.ts';
import {
  checkBoardSize,
  checkSettings,
  LEVEL_NAMES,
  LEVELS,
  levelName,
  type MinesSettings,
  newBoardRequest,
} from '../../../games/mines/settings.ts';
import { today } from '../../../records/clock.ts';
import { levelLabel } from '../../../text/names.ts';
import { appWords } from '../../../text/web/app.ts';
import { minesWebWords } from '../../../text/web/mines.ts';
import { Check, Choice, NumberField } from '../../parts/choice.tsx';
import { SetupForm } from '../../parts/setup-form.tsx';
import { language } from '../../preferences.ts';

function initialForm(last: unknown) {
  const { noGuess, daily, ...rest }: Record<string, unknown> = { ...(typeof last === 'object' && last) };
  let settings: MinesSettings = LEVELS.beginner;
  try {
    settings = checkSettings(rest);
  } catch {
    // Nothing has been played yet.
  }
  const { width, height, mines, firstClick = 'opening' } = settings;
  return {
    level: levelName(settings) ?? ('custom' as const),
    width: `${width}`,
    height: `${height}`,
    mines: `${mines}`,
    square: width === height,
    kind: (noGuess ? 'no-guess' : 'random') as 'random' | 'no-guess' | 'daily',
    firstClick: firstClick as FirstClick,
  };
}

export function MinesSetup({
  last,
  custom,
  start,
}: {
  last: unknown;
  custom: boolean;
  start(request: NewGameRequest): void;
}) {
  const words = minesWebWords[language.value];
  const [form, setForm] = useState(() => ({
    ...initialForm(last),
    ...(custom && { level: 'custom' as const }),
  }));
  const set =
    <F extends keyof typeof form>(field: F) =>
    (value: (typeof form)[F]) =>
      setForm((old) => ({ ...old, [field]: value }));
  const { level, square, firstClick } = form;
  const kind = level === 'custom' && form.kind === 'daily' ? 'no-guess' : form.kind;
  const kinds =
    level === 'custom' ? (['random', 'no-guess'] as const) : (['random', 'no-guess', 'daily'] as const);

  function submit(): void {
    // An empty count is refused, not taken for no mines.
    const typed = {
      width: Number(form.width),
      height: Number(square ? form.width : form.height),
      mines: Number(form.mines || Number.NaN),
    };
    const size = level === 'custom' ? typed : LEVELS[level];
    checkBoardSize(size);
    start(
      kind === 'daily'
        ? dailyBoard(today(), size)
        : newBoardRequest({ ...size, firstClick, noGuess: kind === 'no-guess' }),
    );
  }

  return (
    <SetupForm submit={submit}>
      <Choice
        legend={words.level}
        value={level}
        options={[
          ...LEVEL_NAMES.map((name) => [name, levelLabel(name, language.value)] as const),
          ['custom', appWords[language.value].custom],
        ]}
        onChange={set('level')}
      />
      {level === 'custom' ? (
        <>
          <div class="fields">
            <NumberField
              label={square ? words.side : words.columns}
              value={form.width}
              onChange={set('width')}
            />
            {!square && <NumberField label={words.rows} value={form.height} onChange={set('height')} />}
            <NumberField
              label={square ? words.count : words.mines}
              value={form.mines}
              onChange={set('mines')}
            />
          </div>
          <Check label={words.square} checked={square} onChange={set('square')} />
        </>
      ) : (
        <p class="muted">{words.boardSize(LEVELS[level].width, LEVELS[level].height, LEVELS[level].mines)}</p>
      )}
      <Choice
        legend={words.board}
        value={kind}
        options={kinds.map((name) => [name, words.kinds[name]])}
        onChange={set('kind')}
      />
      {kind === 'random' && (
        <Choice
          legend={words.firstClick}
          value={firstClick}
          options={FIRST_CLICKS.map((rule) => [rule, words.firstClicks[rule]])}
          onChange={set('firstClick')}
        />
      )}
      <p class="muted">{words.notes[kind === 'random' ? firstClick : kind]}</p>
    </SetupForm>
  );
}
