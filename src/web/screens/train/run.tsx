import { useSignal } from '@preact/signals';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { modeTitle, roundNote, runFigures, runSummary } from '../../../app/training/describe.ts';
import type { TrainingMode } from '../../../app/training/puzzle-sources.ts';
import { type PuzzleRound, TrainingRun } from '../../../app/training/training-run.ts';
import { minesLeftFigure, puzzlePrompt } from '../../../text/mines/puzzles.ts';
import { trainWords } from '../../../text/train.ts';
import type { Tool } from '../../games/mines/input.ts';
import { ToolChoice } from '../../games/mines/tool-choice.tsx';
import { useKeys } from '../../keys.ts';
import { announce, errorMessage } from '../../messages.ts';
import { Button, Link } from '../../parts/buttons.tsx';
import { Gauge } from '../../parts/figures.tsx';
import { ErrorPage, Waiting } from '../../parts/page.tsx';
import { ProofSteps } from '../../parts/proof-steps.tsx';
import { OfferButton, useOffer } from '../../parts/use-offer.tsx';
import { language } from '../../preferences.ts';
import { Cards, TitleBar } from '../play/game-layout.tsx';
import { PuzzleBoard, spokenVerdict, useProof, VerdictCard } from './puzzle-board.tsx';
import { RunEnding } from './run-ending.tsx';
import { trainingServices } from './services.ts';

/** A run of puzzles in one mode, from the first to the summary. */
export function RunScreen({ mode }: { mode: TrainingMode }) {
  const words = trainWords[language.value];
  const count = useSignal(0);
  /** The run whose missed puzzles have been gone through. */
  const reviewed = useSignal<TrainingRun | undefined>(undefined);
  const run = useMemo(() => new TrainingRun(mode, trainingServices), [count.value]);
  useLayoutEffect(() => {
    const follow = () => run.hide(document.hidden);
    document.addEventListener('visibilitychange', follow);
    follow();
    void run.next();
    return () => {
      document.removeEventListener('visibilitychange', follow);
      run.close();
    };
  }, [run]);
  const { phase, round, error } = run.state.value;
  if (phase === 'failed') return <ErrorPage reason={errorMessage(error)} />;
  function seeMissed(): void {
    reviewed.value = run;
    run.reviewMissed();
  }
  if (phase === 'summary')
    return (
      <Summary
        run={run}
        hasSeenMissed={reviewed.value === run}
        onAgain={() => count.value++}
        onSeeMissed={seeMissed}
      />
    );
  if (round) return <RoundView run={run} round={round} />;
  return (
    <Waiting label={mode.kind === 'mistake' ? words.looking : words.making}>
      <Link to="train" label={words.back} />
    </Waiting>
  );
}

function Status({ run, round }: { run: TrainingRun; round: PuzzleRound }) {
  const tick = useSignal(0);
  useEffect(() => {
    const timer = run.storm && setInterval(() => tick.value++, 200);
    return () => clearInterval(timer);
  }, [run]);
  const figures = [
    minesLeftFigure(round.session.position.value, language.value),
    ...runFigures(run, language.value),
  ];
  return (
    <dl class="status" data-tick={tick.value % 2}>
      {figures.map(([label, value]) => (
        <Gauge key={label} label={label}>
          {value}
        </Gauge>
      ))}
    </dl>
  );
}

function RoundView({ run, round }: { run: TrainingRun; round: PuzzleRound }) {
  const words = trainWords[language.value];
  const { puzzle, session, origin } = round;
  const { phase, last, ended } = run.state.value;
  const layout = useRef<HTMLDivElement>(null);
  const tool = useSignal<Tool>('open');
  const explaining = useSignal<PuzzleRound | undefined>(undefined);
  const proof = useProof(session);
  const shownProof = explaining.value === round ? proof : undefined;
  // Storm and Streak go straight on, so their verdict is not put up for the moment that this takes.
  const verdict = run.isScored && !ended ? undefined : session.verdict.value;
  const prompt = puzzlePrompt(puzzle, language.value);
  const note = roundNote(run, language.value);
  const next = () => void run.next();
  const toggleProof = () => {
    explaining.value = shownProof ? undefined : round;
    if (proof && !shownProof) announce(proof.step.peek().spoken[language.peek()]);
  };
  useKeys({ n: next, t: toggleProof, v: () => session.giveUp() });
  useLayoutEffect(() => {
    tool.value = 'open';
    if (verdict)
      announce(
        ...spokenVerdict(puzzle, verdict),
        ...runFigures(run, language.peek()).map((figure) => `${figure.join(' ')}.`),
      );
    else announce(`${words.puzzleNumber(round.number)}.`, note, prompt);
    // The button that led here may be gone, and the keys belong to the board.
    layout.current?.querySelector<HTMLElement>('[role=grid]')?.focus({ preventScroll: true });
  }, [round, verdict]);

  return (
    <div class="game-layout puzzle" data-game="mines" ref={layout}>
      <TitleBar {...modeTitle(run.mode, language.value)}>
        <Link to="train" kind="quiet" icon="previous" label={words.title} />
      </TitleBar>
      <Status run={run} round={round} />
      <PuzzleBoard session={session} tool={tool} explained={shownProof?.step.value} onDone={next} />
      <Cards>
        {shownProof ? (
          <section class="card lesson" aria-label={words.why}>
            <ProofSteps walkthrough={shownProof} />
          </section>
        ) : verdict ? (
          <VerdictCard puzzle={puzzle} verdict={verdict}>
            {origin?.kind === 'game' && (
              <a href={`#/review/${origin.summary.id}/${origin.move + 1}`}>{words.seeGame}</a>
            )}
          </VerdictCard>
        ) : (
          <section
            key={round.number}
            class="card verdict"
            data-last={run.isScored && last ? (last.solved ? 'right' : 'wrong') : undefined}
            aria-labelledby="prompt"
          >
            <h2 id="prompt">{prompt}</h2>
            {note && <p class="muted">{note}</p>}
          </section>
        )}
      </Cards>
      <div class="controls">
        {verdict ? (
          <>
            {proof && (
              <Button
                key="why"
                icon="hint"
                label={words.why}
                shortcut="T"
                pressed={!!shownProof}
                onClick={toggleProof}
              />
            )}
            <Button
              key="next"
              kind="primary"
              label={phase === 'loading' ? words.making : words.next}
              shortcut="N"
              onClick={next}
            />
          </>
        ) : (
          <>
            <ToolChoice tool={tool} />
            {!run.isScored && (
              <Button
                key="answer"
                kind="quiet"
                label={words.giveUp}
                shortcut="V"
                onClick={() => session.giveUp()}
              />
            )}
            {run.canSkip && <Button key="skip" kind="quiet" label={words.skip} shortcut="N" onClick={next} />}
          </>
        )}
      </div>
    </div>
  );
}

interface SummaryProps {
  readonly run: TrainingRun;
  readonly hasSeenMissed: boolean;
  onAgain(): void;
  onSeeMissed(): void;
}

function Summary({ run, hasSeenMissed, onAgain, onSeeMissed }: SummaryProps) {
  const words = trainWords[language.value];
  const { heading, lines, isBest } = runSummary(run, language.value);
  const { missed } = run.state.value;
  const { title } = modeTitle(run.mode, language.value);
  const hasMissedToSee = missed.length > 0 && !hasSeenMissed;
  const offer = useOffer(({ findOffer }) => findOffer({ kind: 'puzzles', mode: run.mode, hasMissedToSee }));
  const emphasis = (step: 'again' | 'missed') => (offer?.kind === step ? 'primary' : 'quiet');
  useLayoutEffect(() => announce(...lines, isBest ? words.newBest : ''), []);
  return (
    <RunEnding title={title} heading={heading}>
      {isBest && <p class="best">{words.newBest}</p>}
      {lines.map((line) => (
        <p>{line}</p>
      ))}
      <div class="actions">
        <OfferButton offer={offer} />
        {missed.length > 0 && run.mode.kind !== 'daily' && (
          <Button kind={emphasis('missed')} label={words.seeMissed(missed.length)} onClick={onSeeMissed} />
        )}
        {run.isScored && <Button kind={emphasis('again')} label={words.again} onClick={onAgain} />}
        <Link to="train" kind="quiet" label={words.back} />
      </div>
    </RunEnding>
  );
}
