import {
  modeByName,
  modeTitle,
  roundNote,
  runFigures,
  runSummary,
  trainingEntries,
} from '../../app/training/describe.ts';
import { countNewMistakes, trainingOverview } from '../../app/training/overview.ts';
import type { TrainingMode, TrainingServices } from '../../app/training/puzzle-sources.ts';
import type { PuzzleRound, TrainingRun } from '../../app/training/training-run.ts';
import { splitWords } from '../../core/action.ts';
import { excerpt } from '../../core/error.ts';
import { findPattern, PATTERN_TIERS } from '../../games/mines/patterns/catalogue.ts';
import { courseWords } from '../../text/course/words.ts';
import { explain } from '../../text/explain.ts';
import type { Figure, Language } from '../../text/language.ts';
import { tierTitles } from '../../text/mines/pattern-titles.ts';
import { minesLeftFigure, puzzlePrompt } from '../../text/mines/puzzles.ts';
import { plainWords } from '../../text/plain.ts';
import { trainWords } from '../../text/train.ts';
import { trainCommandWords } from '../../text/train-commands.ts';
import type { Prompter } from '../plain/prompter.ts';
import { isLeaving } from '../plain/questions.ts';
import { plainBoard, plainProof, plainVerdict } from './plain-puzzle.ts';

const COMMANDS = {
  help: ['help', '?', 'h', 'bantuan'],
  answer: ['answer', 'jawaban', 'hint', 'petunjuk'],
  skip: ['skip', 'next', 'lewati', 'lanjut'],
  why: ['why', 'kenapa', 'mengapa'],
};

export const isCommand = (line: string, name: keyof typeof COMMANDS) =>
  COMMANDS[name].includes(splitWords(line).join(' '));

export const figuresLine = (figures: readonly Figure[]) =>
  figures.map(([label, value]) => `${label}: ${value}`).join('   ');

/** Offers the ways to train. Undefined if the person leaves. */
export async function chooseMode(
  services: TrainingServices,
  prompter: Prompter,
  language: Language,
): Promise<TrainingMode | 'course' | undefined> {
  const words = trainWords[language];
  const overview = trainingOverview(services.attemptLog.attempts.value);
  const fresh = await prompter.during(
    countNewMistakes(services, new AbortController().signal),
    words.looking,
  );
  const course = courseWords[language];
  const entries = [
    { names: ['course', course.title], label: `${course.title}. ${course.about}`, mode: 'course' as const },
    ...trainingEntries(overview, fresh, language).map(({ name, title, status }) => ({
      names: [name, title],
      label: `${title}. ${status}`,
      mode: modeByName(name),
    })),
    ...PATTERN_TIERS.map((tier) => ({
      names: [tier, tierTitles[language][tier]],
      label: `${words.titles.practice}: ${tierTitles[language][tier]}`,
      mode: { kind: 'practice', tier } as const,
    })),
  ];
  prompter.print(
    words.title,
    ...entries.map(({ label }, i) => `${`${i + 1}`.padStart(3)}  ${label}`),
    trainCommandWords[language].menuHelp,
  );
  for (;;) {
    const line = await prompter.ask('> ');
    if (line === undefined || isLeaving(line)) return undefined;
    const typed = splitWords(line).join(' ');
    const entry = entries.find(({ names }, i) =>
      [`${i + 1}`, ...names].some((name) => name.toLowerCase() === typed),
    );
    const pattern = findPattern(typed)?.name;
    if (entry || pattern) return entry?.mode ?? { kind: 'practice', pattern };
    if (typed !== '') prompter.print(plainWords[language].notOnMenu(excerpt(line.trim()), entries.length));
  }
}

/** Plays a run line by line until it ends, the person quits, or input ends. */
export async function trainPlain(run: TrainingRun, prompter: Prompter, language: Language): Promise<void> {
  const words = trainWords[language];
  const { title, detail } = modeTitle(run.mode, language);
  const { help, legend } = trainCommandWords[language];
  prompter.onAway = (away) => run.hide(away);
  prompter.print([title, detail].filter(Boolean).join(': '), help, legend);
  let advancing = run.next();
  for (;;) {
    await prompter.during(advancing, words.making);
    const { phase, round, error } = run.state.value;
    if (phase === 'failed') throw error;
    if (phase === 'summary' || !round) break;
    if (!(await askAnswer(run, round, prompter, language))) return;
    const verdict = round.session.verdict.value;
    const state = run.state.value;
    if (verdict && state.phase !== 'summary')
      prompter.print(...plainVerdict(round.puzzle, verdict, language));
    if (verdict && run.mode.kind === 'rated') prompter.print(figuresLine(runFigures(run, language)));
    // Storm and Streak have gone on by themselves.
    if (state.phase !== 'puzzle' || state.round !== round) {
      advancing = run.settled();
      continue;
    }
    if (verdict) {
      const proof = plainProof(round.puzzle, verdict, language);
      const isOffered = verdict.kind === 'right' && !state.ended;
      if (!isOffered) prompter.print(...proof);
      if (!state.ended && !(await askToGoOn(isOffered ? proof : [], prompter, language))) return;
    }
    advancing = run.next();
  }
  const { heading, lines, isBest } = runSummary(run, language);
  prompter.print('', `${heading}.`, ...lines, ...(isBest ? [words.newBest] : []));
}

/** Asks until the puzzle is answered or skipped, or time is up. False if the person leaves. */
async function askAnswer(
  run: TrainingRun,
  { session, number }: PuzzleRound,
  prompter: Prompter,
  language: Language,
): Promise<boolean> {
  const words = trainCommandWords[language];
  const show = () => {
    const position = session.position.value;
    const figures = [minesLeftFigure(position, language), ...runFigures(run, language)];
    prompter.print(...plainBoard(position), figuresLine(figures), puzzlePrompt(session.puzzle, language));
  };
  prompter.print('', `${trainWords[language].puzzleNumber(number)}. ${roundNote(run, language)}`.trimEnd());
  show();
  while (!session.verdict.value) {
    const line = await prompter.ask('> ');
    if (run.state.value.ended) break;
    if (line === undefined || isLeaving(line)) return false;
    if (isCommand(line, 'skip') && run.canSkip) break;
    if (isCommand(line, 'skip') || isCommand(line, 'why')) prompter.print(words.answerFirst);
    else if (isCommand(line, 'help')) prompter.print(words.help, words.legend);
    else if (isCommand(line, 'answer')) session.giveUp();
    else if (line.trim() !== '') {
      const refusal = session.play(line);
      if (refusal) prompter.print(explain(refusal, language));
      else if (!session.verdict.value) show();
    }
  }
  return true;
}

/** Offers a proof that has not been printed yet. False if the person leaves. */
async function askToGoOn(proof: readonly string[], prompter: Prompter, language: Language): Promise<boolean> {
  prompter.print(proof.length > 0 ? trainCommandWords[language].afterAnswer : courseWords[language].goOn);
  const line = await prompter.ask('> ');
  if (line === undefined || isLeaving(line)) return false;
  if (line.trim() === '' || isCommand(line, 'skip')) return true;
  if (!isCommand(line, 'why')) return askToGoOn(proof, prompter, language);
  prompter.print(...proof);
  return askToGoOn([], prompter, language);
}
