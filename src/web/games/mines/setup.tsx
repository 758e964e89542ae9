import { useState } from 'preact/hooks';
import { cellIndex } from '../../../core/grid.ts';
import { dailyBoard } from '../../../games/mines/game.ts';
import { type BoardGrade, GRADE_SIZES, GRADES } from '../../../games/mines/grades.ts';
import { clearedBy, FIRST_CLICKS, type FirstClick } from '../../../games/mines/layout.ts';
import {
  type BoardSize,
  checkBoardSize,
  checkSettings,
  LEVEL_NAMES,
  LEVELS,
  levelName,
  type MinesSettings,
  newBoardRequest,
} from '../../../games/mines/settings.ts';
import { today } from '../../../records/clock.ts';
import { gradeWords } from '../../../text/mines/grades.ts';
import { levelLabel } from '../../../text/names.ts';
import { appWords } from '../../../text/web/app.ts';
import { minesSetupWords } from '../../../text/web/mines-setup.ts';
import { Check, Choice, NumberField } from '../../parts/choice.tsx';
import { SetupForm } from '../../parts/setup-form.tsx';
import { language } from '../../preferences.ts';
import type { SetupProps } from '../view.ts';
import './setup.css';

function initialForm(last: unknown) {
  const {
    noGuess,
    daily,
    grade: lastGrade,
    ...rest
  }: Record<string, unknown> = { ...(typeof last === 'object' && last) };
  let settings: MinesSettings = LEVELS.beginner;
  try {
    settings = checkSettings(rest);
  } catch {
    // Nothing has been played yet.
  }
  const { width, height, mines, firstClick = 'opening' } = settings;
  const grade = GRADES.find((name) => name === lastGrade);
  const usual = grade && GRADE_SIZES[grade];
  const isByGrade = usual?.width === width && usual.height === height && usual.mines === mines;
  return {
    level: isByGrade ? ('graded' as const) : (levelName(settings) ?? ('custom' as const)),
    grade: (grade ?? 'any') as BoardGrade | 'any',
    width: `${width}`,
    height: `${height}`,
    mines: `${mines}`,
    square: width === height,
    kind: (noGuess ? 'no-guess' : 'random') as 'random' | 'no-guess' | 'daily',
    firstClick: firstClick as FirstClick,
  };
}

/** Whether the mines leave a first click no room for its opening, wherever it has the most neighbours. */
function isCrowded(size: BoardSize): boolean {
  const { width, height, mines } = size;
  if (!(width > 0 && height > 0 && mines > 0)) return false;
  const inner = cellIndex(size, [Math.min(1, width - 1), Math.min(1, height - 1)]);
  return clearedBy(size, 'opening', inner).length === 1;
}

export function MinesSetup({ last, custom, start }: SetupProps) {
  const words = minesSetupWords[language.value];
  const [form, setForm] = useState(() => ({
    ...initialForm(last),
    ...(custom && { level: 'custom' as const }),
  }));
  const set =
    <F extends keyof typeof form>(field: F) =>
    (value: (typeof form)[F]) =>
      setForm((old) => ({ ...old, [field]: value }));
  const { level, square, firstClick } = form;
  const grades = gradeWords[language.value];
  const kind = level === 'graded' || (level === 'custom' && form.kind === 'daily') ? 'no-guess' : form.kind;
  const chosenGrade = kind === 'no-guess' && form.grade !== 'any' ? form.grade : undefined;
  const grade = level === 'graded' ? (chosenGrade ?? 'easy') : chosenGrade;
  const kinds =
    level === 'custom' ? (['random', 'no-guess'] as const) : (['random', 'no-guess', 'daily'] as const);

  const typed = {
    width: Number(form.width),
    height: Number(square ? form.width : form.height),
    mines: Number(form.mines),
  };
  const size = level === 'custom' ? typed : level === 'graded' ? GRADE_SIZES[grade ?? 'easy'] : LEVELS[level];
  const note = kind === 'random' ? firstClick : kind;

  function submit(): Promise<void> {
    checkBoardSize(size);
    return start(
      kind === 'daily'
        ? dailyBoard(today(), size)
        : newBoardRequest({ ...size, firstClick, noGuess: kind === 'no-guess', grade }),
    );
  }

  return (
    <SetupForm submit={submit}>
      <Choice
        legend={words.level}
        value={level}
        options={[
          ...LEVEL_NAMES.map((name) => [name, levelLabel(name, language.value)] as const),
          ['graded', grades.byGrade],
          ['custom', appWords[language.value].custom],
        ]}
        onChange={set('level')}
      />
      {level === 'custom' ? (
        <div class="stack board-size">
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
        </div>
      ) : (
        <p class="muted board-size">{words.boardSize(size.width, size.height, size.mines)}</p>
      )}
      {level !== 'graded' && (
        <Choice
          legend={words.board}
          value={kind}
          options={kinds.map((name) => [name, words.kinds[name]])}
          onChange={set('kind')}
        />
      )}
      {kind === 'no-guess' && (
        <Choice<BoardGrade | 'any'>
          legend={grades.grade}
          value={grade ?? 'any'}
          options={[
            ...(level === 'graded' ? [] : [['any', grades.any] as const]),
            ...GRADES.map((name) => [name, grades.names[name]] as const),
          ]}
          onChange={set('grade')}
        />
      )}
      {kind === 'random' && (
        <Choice
          legend={words.firstClick}
          value={firstClick}
          options={FIRST_CLICKS.map((rule) => [rule, words.firstClicks[rule]])}
          onChange={set('firstClick')}
        />
      )}
      <p class="muted">
        {grade ? grades.about[grade] : words.notes[note === 'opening' && isCrowded(size) ? 'crowded' : note]}
      </p>
    </SetupForm>
  );
}
