import type { ComponentChildren } from 'preact';
import type { PlaySession } from '../../app/play-session.ts';
import type { Advice } from '../../core/coach.ts';
import type { GameTypes, NewGameRequest, Outcome } from '../../core/game.ts';
import type { Point } from '../../core/grid.ts';
import type { Match } from '../../records/match.ts';
import type { Language } from '../../text/language.ts';
import type { IllustrationName } from '../art/illustrations.ts';
import type { Scene } from '../board/scene.ts';

/** All that a board may show. It holds nothing hidden until the game has ended. */
export interface ViewState<K extends GameTypes = GameTypes, A extends Advice = Advice> {
  readonly position: K['position'];
  readonly outcome: Outcome;
  readonly reveal?: K['reveal'];
  /** The action that led here, to animate. */
  readonly last?: {
    readonly before: K['position'];
    readonly events: readonly K['event'][];
    readonly since: number;
  };
  readonly hint?: { readonly hint: A['hint']; readonly level: number };
  readonly chances?: A['solution'];
  /** Cells that a lesson or a review points at: where to look, what was played, and what was better. */
  readonly marks?: { readonly look?: readonly Point[]; readonly played?: Point; readonly better?: Point };
}

export interface Lesson<K extends GameTypes = GameTypes> {
  start(): Match<K>;
  /** Each step asks for its actions in order, and points at its cells. */
  readonly steps: readonly {
    readonly title: string;
    readonly text: string;
    readonly actions: readonly string[];
    readonly look?: readonly Point[];
  }[];
  readonly done: string;
}

/** How one game looks and handles in the browser. */
export interface WebView<K extends GameTypes = GameTypes, A extends Advice = Advice> {
  readonly illustration: IllustrationName;
  /** Whether the coach's `solve` gives chances to lay over the board. */
  readonly hasChances: boolean;
  /** The games on offer in one click. The first is for newcomers. */
  starts(language: Language): readonly { readonly label: string; request(): NewGameRequest }[];
  /** A moment of a game, for the home page. */
  samplePosition(): K['position'];
  scene(state: ViewState<K, A>, language: Language): Scene;
  /** The cell that an action is aimed at. */
  targetCell(action: string, position: K['position']): Point | undefined;
  /** The keys and gestures, as what to do and what it does. */
  controls(language: Language): readonly (readonly [string, string])[];
  lesson(language: Language): Lesson<K>;
  /** The end screen's figures, as label and value. */
  figures(match: Match<K>, language: Language): readonly (readonly [string, string])[];
  /** The form for a new game. `last` is the settings last played, unchecked; with `custom` it opens on the sizes. */
  Setup?(props: { last: unknown; custom: boolean; start(request: NewGameRequest): void }): ComponentChildren;
  /** The status, the board and the game's own controls. */
  Play(props: { session: PlaySession<K, A> }): ComponentChildren;
}
