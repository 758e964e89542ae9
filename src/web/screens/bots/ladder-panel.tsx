import { useSignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import type { Trial } from '../../../arena/browser/bot-tester.ts';
import { LADDERS, type RungName } from '../../../games/ladders.ts';
import { gameByName } from '../../../games/list.ts';
import { arenaWords, gapFigure } from '../../../text/arena.ts';
import type { Language } from '../../../text/language.ts';
import { describeRung } from '../../../text/web/bot-ladders.ts';
import { botWords } from '../../../text/web/bots.ts';
import { announce, showError } from '../../messages.ts';
import { Button } from '../../parts/buttons.tsx';
import { language } from '../../preferences.ts';
import type { BotPageState } from './page-state.ts';
import { Faults, resultFigure } from './test-panel.tsx';

/** The verdict, and the figures behind it. */
function verdictLines({ report, verdict, run }: Trial, rung: RungName, spoken: Language): string[] {
  const { versus, difference } = report;
  if (!verdict || !versus || !difference) return [];
  const [words, arena] = [botWords[spoken], arenaWords[spoken]];
  const [mean, low, high] = [difference.mean, ...difference.interval].map((gap) =>
    gapFigure(gap, !run.byPoints, spoken),
  );
  const scores = words.scores(resultFigure(report, spoken), rung, resultFigure(versus, spoken));
  const gap = run.byPoints ? mean : `${mean} ${arena.points}`;
  return [words.verdicts[verdict], `${scores} ${arena.difference}: ${gap} (${arena.interval(low, high)}).`];
}

interface LadderProps {
  readonly page: BotPageState;
  /** The progress of the work under way, or why it could not start. It goes under the rung that was challenged. */
  readonly status: ComponentChildren;
  watch(number: number): void;
}

export function LadderPanel({ page: { drafts, tester }, status, watch }: LadderProps) {
  const spoken = language.value;
  const words = botWords[spoken];
  const { game, settings } = tester;
  const key = (rung: RungName) => `${gameByName(game).level(settings)}/${rung}`;
  const isBeaten = (rung: RungName) => drafts.current.beaten.includes(key(rung));
  const rungs: readonly RungName[] = LADDERS[game];
  const next = rungs.find((rung) => !isBeaten(rung));
  const chosen = useSignal(rungs.find((rung) => rung === tester.activity.peek()?.kind));

  async function challenge(rung: RungName): Promise<void> {
    chosen.value = rung;
    const trial = await tester.challenge(drafts.current.code, rung);
    if (!trial) return;
    announce(...(trial.dropped ? [words.dropped(trial.report.games)] : verdictLines(trial, rung, spoken)));
    if (trial.verdict === 'better' && !isBeaten(rung))
      await drafts.change({ beaten: [...drafts.current.beaten, key(rung)] });
  }

  return (
    <>
      {!chosen.value && status}
      <ol class="ladder">
        {rungs.map((rung, index) => {
          const { plays, idea, lesson } = describeRung(game, rung, spoken);
          const trial = tester.activity.value?.kind === rung ? undefined : tester.challenges.value[rung];
          const [verdict, figures] = trial ? verdictLines(trial, rung, spoken) : [];
          return (
            <li key={rung} data-beaten={isBeaten(rung)}>
              <span class="rung-mark" aria-hidden="true">
                {isBeaten(rung) ? '✓' : index + 1}
              </span>
              <div>
                <h2>
                  {rung} {isBeaten(rung) && <small>{words.beaten}</small>}
                </h2>
                <p class="muted">{plays}</p>
              </div>
              <Button
                kind={rung === next ? 'primary' : undefined}
                label={words.challenge}
                off={tester.activity.value?.kind === rung}
                onClick={() => challenge(rung).catch(showError)}
              >
                <i class="unseen">{rung}</i>
              </Button>
              <div class="stack tight">
                {!isBeaten(rung) && (rung === next || trial) && (
                  <p>
                    <b>{words.idea}</b> {idea} <a href={`#/${lesson}`}>{words.lesson}</a>
                  </p>
                )}
                {chosen.value === rung && status}
                {verdict && (
                  <p class="rung-result" data-verdict={trial?.verdict}>
                    <b>{verdict}</b> {figures}
                  </p>
                )}
                {trial && <Faults trial={trial} watch={watch} />}
              </div>
            </li>
          );
        })}
      </ol>
    </>
  );
}
