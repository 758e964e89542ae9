import '../train/puzzle.css';
import { useSignal } from '@preact/signals';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { LessonView } from '../../../app/training/lesson-run.ts';
import { LessonRun } from '../../../app/training/lesson-run.ts';
import type { Problem } from '../../../core/error.ts';
import type { Syllabus } from '../../../games/mines/course/lessons.ts';
import { gradedGame } from '../../../games/mines/course/progress.ts';
import {
  lessonEnding,
  lessonFigures,
  lessonHeading,
  lessonInstruction,
  nextButtonLabel,
  refusalText,
  syllabusTitle,
} from '../../../text/course/describe.ts';
import { courseWords } from '../../../text/course/words.ts';
import { attemptLog } from '../../attempts.ts';
import type { Tool } from '../../games/mines/input.ts';
import { ToolChoice } from '../../games/mines/tool-choice.tsx';
import { useKeys } from '../../keys.ts';
import { announce, errorMessage } from '../../messages.ts';
import { Button, IconButton, Link } from '../../parts/buttons.tsx';
import { Gauge } from '../../parts/figures.tsx';
import { ErrorPage, Waiting } from '../../parts/page.tsx';
import { ProofSteps, StepText } from '../../parts/proof-steps.tsx';
import { useDevice } from '../../parts/use-device.ts';
import { OfferButton, useOffer } from '../../parts/use-offer.tsx';
import { language, preferences } from '../../preferences.ts';
import { openNewGame } from '../../start.ts';
import { Cards, TitleBar } from '../play/game-layout.tsx';
import { RunEnding } from '../train/run-ending.tsx';
import { trainingServices } from '../train/services.ts';
import { LessonBoard } from './lesson-board.tsx';

/** A lesson or the test, from its first part to its end. */
export function LessonScreen({ syllabus }: { syllabus: Syllabus }) {
  const count = useSignal(0);
  const run = useMemo(() => new LessonRun(syllabus, trainingServices), [count.value]);
  useLayoutEffect(() => {
    void run.start(count.value > 0 ? 0 : undefined);
    return () => run.close();
  }, [run]);
  const { view, finished, error } = run.state.value;
  if (error) return <ErrorPage reason={errorMessage(error)} />;
  const again = () => count.value++;
  if (finished) return <Ending run={run} onAgain={again} />;
  return view ? (
    <PartView run={run} view={view} onRestart={count.value === 0 && run.leftAt > 0 ? again : undefined} />
  ) : (
    <Waiting />
  );
}

function PartView({ run, view, onRestart }: { run: LessonRun; view: LessonView; onRestart?(): void }) {
  const words = courseWords[language.value];
  const { part, phase, walkthrough } = view;
  const layout = useRef<HTMLDivElement>(null);
  const tool = useSignal<Tool>('open');
  const refusal = useSignal<Problem | undefined>(undefined);
  const controls = {
    device: useDevice(),
    flagging: tool.value === 'flag',
    clickChords: preferences.value.clickChords,
    rightChords: preferences.value.rightChords,
  };
  const heading = lessonHeading(view, language.value);
  const refused = refusal.value && refusalText(refusal.value, view, controls, language.value);
  // A proof says what to do only once it has got there.
  const isMidProof = phase === 'doing' && !!walkthrough && walkthrough.index.value < walkthrough.length - 1;
  const instruction = isMidProof ? '' : lessonInstruction(view, controls, language.value);
  const step = walkthrough?.step.value;
  const readStep = phase === 'reading' && step;

  function next(): void {
    const grade = run.gameToPlay;
    if (grade) openNewGame('mines', gradedGame(grade));
    else void run.next();
  }
  function hint(): void {
    if (!isMidProof) run.hint();
    else {
      walkthrough.advance();
      announce(walkthrough.step.peek().spoken[language.peek()]);
    }
  }
  useKeys({ n: next, h: hint, t: hint });
  useLayoutEffect(() => {
    tool.value = 'open';
  }, [run.state.value.index]);
  useLayoutEffect(() => {
    refusal.value = undefined;
    announce(heading, step?.spoken[language.peek()] ?? '', instruction);
    // The button that led here may be gone, and the keys belong to the board.
    layout.current?.querySelector<HTMLElement>('[role=grid]')?.focus({ preventScroll: true });
  }, [view, readStep]);
  useLayoutEffect(() => void (refused && announce(refused)), [refusal.value]);

  return (
    <div
      class="game-layout puzzle course-lesson"
      data-game="mines"
      data-part={part.kind}
      data-phase={phase}
      ref={layout}
    >
      <TitleBar title={syllabusTitle(run.syllabus, language.value)}>
        {onRestart && <IconButton icon="retry" label={words.restart} onClick={onRestart} />}
        <Link to="course" kind="quiet" icon="previous" label={words.title} />
      </TitleBar>
      <dl class="status">
        {lessonFigures(run, view, language.value).map(([label, value]) => (
          <Gauge key={label} label={label}>
            {value}
          </Gauge>
        ))}
      </dl>
      <LessonBoard run={run} view={view} tool={tool} refusal={refusal} onNext={next} />
      <Cards>
        <section
          class="card verdict"
          data-kind={phase === 'solved' ? 'right' : phase === 'slipped' ? 'wrong' : undefined}
          aria-label={words.title}
        >
          {heading && <h2>{heading}</h2>}
          {readStep ? (
            <p class="proof-text">
              <StepText step={readStep} />
            </p>
          ) : (
            walkthrough && <ProofSteps walkthrough={walkthrough} />
          )}
          {(refused || instruction) && (
            <p class="course-how" data-refused={!!refused}>
              {refused || instruction}
            </p>
          )}
        </section>
      </Cards>
      <div class="controls">
        {phase === 'doing' ? (
          <>
            <ToolChoice tool={tool} />
            {run.syllabus !== 'test' && (
              <Button
                key="hint"
                icon="hint"
                label={words.hint}
                shortcut="H"
                off={!run.canHint && !isMidProof}
                onClick={hint}
              />
            )}
          </>
        ) : (
          <>
            {phase === 'reading' && (
              <Button
                key="back"
                label={words.back}
                off={!walkthrough?.index.value}
                onClick={() => walkthrough?.goTo(walkthrough.index.peek() - 1)}
              />
            )}
            <Button
              key="next"
              kind="primary"
              label={nextButtonLabel(run, view, language.value)}
              shortcut="N"
              onClick={next}
            />
          </>
        )}
      </div>
    </div>
  );
}

function Ending({ run, onAgain }: { run: LessonRun; onAgain(): void }) {
  const words = courseWords[language.value];
  const { heading } = lessonEnding(run, attemptLog.attempts.value, language.value);
  const offer = useOffer(({ findOffer }) => findOffer({ kind: 'lesson', syllabus: run.syllabus }));
  const title = syllabusTitle(run.syllabus, language.value);
  return (
    <RunEnding title={title} heading={heading}>
      <div class="actions">
        <OfferButton offer={offer} />
        <Button kind="quiet" label={words.again} onClick={onAgain} />
        <Link to="course" kind="quiet" label={words.all} />
      </div>
    </RunEnding>
  );
}
