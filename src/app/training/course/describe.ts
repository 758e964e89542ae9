import type { Problem } from '../../../core/error.ts';
import { LESSONS, type Lesson } from '../../../games/mines/course/lessons.ts';
import { findPattern } from '../../../games/mines/patterns/catalogue.ts';
import type { Attempt } from '../../../records/attempt.ts';
import { type Controls, instruction } from '../../../text/course/controls.ts';
import { courseWords, lessonTitles } from '../../../text/course/words.ts';
import { explain } from '../../../text/explain.ts';
import type { Figure, Language } from '../../../text/language.ts';
import { patternTitles } from '../../../text/mines/pattern-titles.ts';
import { minesLeftFigure, puzzleWords } from '../../../text/mines/puzzles.ts';
import type { LessonRun, LessonView, Syllabus } from './lesson-run.ts';
import { courseProgress } from './progress.ts';

// What every front end says of a lesson, so that they all say the same.

export function syllabusTitle(syllabus: Syllabus, language: Language): string {
  return syllabus === 'test' ? courseWords[language].test : lessonTitles[language][syllabus.name];
}

/** See it, with help, or on your own. */
export function stageTitle({ part }: LessonView, language: Language): string {
  const { stages } = courseWords[language];
  if (part.kind === 'page' || part.kind === 'example') return stages.see;
  return part.kind === 'game' || ('help' in part && part.help === 'none') ? stages.alone : stages.help;
}

export function lessonFigures(run: LessonRun, view: LessonView, language: Language): Figure[] {
  const step: Figure = [stageTitle(view, language), `${run.state.value.index + 1}/${run.length}`];
  return view.part.kind === 'game' ? [step] : [step, minesLeftFigure(view.position, language)];
}

/** The line above the explanation: what came of the last move, what to do, or the pattern on show. */
export function lessonHeading({ part, result, move }: LessonView, language: Language): string {
  const words = courseWords[language];
  if (result) return words.results[result];
  if (part.kind === 'example') return patternTitles[language][part.pattern];
  if (part.kind === 'page' || part.kind === 'game' || move) return '';
  if (part.kind !== 'puzzle') return words.tasks[part.kind];
  return puzzleWords[language][findPattern(part.pattern)?.tier === 'guessing' ? 'findGuess' : 'findSafe'];
}

/** The line under the explanation: how to do it with these controls. */
export function lessonInstruction(view: LessonView, controls: Controls, language: Language): string {
  const { part, phase, move, walkthrough } = view;
  const how = (...verbs: ('open' | 'flag' | 'chord')[]) =>
    verbs.map((verb) => instruction({ verb }, controls, language)).join(' ');
  if (part.kind === 'page' && part.page === 'chords') return how('chord');
  if (part.kind === 'game') return how('flag');
  if (phase !== 'doing') return '';
  if (move) return instruction(move, controls, language);
  if (part.kind === 'first-cell') return how('open');
  // Before its lesson, a flag is only read.
  if (part.kind === 'puzzle' && part.pattern === 'all-found') return walkthrough ? '' : how('open');
  return walkthrough ? '' : how('open', 'flag');
}

/** The end of a run, and the lesson to offer next. */
export function lessonEnding(
  { syllabus, completed }: LessonRun,
  attempts: readonly Attempt[],
  language: Language,
): { heading: string; next: Lesson | undefined } {
  const words = courseWords[language];
  if (syllabus === 'test')
    return { heading: words.tested(completed), next: courseProgress(attempts, []).next };
  return { heading: words.finished, next: LESSONS.at(LESSONS.indexOf(syllabus) + 1) };
}

export function nextButtonLabel(run: LessonRun, { phase }: LessonView, language: Language): string {
  const words = courseWords[language];
  if (run.gameToPlay) return words.play;
  return phase === 'slipped' && run.syllabus !== 'test' ? words.retry : words.next;
}

/** Why a move did nothing. A newcomer often aims at the number that a sentence speaks of. */
export function refusalText(
  problem: Problem,
  { part }: LessonView,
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
