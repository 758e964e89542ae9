import { type Grammar, parseAction, splitWords } from '../core/action.ts';
import { excerpt, type Problem } from '../core/error.ts';
import type { FaultKind } from '../core/fault.ts';
import type { Game, GameState, GameTypes, Outcome, Position } from '../core/game.ts';
import { latestRules } from '../core/rules.ts';
import type { BotProblem } from '../text/arena-problems.ts';

const KINDS: Readonly<Record<BotProblem['code'], FaultKind>> = {
  'bot-exited': 'crash',
  'bot-threw': 'crash',
  'bot-timed-out': 'timeout',
  'bot-refused': 'illegal',
  'bot-undid': 'illegal',
  'bot-unreadable': 'unreadable',
  'bot-stalled': 'no-progress',
};

/** Something that a bot did wrong, which ended its game. */
export interface Fault {
  readonly kind: FaultKind;
  /** The game's own seed, and the position that the bot was answering. */
  readonly seed: string;
  readonly position: Position;
  /** The details, for `explain`. */
  readonly problem: Problem;
}

const MAX_IDLE_ACTIONS = 1000;
const STOP = { name: 'stop', aliases: ['berhenti'] };

/** One game of one bot. It drives the rules directly: a bot needs no clock and no undo. */
export class BotGame {
  readonly game: Game;
  /** The game's own actions, and `stop`. */
  readonly grammar: Grammar;
  readonly settings: object;
  readonly seed: string;
  /** The bot's legal answers so far. */
  readonly actions: string[] = [];
  position: Position;
  fault: Fault | undefined;
  readonly #state: GameState<GameTypes>;
  #stopped = false;
  #idle = 0;

  constructor(game: Game, settings: object, seed: string) {
    this.game = game;
    const rules = latestRules(game, settings);
    this.settings = rules.checkSettings(settings);
    this.seed = seed;
    this.grammar = { ...rules.grammar, verbs: [...rules.grammar.verbs, STOP] };
    this.#state = rules.start(this.settings, seed);
    this.position = this.#state.position();
  }

  get outcome(): Outcome {
    return this.#stopped ? 'stopped' : this.#state.outcome;
  }

  get state(): Pick<GameState<GameTypes>, 'reveal' | 'score'> {
    return this.#state;
  }

  /** Plays a bot's answer, and returns what it caused. A bad answer ends the game with a fault. */
  play(answer: string): readonly GameTypes['event'][] {
    const action = parseAction(answer, this.grammar);
    if ('code' in action) {
      if (splitWords(answer)[0] === 'undo') return this.fail({ code: 'bot-undid' });
      return this.fail({ code: 'bot-unreadable', answer: excerpt(answer), cause: action });
    }
    if (action.verb === 'stop') {
      this.#stopped = true;
      return [];
    }
    const step = this.#state.apply(action);
    if ('code' in step) return this.fail({ code: 'bot-refused', answer: excerpt(answer), cause: step });
    this.actions.push(answer);

    const before = this.position;
    this.position = this.#state.position();
    const progressed = this.game.madeProgress(before, this.position, step.events);
    this.#idle = progressed ? 0 : this.#idle + 1;
    if (this.#idle >= MAX_IDLE_ACTIONS && this.outcome === 'unfinished')
      this.fail({ code: 'bot-stalled', actions: MAX_IDLE_ACTIONS });
    return step.events;
  }

  fail(problem: BotProblem): [] {
    this.#stopped = true;
    this.fault = { kind: KINDS[problem.code], seed: this.seed, position: this.#state.position(), problem };
    return [];
  }
}
