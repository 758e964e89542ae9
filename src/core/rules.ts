import * as v from 'valibot';
import { excerpt, fail } from './error.ts';
import type { Game, GameTypes, Rules } from './game.ts';
import { validate } from './schema.ts';

export type RulesProblem = { code: 'unknown-mode'; mode: string } | { code: 'newer-record'; game?: string };

const modeSchema = v.object({ mode: v.optional(v.string()) });

/** The rules for a new game: the latest of its mode. */
export function latestRules<T extends GameTypes>(game: Game<T>, settings: unknown): Rules<T> {
  const { mode } = validate(modeSchema, settings);
  return (
    game.rules.findLast((rules) => rules.mode === mode) ??
    fail({ code: 'unknown-mode', mode: excerpt(mode ?? '') })
  );
}

/** The rules that a stored game was played under. No others will do: they could replay it differently. */
export function storedRules<T extends GameTypes>(
  game: Game<T>,
  settings: unknown,
  version: number,
): Rules<T> {
  const { mode } = validate(modeSchema, settings);
  return (
    game.rules.find((rules) => rules.mode === mode && rules.version === version) ??
    fail({ code: 'newer-record' })
  );
}
