import { MODE_NAMES, modeByName } from '../app/training/describe.ts';
import { countNewMistakes, trainingOverview } from '../app/training/overview.ts';
import type { TrainingMode } from '../app/training/puzzle-sources.ts';
import { TrainingRun } from '../app/training/training-run.ts';
import type { Syllabus } from '../games/mines/course/lessons.ts';
import { findLesson, LESSONS } from '../games/mines/course/lessons.ts';
import { coursePlain } from '../terminal/course/plain.ts';
import { readProgress } from '../terminal/course/progress.ts';
import { trainJson } from '../terminal/train/json.ts';
import { chooseMode, trainPlain } from '../terminal/train/plain.ts';
import { loadTraining } from '../terminal/train/services.ts';
import type { Context } from './context.ts';
import { Launcher } from './launcher.ts';
import { checkPuzzleFlags, type PuzzleFlags } from './puzzle-flags.ts';
import { atMostOne, choiceParser } from './values.ts';

type TrainOptions = PuzzleFlags &
  Partial<Record<(typeof MODE_NAMES)[number], true>> & { course?: string | true; day?: string };

/** `petak train`. With no mode it offers the choice, and a script gets the player's standing. */
export async function train(
  options: TrainOptions,
  context: Context,
  launcher = new Launcher(context),
): Promise<void> {
  const { language, json, plain } = context;
  const { seed } = options;
  const asked = readMode(options);
  const syllabus = readSyllabus(options);
  if (!plain) {
    const { showCourse, showTraining } = await import('../terminal/train/train-screen.ts');
    return launcher.fullScreen((app) =>
      options.course ? showCourse(app, syllabus, seed) : showTraining(app, asked, seed),
    );
  }
  const { prompter } = launcher;
  const services = await loadTraining(launcher);
  let run: TrainingRun | undefined;
  try {
    if (json && options.course) {
      const { done, next } = await readProgress(launcher, services);
      for (const { name, unit } of LESSONS)
        console.log(JSON.stringify({ lesson: name, unit, done: done.has(name), next: name === next?.name }));
      return;
    }
    if (json && !asked) {
      const fresh = await countNewMistakes(services, new AbortController().signal);
      return console.log(
        JSON.stringify({ ...trainingOverview(services.attemptLog.attempts.value), new: fresh }),
      );
    }
    const mode = options.course ? 'course' : (asked ?? (await chooseMode(services, prompter, language)));
    if (mode === 'course') {
      const match = await coursePlain({ host: launcher, services, prompter, seed }, syllabus);
      if (match) await launcher.play(match);
      return;
    }
    run = mode && new TrainingRun(mode, services, seed);
    if (run) await (json ? trainJson(run, prompter) : trainPlain(run, prompter, language));
  } finally {
    run?.close();
    prompter.close();
  }
}

function readSyllabus({ course }: TrainOptions): Syllabus | undefined {
  if (typeof course !== 'string') return undefined;
  const name = choiceParser('--course', ['test', ...LESSONS.map((lesson) => lesson.name)])(course);
  return findLesson(name) ?? 'test';
}

function readMode(options: TrainOptions): TrainingMode | undefined {
  const { tier, pattern } = checkPuzzleFlags(options);
  const practice = pattern ? { '--pattern': pattern } : { '--tier': tier };
  atMostOne({
    ...Object.fromEntries(MODE_NAMES.map((name) => [`--${name}`, options[name]])),
    ...practice,
    '--course': options.course,
  });
  const name = MODE_NAMES.find((known) => options[known]);
  if (name === 'daily' && options.day) return { kind: name, day: options.day };
  if (name) return modeByName(name);
  return tier || pattern ? { kind: 'practice', tier, pattern } : undefined;
}
