import { isNumeric, parseAction, splitWords } from '../../../core/action.ts';
import { excerpt } from '../../../core/error.ts';
import { samePoint } from '../../../core/grid.ts';
import { ROBOT_GRAMMAR } from '../../../games/robot/game.ts';
import { DIRECTIONS, MOVE_WORDS } from '../../../games/robot/rules.ts';
import type { RobotTypes } from '../../../games/robot/types.ts';
import type { Language } from '../../../text/language.ts';
import { plainWords } from '../../../text/plain.ts';
import { robotPlainWords } from '../../../text/robot/plain.ts';
import { STOP_WORDS } from '../../plain/questions.ts';
import type { Menu, PlainView } from '../../plain/view.ts';

const MAIN_CHOICES = ['move', 'shoot', 'stop'];
const CANCEL_WORDS = ['cancel', 'tidak jadi', 'batal'];

/** The choice that some words name, in either language. */
function choiceNamed(words: readonly string[]): string | undefined {
  const phrase = words.join(' ');
  if (MOVE_WORDS.includes(phrase)) return 'move';
  if (CANCEL_WORDS.includes(phrase)) return 'cancel';
  if (STOP_WORDS.includes(phrase)) return 'stop';
  const action = parseAction(phrase, ROBOT_GRAMMAR);
  return 'code' in action ? undefined : action.verb;
}

/** 1 move (then a direction), 2 shoot, 3 stop. A choice is typed as its number, its name or both. Actions work at either level. */
function numberedMenu(language: Language): Menu {
  const words = robotPlainWords[language];
  let choosingDirection = false;

  function numbered(word: string): string | undefined {
    return choosingDirection ? ['cancel', ...DIRECTIONS][Number(word)] : MAIN_CHOICES[Number(word) - 1];
  }

  function choose(choice: string): string | string[] {
    if (choice !== 'move' && choice !== 'cancel') return choice;
    choosingDirection = choice === 'move';
    return [];
  }

  function read(line: string): string | string[] {
    const [first = '', ...rest] = splitWords(line);
    const named = choiceNamed([first, ...rest]);
    // Outside the menu of directions there is nothing to cancel, and "batal" is undo.
    if (named && (choosingDirection || named !== 'cancel')) return choose(named);
    const choice = isNumeric(first) ? numbered(first) : choiceNamed([first]);
    if (choice === 'move' && rest.length > 0 && !MOVE_WORDS.includes(rest[0])) {
      choosingDirection = true;
      return read(rest.join(' '));
    }
    if (!isNumeric(first)) return line;
    if (choice && (rest.length === 0 || choiceNamed(rest) === choice)) return choose(choice);
    const { length } = choosingDirection ? DIRECTIONS : MAIN_CHOICES;
    return [plainWords[language].notOnMenu(excerpt(line.trim()), length)];
  }

  return {
    get offer() {
      return choosingDirection ? words.moveMenu : words.menu;
    },
    read,
    reset() {
      choosingDirection = false;
    },
  };
}

export const robotView: PlainView<RobotTypes> = {
  intro: (language) => robotPlainWords[language].intro,
  commands(language) {
    const { intro, moves, shoot } = robotPlainWords[language];
    return [intro, ...moves, shoot];
  },
  grid({ width, height, robot, roach }) {
    const glyph = (x: number, y: number) => {
      if (samePoint(robot, { x, y })) return '7';
      return roach.health > 0 && samePoint(roach, { x, y }) ? '8' : '0';
    };
    return { width, height, upward: true, glyph };
  },
  focus: ({ robot }) => robot,
  menu: numberedMenu,
};
