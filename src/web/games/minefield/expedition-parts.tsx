import { useLayoutEffect, useRef } from 'preact/hooks';
import { newKind } from '../../../games/minefield/expedition/fields.ts';
import {
  type Expedition,
  FIELDS,
  isTool,
  TOOLS,
  takeAction,
  type Upgrade,
} from '../../../games/minefield/expedition/rules.ts';
import { kindCards, sayCard, upgradeCards, upgradeLabels } from '../../../text/minefield/cards.ts';
import { expeditionPhrases } from '../../../text/minefield/expedition.ts';
import { fieldCleared } from '../../../text/minefield/expedition-events.ts';
import { minefieldPlayWords } from '../../../text/web/minefield-play.ts';
import { Illustration } from '../../art/icons.tsx';
import { language } from '../../preferences.ts';
import { KIND_ART, NEST_ART, UPGRADE_ICONS } from './art.ts';

function UpgradeIcon({ upgrade }: { upgrade: Upgrade }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={UPGRADE_ICONS[upgrade]} />
    </svg>
  );
}

/** The kind of cockroach that a field is the first to hold. The first field tells of nests. */
export function NewKindCard({ wave }: { wave: number }) {
  const kind = newKind(wave);
  if (!kind) return null;
  const kinds = kindCards[language.value];
  const { name, text } = wave === 1 ? minefieldPlayWords[language.value].nest : kinds[kind];
  return (
    <div class="note-card">
      <Illustration name={wave === 1 ? NEST_ART : KIND_ART[kind]} />
      <span>
        <strong>{name}.</strong> {text}
      </span>
    </div>
  );
}

export function UpgradeCard({ upgrade }: { upgrade: Upgrade }) {
  const { name, text } = upgradeCards[language.value][upgrade];
  return (
    <div class="note-card">
      <UpgradeIcon upgrade={upgrade} />
      <span>
        <strong>{name}.</strong> {text}{' '}
        {(isTool(upgrade) || upgrade === 'shove') && minefieldPlayWords[language.value].pickCell}
      </span>
    </div>
  );
}

/** The robot's upgrades. Choosing one explains it, and if it is aimed, makes it what a click or a tap does. */
export function UpgradeBar({
  expedition,
  chosen,
  onChoose,
}: {
  expedition: Expedition;
  chosen: Upgrade | undefined;
  onChoose(upgrade: Upgrade): void;
}) {
  const labels = upgradeLabels(expedition, language.value);
  return (
    <fieldset class="upgrades" aria-label={expeditionPhrases[language.value].upgrades}>
      {expedition.upgrades.map((upgrade, at) => {
        const key = isTool(upgrade) ? `${TOOLS.indexOf(upgrade) + 1}` : undefined;
        const uses = isTool(upgrade) ? expedition.uses[upgrade] : undefined;
        return (
          <button
            key={upgrade}
            type="button"
            class={`button ${key || upgrade === 'shove' ? '' : 'quiet'}`}
            aria-label={labels[at]}
            aria-pressed={upgrade === chosen}
            aria-keyshortcuts={key}
            data-uses={uses}
            title={`${sayCard(upgradeCards[language.value][upgrade])}${key ? ` (${key})` : ''}`}
            onClick={() => onChoose(upgrade)}
          >
            <UpgradeIcon upgrade={upgrade} />
            {uses !== undefined && `×${uses}`}
          </button>
        );
      })}
    </fieldset>
  );
}

/** Lies over a cleared field. `hinted` is the action that a hint advises. */
export function UpgradeOffer({
  wave,
  offer,
  hinted,
  onTake,
}: {
  wave: number;
  offer: readonly Upgrade[];
  hinted?: string | null;
  onTake(upgrade: Upgrade): void;
}) {
  const section = useRef<HTMLElement>(null);
  // Focuses the section and not a button, so that an extra Space cannot take an upgrade by accident.
  useLayoutEffect(() => section.current?.focus({ preventScroll: true }), []);
  return (
    <section class="offer" ref={section} tabIndex={-1} aria-labelledby="offer">
      <div>
        <ol class="trail" aria-hidden="true">
          {Array.from({ length: FIELDS }, (_, at) => (
            <li data-cleared={at < wave}>{at === FIELDS - 1 && <Illustration name={KIND_ART.queen} />}</li>
          ))}
        </ol>
        <h2 id="offer">
          {fieldCleared[language.value](wave)} {expeditionPhrases[language.value].choose}
        </h2>
        {offer.map((upgrade, at) => (
          <button
            key={upgrade}
            type="button"
            class="button"
            aria-keyshortcuts={`${at + 1}`}
            data-hinted={hinted === takeAction(upgrade)}
            onClick={() => onTake(upgrade)}
          >
            <UpgradeIcon upgrade={upgrade} />
            <span>
              <strong>{upgradeCards[language.value][upgrade].name}</strong>{' '}
              {upgradeCards[language.value][upgrade].text}
            </span>
            <kbd>{at + 1}</kbd>
          </button>
        ))}
      </div>
    </section>
  );
}
