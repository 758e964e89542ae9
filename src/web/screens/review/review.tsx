import './review.css';
import { type Signal, useSignal } from '@preact/signals';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { ReviewSession } from '../../../app/review-session.ts';
import { gameByName } from '../../../games/list.ts';
import { isMinesReview } from '../../../games/mines/review/step-findings.ts';
import { matchAt } from '../../../records/played-game.ts';
import type { GameRecord } from '../../../records/record.ts';
import { gameWords } from '../../../text/games.ts';
import { stepNotes } from '../../../text/mines/speed.ts';
import { moveLabel } from '../../../text/names.ts';
import { nextStepWords } from '../../../text/next-step.ts';
import { reviewLabels } from '../../../text/reviews.ts';
import { appWords } from '../../../text/web/app.ts';
import { boardWords } from '../../../text/web/board.ts';
import { playWords } from '../../../text/web/play.ts';
import { raceWebWords } from '../../../text/web/race.ts';
import { reviewWebWords } from '../../../text/web/review.ts';
import { BoardView } from '../../board/board-view.tsx';
import type { Scene } from '../../board/scene.ts';
import { webView } from '../../games/list.ts';
import { useKeys } from '../../keys.ts';
import { announce, errorMessage, notify } from '../../messages.ts';
import { Button, IconButton, Link } from '../../parts/buttons.tsx';
import { Lines } from '../../parts/figures.tsx';
import { ErrorPage, Waiting } from '../../parts/page.tsx';
import { ProofSteps } from '../../parts/proof-steps.tsx';
import { SaveGameButton } from '../../parts/save-game.tsx';
import { useLoaded } from '../../parts/use-loaded.ts';
import { language } from '../../preferences.ts';
import { go } from '../../router.ts';
import { jobs } from '../../services.ts';
import { ChancesLegend } from '../play/cards.tsx';
import { Cards, TitleBar } from '../play/game-layout.tsx';
import { ShareDialog } from '../play/lazy-dialogs.ts';
import { AfterReview } from './after-review.tsx';
import { Overview } from './overview.tsx';
import { PlaybackControls, type PlayedTime, playedMs } from './playback-controls.tsx';
import { RetryMove } from './retry-move.tsx';
import { SpeedCards } from './speed-card.tsx';
import { SpeedOverlay } from './speed-overlay.ts';

function firstStep({ review: { moves }, turningPoint }: ReviewSession, wanted: string | undefined): number {
  if (typeof history.state?.step === 'number') return history.state.step;
  if (!wanted) return turningPoint;
  if (/^\d+$/.test(wanted) && Number(wanted) >= 1 && Number(wanted) <= moves.length)
    return Number(wanted) - 1;
  notify([reviewWebWords[language.peek()].noSuchMove(moves.length)]);
  return turningPoint;
}

/** Safari refuses a page that changes its history entry many times a second, as playback would. */
const KEEP_STEP_MS = 300;

/** Lets a reload, or Back from another page, open the review at this step. */
function useKeptStep(step: number): void {
  useLayoutEffect(() => {
    const timer = setTimeout(() => history.replaceState({ step }, ''), KEEP_STEP_MS);
    return () => clearTimeout(timer);
  }, [step]);
}

/** Whose game of a race it is, and the route back to the room. */
interface Racer {
  readonly name: string;
  readonly room: string;
}

interface ReviewProps {
  readonly record: GameRecord;
  /** The number of the move to open at, as an address gave it. */
  readonly move?: string;
  readonly racer?: Racer;
}

export function ReviewScreen({ record, move, racer }: ReviewProps) {
  const { value: session, error } = useLoaded(
    async (cancelled) => {
      const opened = await ReviewSession.open(record, jobs, cancelled);
      opened.goTo(firstStep(opened, move));
      return opened;
    },
    [record],
  );
  if (error) return <ErrorPage reason={errorMessage(error)} />;
  if (session) return <Reviewed session={session} racer={racer} />;
  return (
    <Waiting label={reviewWebWords[language.value].working}>
      <Button label={appWords[language.value].cancel} onClick={() => go(racer?.room ?? 'history', true)} />
    </Waiting>
  );
}

function Reviewed({ session, racer }: { session: ReviewSession; racer?: Racer }) {
  /** Counts the tries, so that each gets a fresh board. 0 is the review itself. */
  const tries = useSignal(0);
  const setTries = (count: number) => () => {
    tries.value = count;
  };
  useEffect(() => announce(session.words[language.peek()].verdict(session.review, true)), []);
  const { review } = session;
  const overlay = useMemo(
    () => (isMinesReview(review) ? new SpeedOverlay(session, review) : undefined),
    [session],
  );
  if (tries.value === 0)
    return <Playback session={session} overlay={overlay} racer={racer} onTry={setTries(1)} />;
  return (
    <RetryMove key={tries.value} review={session} onAgain={setTries(tries.value + 1)} onBack={setTries(0)} />
  );
}

interface ReviewBoardProps {
  readonly scene: Scene;
  readonly overlay: SpeedOverlay | undefined;
  readonly time: Signal<PlayedTime>;
  readonly showsAnswer: boolean;
}

/** A component of its own, so that each frame of playback renders only the board. */
function ReviewBoard({ scene, overlay, time, showsAnswer }: ReviewBoardProps) {
  return (
    <BoardView
      scene={overlay?.over(scene, playedMs(time.value, overlay.session.step.value), showsAnswer) ?? scene}
      help={boardWords[language.value].lookHelp}
      isTapped={false}
      ignoredKeys={[' ', 'ArrowLeft', 'ArrowRight']}
    />
  );
}

function Playback({
  session,
  overlay,
  racer,
  onTry,
}: {
  session: ReviewSession;
  overlay?: SpeedOverlay;
  racer?: Racer;
  onTry(): void;
}) {
  const { record, review, step } = session;
  const { game } = record.header;
  const view = webView(game);
  const words = reviewWebWords[language.value];
  const labels = reviewLabels[language.value];
  const says = session.words[language.value];
  const state = session.view.value;
  const { position } = state;
  const move = session.move.value;
  const [answered, showsChances, sharing] = [useSignal(-1), useSignal(false), useSignal(false)];
  const time = useSignal<PlayedTime>(undefined);
  const toggle = (flag: Signal<boolean>) => () => {
    flag.value = !flag.value;
  };
  const wantsChances = showsChances.value && state.outcome === 'unfinished';
  const { value: chances } = useLoaded(
    async (cancelled) => (wantsChances ? jobs.run('solve', [position], cancelled) : undefined),
    [position, wantsChances],
  );
  useKeptStep(step.value);
  useKeys(gameByName(game).hasChances ? { o: toggle(showsChances) } : {});

  function goTo(wanted: number): void {
    time.value = undefined;
    session.goTo(wanted);
    const next = session.move.value;
    announce(
      next
        ? `${labels.move(step.value + 1)}: ${moveLabel(next.action, language.peek())}, ${says.grade(next)}`
        : words.end,
    );
  }

  // Where there was a better move, it stays hidden until the player has tried or asks for it.
  const showsAnswer = move && (move.better === undefined || answered.value === step.value);
  const walkthrough = showsAnswer ? session.walkthrough.value : undefined;
  const explained = walkthrough?.step.value;
  const marks = move && {
    played: view.targetCell(move.action, position),
    better: showsAnswer && move.better ? view.targetCell(move.better, position) : undefined,
    betterAction: move.better,
  };
  const notes = overlay
    ? stepNotes(overlay.findings.value, overlay.review.moves.at(step.value), language.value, !showsAnswer)
    : [];
  // On a phone the cards scroll, and the answer may run past their edge.
  const moveCard = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (answered.value >= 0) moveCard.current?.scrollIntoView({ block: 'nearest' });
  }, [answered.value]);
  function showMove(wanted: number): void {
    goTo(wanted);
    moveCard.current?.scrollIntoView({ block: 'start' });
  }
  const nextMoment = session.keyMomentAfter(step.value);
  const answer = () => {
    answered.value = step.value;
    if (move) announce(...says.move(move, position));
  };
  return (
    <div class="game-layout review">
      <TitleBar title={labels.title} detail={racer?.name ?? gameWords(game, language.value).name}>
        {racer && (
          <Link to={racer.room} kind="quiet" icon="previous" label={raceWebWords[language.value].back} />
        )}
        <IconButton icon="link" label={playWords[language.value].share} onClick={toggle(sharing)} />
        <SaveGameButton record={record} label={words.save} />
      </TitleBar>
      <ReviewBoard
        scene={view.scene({ ...state, marks, chances, explained }, language.value)}
        overlay={walkthrough?.index.value ? undefined : overlay}
        time={time}
        showsAnswer={showsAnswer === true}
      />
      <PlaybackControls review={review} step={step} time={time} goTo={goTo}>
        {gameByName(game).hasChances && (
          <Button
            kind="tool"
            icon="chances"
            label={playWords[language.value].chances}
            shortcut="O"
            pressed={showsChances.value}
            onClick={toggle(showsChances)}
          />
        )}
      </PlaybackControls>
      <Cards>
        <div class="card verdict">
          <Lines lines={[says.verdict(review, true)]} />
        </div>
        {wantsChances && <ChancesLegend />}
        <section ref={moveCard} class="card move" data-severity={move?.severity} aria-labelledby="move">
          <h2 id="move">
            {move ? says.grade(move) : words.end}{' '}
            {move && (
              <small>
                {labels.move(step.value + 1)} · {moveLabel(move.action, language.value)}
              </small>
            )}
          </h2>
          {walkthrough && <ProofSteps walkthrough={walkthrough} />}
          {showsAnswer && !walkthrough && <Lines lines={says.move(move, position)} />}
          {notes.length > 0 && (
            <div class="step-notes">
              <Lines lines={notes} />
            </div>
          )}
          <p class="muted">
            {gameWords(game, language.value)
              .status(position, state.outcome)
              .join(' · ')
              .replace(/ {3}/g, ' · ')}
          </p>
          <div class="actions">
            {move && (
              <Button kind={showsAnswer ? undefined : 'primary'} label={words.tryAgain} onClick={onTry} />
            )}
            {move && !showsAnswer && <Button label={words.answer} onClick={answer} />}
            {(!move || answered.value === step.value) &&
              (nextMoment === undefined ? (
                <AfterReview session={session} room={racer?.room} />
              ) : (
                <Button
                  kind="primary"
                  label={nextStepWords[language.value].keyMoment}
                  onClick={() => showMove(nextMoment)}
                />
              ))}
          </div>
        </section>
        <Overview session={session} goTo={goTo} />
        {overlay && <SpeedCards overlay={overlay} goTo={goTo} showMove={showMove} />}
      </Cards>
      {sharing.value && (
        <ShareDialog match={matchAt(record, record.entries.length)} onClose={toggle(sharing)} />
      )}
    </div>
  );
}
