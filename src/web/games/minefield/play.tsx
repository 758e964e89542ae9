import type { PlaySession } from '../../../app/play-session.ts';
import { isTool } from '../../../games/minefield/expedition/rules.ts';
import { cellsToSweep } from '../../../games/minefield/sweep.ts';
import type { MinefieldTypes } from '../../../games/minefield/types.ts';
import { sayEvents } from '../../../text/minefield/events.ts';
import { minefieldPlayWords } from '../../../text/web/minefield-play.ts';
import { BoardView } from '../../board/board-view.tsx';
import { Button } from '../../parts/buttons.tsx';
import { Lines } from '../../parts/figures.tsx';
import { Log } from '../../parts/log.tsx';
import { language } from '../../preferences.ts';
import { NewKindCard, UpgradeBar, UpgradeCard, UpgradeOffer } from './expedition-parts.tsx';
import { expeditionScene } from './expedition-scene.ts';
import { minefieldScene } from './scene.ts';
import { MinefieldStatus } from './status.tsx';
import { ToolChoice } from './tools.tsx';
import { useControls } from './use-controls.ts';
import './offer.css';
import './play.css';
import './upgrade-bar.css';

/** Events that cost no turn, so that a field's card stays through its first deductions. */
const BEFORE_FIRST_TURN = ['opened', 'flagged', 'unflagged'];

export function MinefieldPlay({ session }: { session: PlaySession<MinefieldTypes> }) {
  const words = minefieldPlayWords[language.value];
  const state = session.view.value;
  const { position, outcome } = state;
  const { expedition } = position;
  const controls = useControls(session);
  const { tool, upgrade, offer, isLesson } = controls;

  const inPlay = outcome === 'unfinished' && offer.length === 0;
  const canSweep = inPlay && cellsToSweep(position).length > 0;
  const proposed = inPlay ? controls.proposal.value : undefined;
  const forecast = inPlay ? controls.previewWithLines(proposed?.action ?? { verb: 'wait' }) : undefined;
  const shown = proposed && forecast?.found;
  const lastEvents = offer.length > 0 ? (session.log.value.at(-1) ?? []) : [];
  const lines = forecast?.lines ?? sayEvents(lastEvents, language.value).slice(-3);
  const latest = session.log.value.flat().findLast(({ type }) => !BEFORE_FIRST_TURN.includes(type));
  const isNewField = expedition && !isLesson && (!latest || latest.type === 'field-began');
  return (
    <>
      <MinefieldStatus position={position} />
      <BoardView
        scene={(expedition ? expeditionScene : minefieldScene)(state, language.value, shown)}
        input={controls.input}
        cursor={controls.cursor}
        help={expedition ? `${words.boardHelp} ${words.upgradeHelp}` : words.boardHelp}
        ignoredKeys={[' ']}
      />
      {offer.length > 0 && !isLesson && (
        <UpgradeOffer
          wave={position.wave}
          offer={offer}
          hinted={state.hint?.level === 2 ? state.hint.hint.action : undefined}
          onTake={controls.take}
        />
      )}
      <div class="forecast" data-verb={shown?.action.verb} data-proposed={Boolean(proposed)}>
        {upgrade.value ? (
          <UpgradeCard upgrade={upgrade.value} />
        ) : (
          isNewField && <NewKindCard wave={position.wave} />
        )}
        <Lines lines={lines} />
        {expedition && position.wave === 1 && inPlay && !proposed && !isLesson && (
          <p class="shortcuts">{canSweep ? words.sweepTip : words.walkTip}</p>
        )}
        {shown && proposed?.armed && <p class="confirm">{words.confirm}</p>}
      </div>
      <div class="controls toolbelt">
        {expedition && (
          <div class="kit">
            {expedition.upgrades.length > 0 && (
              <UpgradeBar expedition={expedition} chosen={upgrade.value} onChoose={controls.choose} />
            )}
            <Button
              icon="open"
              label={words.sweep}
              shortcut="5"
              off={!canSweep}
              onClick={controls.sweepAll}
            />
          </div>
        )}
        <ToolChoice
          value={upgrade.value && isTool(upgrade.value) ? undefined : tool.value}
          onChange={(chosen) => {
            tool.value = chosen;
            upgrade.value = undefined;
            controls.propose();
          }}
        />
        <Button
          kind="tool"
          icon="wait"
          label={words.wait}
          shortcut="Z"
          off={!inPlay}
          onClick={(event) =>
            (event instanceof PointerEvent && event.pointerType === 'touch' ? controls.tap : controls.play)({
              verb: 'wait',
            })
          }
        />
        {!isLesson && (
          <Button
            kind="tool"
            icon="next"
            label={words.standBy}
            shortcut="G"
            off={!inPlay}
            onClick={controls.standBy}
          />
        )}
      </div>
      <Log session={session} />
    </>
  );
}
