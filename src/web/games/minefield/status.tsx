import { useEffect, useRef } from 'preact/hooks';
import { FIELDS, FULL_HEALTH } from '../../../games/minefield/expedition/rules.ts';
import type { MinefieldPosition } from '../../../games/minefield/rules.ts';
import { minesLeft } from '../../../games/mines/position.ts';
import { ROBOT_HEALTH } from '../../../games/robot/rules.ts';
import { at } from '../../../text/language.ts';
import { kindCards } from '../../../text/minefield/cards.ts';
import { expeditionPhrases } from '../../../text/minefield/expedition.ts';
import { minefieldPhrases } from '../../../text/minefield/words.ts';
import { minesPhrases } from '../../../text/mines/words.ts';
import { robotPhrases } from '../../../text/robot/words.ts';
import { robotWebWords } from '../../../text/web/robot.ts';
import { Gauge } from '../../parts/figures.tsx';
import { language } from '../../preferences.ts';

/** The pixels of a line that lie below its digits. */
const LINE_SLACK = 4;

/** On a phone a long text grows over the status. Figures that it would cut in half are put away instead. */
function useHiddenWhenCovered() {
  const status = useRef<HTMLDListElement>(null);
  useEffect(() => {
    const list = status.current;
    if (!list) return undefined;
    const texts = [...(list.parentElement?.querySelectorAll('.cards, .forecast') ?? [])];
    const covers = (text: Element) => {
      const { top, height } = text.getBoundingClientRect();
      const figures = list.querySelector('.gauge:last-child dd')?.getBoundingClientRect().bottom ?? 0;
      return height > 0 && top < figures - LINE_SLACK && getComputedStyle(text).visibility === 'visible';
    };
    const observer = new ResizeObserver(() => {
      list.dataset.covered = `${texts.some(covers)}`;
    });
    for (const text of [list, ...texts]) observer.observe(text);
    return () => observer.disconnect();
  });
  return status;
}

export function MinefieldStatus({ position }: { position: MinefieldPosition }) {
  const { robot, roaches, wave, kills, expedition } = position;
  const status = useHiddenWhenCovered();
  const run = expeditionPhrases[language.value];
  const queen = roaches.find(({ kind }) => kind === 'queen');
  return (
    <dl class="status" ref={status}>
      <Gauge
        label={`${robotPhrases[language.value].robot} ${at(robot)}`}
        share={robot.health / (expedition ? FULL_HEALTH : ROBOT_HEALTH)}
      >
        {robot.health}
      </Gauge>
      {expedition ? (
        <>
          <Gauge label={run.field}>{`${wave}/${FIELDS}`}</Gauge>
          <Gauge label={queen ? kindCards[language.value].queen.name : run.nests}>
            {queen?.health ?? expedition.nests.length}
          </Gauge>
        </>
      ) : (
        <>
          <Gauge label={robotWebWords[language.value].kills}>{kills}</Gauge>
          <Gauge label={minefieldPhrases[language.value].wave}>{wave}</Gauge>
        </>
      )}
      <Gauge label={minesPhrases[language.value].minesLeft}>{minesLeft(position)}</Gauge>
    </dl>
  );
}
