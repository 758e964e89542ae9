import type { Command } from 'commander';
import type { StartRequest } from '../../app/start-game.ts';
import type { AskNumber } from '../../terminal/plain/questions.ts';
import type { Language } from '../../text/language.ts';

/** One game's settings on the command line. Playing, `generate` and `arena` share them. */
export interface GameFlags<Settings extends object = object> {
  /** Adds the game's arguments and flags. */
  add(command: Command, language: Language): void;
  /**
   * The settings that the parsed command asks for, which the coach may still have to prepare, and the
   * seed if they fix one. Sizes left out are asked for, or without `ask` take a default.
   */
  read(command: Command, language: Language, ask?: AskNumber): Promise<StartRequest<Settings>>;
}
