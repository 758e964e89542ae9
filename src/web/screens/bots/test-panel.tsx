import { useSignal } from '@preact/signals';
import type { Trial } from '../../../arena/browser/bot-tester.ts';
import type { BotResult } from '../../../arena/scoreboard.ts';
import { FAULT_KINDS } from '../../../core/fault.ts';
import { arenaWords, scoreFigure } from '../../../text/arena.ts';
import { faultNames } from '../../../text/faults.ts';
import type { Figure, Language } from '../../../text/language.ts';
import { raceWords } from '../../../text/race.ts';
import { botWords } from '../../../text/web/bots.ts';
import { Button } from '../../parts/buttons.tsx';
import { Figures } from '../../parts/figures.tsx';
import { language } from '../../preferences.ts';
import { openReview } from './open-review.ts';

const LOSSES_SHOWN = 3;

export function resultFigure({ winRate, meanKills = 0 }: BotResult, spoken: Language): string {
  return scoreFigure(winRate ?? meanKills, winRate !== undefined, spoken);
}

export function trialFigures({ report, run }: Trial, spoken: Language): Figure[] {
  const words = botWords[spoken];
  const figure = (value: number) => scoreFigure(value, !run.byPoints, spoken);
  const [low, high] = report.interval;
  return [
    [run.byPoints ? words.meanKills : words.winRate, resultFigure(report, spoken)],
    [words.interval, words.range(figure(low), figure(high))],
    ...(report.optimum === undefined ? [] : [[words.optimum, figure(report.optimum)] as const]),
    [words.games, `${report.games}`],
  ];
}

/** Each kind of fault in a run, with a way to watch its first game. */
export function Faults({ trial: { report, dropped }, watch }: { trial: Trial; watch(number: number): void }) {
  const words = botWords[language.value];
  return (
    <>
      {dropped && <p>{words.dropped(report.games)}</p>}
      {FAULT_KINDS.map((kind) => {
        const first = report.faults.find((fault) => fault.kind === kind);
        return (
          first && (
            <div key={kind} class="warning bot-error">
              <p>{words.faults(faultNames[language.value][kind], report.faultCounts[kind] ?? 0)}</p>
              <Button label={words.showFault(first.number)} onClick={() => watch(first.number)} />
            </div>
          )
        );
      })}
    </>
  );
}

export function TestPanel({
  trial,
  command,
  watch,
}: {
  trial: Trial;
  command: string;
  watch(number: number): void;
}) {
  const words = botWords[language.value];
  const { report, losses, run } = trial;
  const showsAll = useSignal(false);
  const showAll = () => {
    showsAll.value = true;
  };
  return (
    <>
      <Figures list={trialFigures(trial, language.value)} />
      {report.games < trial.games && !trial.dropped && (
        <p class="muted">{arenaWords[language.value].interrupted(trial.games)}</p>
      )}
      <Faults trial={trial} watch={watch} />
      {losses.length > 0 && <h2>{run.byPoints ? words.weakest : words.losses}</h2>}
      <div class="losses">
        {losses.slice(0, showsAll.value ? undefined : LOSSES_SHOWN).map(({ number, score, record }) => (
          <Button key={number} label={words.gameNumber(number)} onClick={() => record && openReview(record)}>
            {run.byPoints && <small class="muted">· {raceWords[language.value].kills(score)}</small>}
          </Button>
        ))}
        {losses.length > LOSSES_SHOWN && !showsAll.value && (
          <Button kind="quiet" label={words.showAll(losses.length)} onClick={showAll} />
        )}
      </div>
      <details>
        <summary>{words.sameInTerminal}</summary>
        <pre>{command}</pre>
      </details>
    </>
  );
}
