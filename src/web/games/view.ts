import type { ComponentChildren } from 'preact';
import type { PlaySession } from '../../app/play-session.ts';
import type { ViewState } from '../../app/view-state.ts';
import type { GameTypes, NewGameRequest } from '../../core/game.ts';
import type { Point } from '../../core/grid.ts';
import type { Match } from '../../records/match.ts';
import type { Figure, Language } from '../../text/language.ts';
import type { IllustrationName } from '../art/illustrations.ts';
import type { Scene } from '../board/scene.ts';
import type { Terms } from '../parts/terms-button.tsx';

export interface Lesson<T extends GameTypes = GameTypes> {
  start(): Match<T>;
  /** Each step asks for its actions in order, and points at its cells. */
  readonly steps: readonly {
    readonly title: string;
    /** It names taps on a touch screen, and otherwise clicks and keys. */
    text(touch: boolean): string;
    readonly actions: readonly string[];
    readonly look?: readonly Point[];
  }[];
  readonly done: string;
  /** The game that `done` promises, if not the first on offer. */
  readonly next?: { readonly label: string; readonly request: NewGameRequest };
}

export interface QuickStart {
  readonly label: string;
  request(): NewGameRequest;
}

export interface SetupProps {
  /** The settings last played, unchecked. */
  readonly last: unknown;
  /** Whether the form opens on the sizes. */
  readonly custom: boolean;
  /** Rejects if no board is found. */
  start(request: NewGameRequest): Promise<void>;
}

/** How one game looks and handles in the browser. */
export interface WebView<T extends GameTypes = GameTypes> {
  readonly illustration: IllustrationName;
  /** A moment of a game, for the home page. */
  samplePosition(): T['position'];
  scene(state: ViewState<T>, language: Language): Scene;
  /** The cell that an action is aimed at. */
  targetCell(action: string, position: T['position']): Point | undefined;
  /** What an action caused, for a screen reader. */
  describeEvents(events: readonly T['event'][], language: Language): string[];
  /** What a screen reader adds, after an action's events, about the position that it led to. */
  describeResult(action: string, position: T['position'], language: Language): string;
  /** The keys and gestures, as what to do and what it does. */
  controls(language: Language): readonly (readonly [string, string])[];
  /** What a finger can do, shown on a phone while there is nothing else to say. */
  touchTip?(language: Language): string;
  /** Minesweeper has the course instead. */
  lesson?(language: Language): Lesson<T> | Promise<Lesson<T>>;
  /** The games on offer in one click, if not the presets and the daily game. */
  quickStarts?(language: Language): QuickStart[];
  /** The end screen's figures, as label and value. */
  figures(match: Match<T>, language: Language): readonly Figure[];
  /** What those figures mean, for someone who has never met them. */
  loadTerms?(language: Language): Promise<Terms>;
  /** The form for a new game. */
  Setup?(props: SetupProps): ComponentChildren;
  /** The status, the board and the game's own controls. */
  Play(props: { session: PlaySession<T> }): ComponentChildren;
}
