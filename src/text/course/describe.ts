import type { Problem } from '../../core/error.ts';
import { LESSONS, type Lesson, type Syllabus, type Unit } from '../../games/mines/course/lessons.ts';
import type { CourseProgress } from '../../games/mines/course/progress.ts';
import type { BoardGrade } from '../../games/mines/grades.ts';
import { findPattern } from '../../games/mines/patterns/catalogue.ts';
import { lessonAfter } from '../../games/next-games.ts';
import type { Attempt } from '../../records/attempt.ts';
import { explain } from '../explain.ts';
import type { Figure, Language } from '../language.ts';
import { patternTitles, tierTitles } from '../mines/pattern-titles.ts';
import { minesLeftFigure, puzzleWords } from '../mines/puzzles.ts';
import { trainWords } from '../train.ts';
import { type Controls, instruction } from './controls.ts';
import type { PartView } from './part-view.ts';
import { courseWords, lessonTitles } from './words.ts';

// What every front end says of a lesson, so that they all say the same.

/** Where a lesson being taken stands. */
interface RunStatus {
  readonly syllabus: Syllabus;
  readonly place: string;
  readonly completed: number;
  readonly isWaiting: boolean;
  readonly gameToPlay: BoardGrade | undefined;
}

export function unitTitle(unit: Unit, language: Language): string {
  return unit === 'graded' ? courseWords[language].graded : tierTitles[language][unit];
}

export function progressLabel({ done }: CourseProgress, language: Language): string {
  return courseWords[language].progress(done.size, LESSONS.length);
}

export function nextLabel({ next }: CourseProgress, language: Language): string {
  const words = courseWords[language];
  return next ? words.upNext(lessonTitles[language][next.name]) : words.allDone;
}

export function syllabusTitle(syllabus: Syllabus, language: Language): string {
  return syllabus === 'test' ? courseWords[language].test : lessonTitles[language][syllabus.name];
}

/** See it, with help, or on your own. */
function stageTitle({ part }: PartView, language: Language): string {
  const { stages } = courseWords[language];
  if (part.kind === 'page' || part.kind === 'example') return stages.see;
  return part.kind === 'game' || ('help' in part && part.help === 'none') ? stages.alone : stages.help;
}

export function lessonFigures(run: RunStatus, view: PartView, language: Language): Figure[] {
  const step: Figure = [stageTitle(view, language), run.place];
  return view.part.kind === 'game' ? [step] : [step, minesLeftFigure(view.position, language)];
}

/** The line above the explanation: what came of the last move, what to do, or the pattern on show. */
export function lessonHeading({ part, result, move }: PartView, language: Language): string {
  const words = courseWords[language];
  if (result) return words.results[result];
  if (part.kind === 'example') return patternTitles[language][part.pattern];
  if (part.kind === 'page' || part.kind === 'game' || move) return '';
  if (part.kind !== 'puzzle') return words.tasks[part.kind];
  return puzzleWords[language][findPattern(part.pattern)?.tier === 'guessing' ? 'findGuess' : 'findSafe'];
}

/** The line under the explanation: how to do it with these controls. */
export function lessonInstruction(view: PartView, controls: Controls, language: Language): string {
  const { part, phase, move, explanation } = view;
  const how = (...verbs: ('open' | 'flag' | 'chord')[]) =>
    verbs.map((verb) => instruction({ verb }, controls, language)).join(' ');
  if (part.kind === 'page' && part.page === 'chords') return how('chord');
  if (part.kind === 'game')
    return part.grade !== 'easy' && controls.device === 'touch' ? courseWords[language].panning : how('flag');
  if (phase !== 'doing') return '';
  if (move) return instruction(move, controls, language);
  if (part.kind === 'first-cell') return how('open');
  // Before its lesson, a flag is only read.
  if (part.kind === 'puzzle' && part.pattern === 'all-found') return explanation ? '' : how('open');
  return explanation ? '' : how('open', 'flag');
}

/** The end of a run, and the lesson to offer next. */
export function lessonEnding(
  { syllabus, completed }: RunStatus,
  attempts: readonly Attempt[],
  language: Language,
): { heading: string; next: Lesson | undefined } {
  const words = courseWords[language];
  const heading = syllabus === 'test' ? words.tested(completed) : words.finished;
  return { heading, next: lessonAfter(syllabus, attempts) };
}

export function nextButtonLabel(run: RunStatus, { phase }: PartView, language: Language): string {
  const words = courseWords[language];
  if (run.isWaiting) return trainWords[language].making;
  if (run.gameToPlay) return words.play;
  return phase === 'slipped' && run.syllabus !== 'test' ? words.retry : words.next;
}

/** Why a move did nothing. A newcomer often aims at the number that a sentence speaks of. */
export function refusalText(
  problem: Problem,
  { part }: PartView,
  controls: Controls,
  language: Language,
): string {
  const words = courseWords[language];
  if (problem.code === 'already-open' && part.kind === 'puzzle') return words.chooseCovered;
  if (controls.device === 'typed') return explain(problem, language);
  if (problem.code === 'chord-flag-count') return words.needsFlags(problem.number, problem.flags);
  if (problem.code === 'flagged') return words.isFlagged;
  return problem.code === 'chord-needs-number' ? explain(problem, language) : words.chooseCovered;
}
