import { fail } from '../../core/error.ts';
import { checkSide, type Size } from '../../core/grid.ts';
import { dailyBoard } from '../../games/mines/game.ts';
import { type BoardGrade, GRADE_SIZES, GRADES } from '../../games/mines/grades.ts';
import { FIRST_CLICKS, type FirstClick } from '../../games/mines/layout.ts';
import type { MinesSettings } from '../../games/mines/settings.ts';
import {
  type BoardSize,
  boardSettings,
  checkBoardSize,
  checkSettings,
  LEVEL_NAMES,
  LEVELS,
  type Level,
  newBoardRequest,
} from '../../games/mines/settings.ts';
import { today } from '../../records/clock.ts';
import type { AskNumber } from '../../terminal/plain/questions.ts';
import { commandWords } from '../../text/commands.ts';
import type { Language } from '../../text/language.ts';
import { minesPlainWords } from '../../text/mines/plain.ts';
import { withFile } from '../files.ts';
import { atMostOne, choiceParser, numberParser, parseSize } from '../values.ts';
import type { GameFlags } from './flags.ts';

interface Options {
  level?: Level;
  size?: Size;
  mines?: number;
  firstClick?: FirstClick;
  /** False with `--no-guess`. */
  guess: boolean;
  grade?: BoardGrade;
  daily?: true;
  board?: string;
  seed?: string;
}

export const minesFlags: GameFlags<MinesSettings> = {
  add(command, language) {
    const words = commandWords[language].mines;
    command
      .argument('[N]', words.side, numberParser('N'))
      .argument('[B]', words.mines, numberParser('B'))
      .option('--level <NAME>', words.level, choiceParser('--level', LEVEL_NAMES))
      .option('--size <WxH>', words.size, parseSize)
      .option('--mines <B>', words.mines, numberParser('--mines'))
      .option('--first-click <RULE>', words.firstClick, choiceParser('--first-click', FIRST_CLICKS))
      .option('--no-guess', words.noGuess)
      .option('--grade <NAME>', words.grade, choiceParser('--grade', GRADES))
      .option('--daily', words.daily)
      .option('--board <FILE>', words.board);
  },

  async read(command, language, ask) {
    const [side, count]: (number | undefined)[] = command.processedArgs;
    const { level, size, mines, firstClick, guess, grade, daily, board, seed } = command.opts<Options>();
    atMostOne({ N: side, '--size': size, '--level': level, '--board': board });
    atMostOne({ B: count, '--mines': mines, '--level': level, '--board': board });
    // A first-click rule is refused only where it would not hold: a loaded board protects nothing, and a no-guess one starts open.
    const fair = daily ? '--daily' : grade ? '--grade' : '--no-guess';
    const isFair = daily || grade || !guess || undefined;
    atMostOne({ '--board': board, [fair]: isFair });
    if (firstClick)
      atMostOne({
        [`--first-click ${firstClick}`]: true,
        ...(firstClick === 'any' ? { [fair]: isFair } : { '--board': board }),
      });
    if (board?.includes('#/challenge/')) return readChallenge(board);
    if (board !== undefined) return { settings: await readBoardSettings(board) };
    if (daily) {
      atMostOne({
        '--daily': daily,
        N: side,
        '--size': size,
        '--mines': mines,
        '--grade': grade,
        '--seed': seed,
      });
      return dailyBoard(today(), level && LEVELS[level]);
    }
    const given = side === undefined ? size : { width: side, height: side };
    const usual = level
      ? LEVELS[level]
      : grade && !given && (count ?? mines) === undefined && GRADE_SIZES[grade];
    const boardSize = usual || (await completeSize(given, count ?? mines, language, ask));
    checkBoardSize(boardSize);
    if (grade) return newBoardRequest({ ...boardSize, grade });
    if (!guess) return { settings: { ...boardSize, noGuess: true }, unprepared: true };
    return { settings: { ...boardSize, firstClick } };
  },
};

async function completeSize(
  given: Size | undefined,
  count: number | undefined,
  language: Language,
  ask: AskNumber | undefined,
): Promise<BoardSize> {
  if (given && count !== undefined) return { ...given, mines: count };
  if (!ask) {
    if (given || count !== undefined) fail({ code: 'flag-needed', name: given ? '--mines B' : '--size WxH' });
    return LEVELS.expert;
  }
  const words = minesPlainWords[language];
  const square = (side: number) => ({ width: side, height: side });
  const size = given ?? square(await ask(words.askSide, checkSide));
  checkBoardSize({ ...size, mines: 0 });
  return {
    ...size,
    mines: count ?? (await ask(words.askMines, (mines) => checkBoardSize({ ...size, mines }))),
  };
}

async function readChallenge(link: string) {
  const [{ parseChallenge }, { challengeRequest }] = await Promise.all([
    import('../../app/challenge/link.ts'),
    import('../../app/challenge/challenge.ts'),
  ]);
  const request = challengeRequest(parseChallenge(link));
  return { ...request, settings: checkSettings(request.settings) };
}

async function readBoardSettings(source: string) {
  const [{ openSource }, { extractBoard }] = await Promise.all([
    import('../sources.ts'),
    import('../../games/mines/formats/extract-board.ts'),
  ]);
  return withFile(source, async () => boardSettings(extractBoard(await openSource(source))));
}
