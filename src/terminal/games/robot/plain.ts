import { splitWords } from '../../../core/action.ts';
import { excerpt } from '../../../core/error.ts';
import { samePoint } from '../../../core/grid.ts';
import { DIRECTIONS } from '../../../games/robot/rules.ts';
import type { RobotTypes } from '../../../games/robot/types.ts';
import type { Language } from '../../../text/language.ts';
import { plainWords } from '../../../text/plain.ts';
import { robotPlainWords } from '../../../text/robot/plain.ts';
import type { Menu, PlainView } from '../../plain/view.ts';

/** 1 move (then a direction), 2 shoot, 3 stop. Words work at either level. */
function numberedMenu(language: Language): Menu {
  const words = robotPlainWords[language];
  let choosingDirection = false;

  function read(line: string): string | string[] {
    const [first = '', ...rest] = splitWords(line);
    const notOnMenu = (last: number) => [plainWords[language].notOnMenu(excerpt(line.trim()), last)];
    if (!choosingDirection && ['1', 'move', 'bergerak', 'gerak'].includes(first)) {
      choosingDirection = true;
      return rest.length > 0 ? read(rest.join(' ')) : [];
    }
    if (!/^[-+]?\d/.test(first)) return line;
    const choices = choosingDirection ? DIRECTIONS : ['move', 'shoot', 'stop'];
    const choice = rest.length === 0 ? Number(first) : Number.NaN;
    if (choosingDirection && choice === 0) {
      choosingDirection = false;
      return [];
    }
    return choices[choice - 1] ?? notOnMenu(choices.length);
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
