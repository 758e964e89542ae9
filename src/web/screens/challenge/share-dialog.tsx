import { useMemo } from 'preact/hooks';
import { challengeKind, makeChallenge } from '../../../app/challenge/challenge.ts';
import { formatChallenge } from '../../../app/challenge/link.ts';
import { recordDay } from '../../../app/daily/days.ts';
import { LIMITS } from '../../../app/race/limits.ts';
import { isLoopback } from '../../../core/hosts.ts';
import { CHALLENGE_LIMITS, canHaveGhost, fitsChallenge } from '../../../games/challenges.ts';
import { makeShareRecord, packRecord } from '../../../records/link.ts';
import type { Match } from '../../../records/match.ts';
import { challengeWords } from '../../../text/challenge.ts';
import { playWords } from '../../../text/web/play.ts';
import { errorMessage } from '../../messages.ts';
import { CopyField } from '../../parts/copy-field.tsx';
import { Dialog } from '../../parts/dialog.tsx';
import { Prose } from '../../parts/prose.tsx';
import { QrCode } from '../../parts/qr-code.tsx';
import { useHistory } from '../../parts/use-history.ts';
import { useLoaded } from '../../parts/use-loaded.ts';
import { language, prefer, preferences } from '../../preferences.ts';
import { CopyResult } from '../today/copy-result.tsx';
import { usePlayed } from '../today/use-played.ts';
import './challenge.css';

function CommandNote({ text, quiet }: { text: string; quiet?: boolean }) {
  return (
    <p class={`command-note ${quiet ? 'muted' : ''}`}>
      <Prose text={text} />
    </p>
  );
}

function ShareLink({
  label,
  note,
  primary,
  pack,
}: {
  label: string;
  note: string;
  primary?: boolean;
  pack(): Promise<string>;
}) {
  const { value: packed, error } = useLoaded(pack, []);
  const url = packed && new URL(`#/link/${packed}`, location.href).href;
  return <CopyField label={label} text={url} primary={primary} note={error ? errorMessage(error) : note} />;
}

function ChallengeOffer({
  match,
  kind,
  primary,
}: {
  match: Match;
  kind: 'challenge' | 'reply';
  primary: boolean;
}) {
  const words = challengeWords[language.value];
  const { name } = preferences.value;
  const challenge = useMemo(() => makeChallenge(match), [match]);
  const fragment = formatChallenge({ ...challenge, ghost: { ...challenge.ghost, name } });
  const link = new URL(fragment, location.href).href;
  const isLocal = isLoopback(location.hostname);
  return (
    <div class="challenge-offer">
      <div class="stack tight">
        <p class="muted">{words.about[kind]}</p>
        <label class="field">
          {words.name}
          <input
            value={name}
            maxLength={LIMITS.nameLength}
            autoComplete="nickname"
            onInput={({ currentTarget }) => prefer({ name: currentTarget.value })}
          />
        </label>
        <CopyField key={link} label={words.link} text={link} primary={primary} />
        {isLocal && <CommandNote text={words.anywhere} quiet />}
      </div>
      {!isLocal && <QrCode text={link} label={words.qr} size={220} />}
    </div>
  );
}

function DayResult({ day }: { day: string }) {
  const played = usePlayed(useHistory()?.games);
  return played ? <CopyResult day={day} played={played} primary /> : null;
}

/** A daily's result or a challenge, if there is one, and links to the board and to the game. */
export function ShareDialog({ match, onClose }: { match: Match; onClose(): void }) {
  const words = playWords[language.value];
  const { kinds, loopback, otherLinks, winFirst, tooLarge } = challengeWords[language.value];
  const { game, settings } = match.header;
  const kind = challengeKind(match);
  const day = match.outcome === 'unfinished' ? undefined : recordDay(match.header);
  const whyNone = fitsChallenge(match.position())
    ? winFirst
    : tooLarge(CHALLENGE_LIMITS.cells, CHALLENGE_LIMITS.side);
  const warning = isLoopback(location.hostname) && <CommandNote text={loopback} />;
  const links = (
    <>
      {day && warning}
      {day && kind && <h3>{kinds[kind]}</h3>}
      {day && kind && <ChallengeOffer match={match} kind={kind} primary={false} />}
      <ShareLink
        label={words.boardLink}
        note={words.boardLinkNote}
        primary={!day && !kind}
        pack={async () => packRecord(makeShareRecord(match))}
      />
      {match.record.entries.length > 0 && (
        <ShareLink label={words.gameLink} note={words.gameLinkNote} pack={() => packRecord(match.record)} />
      )}
      {!kind && canHaveGhost(game, settings) && <p class="muted">{whyNone}</p>}
    </>
  );
  return (
    <Dialog title={kind && !day ? kinds[kind] : words.share} onClose={onClose}>
      {day && <DayResult day={day} />}
      {!day && warning}
      {kind && !day && <ChallengeOffer match={match} kind={kind} primary />}
      {day || kind ? (
        <details class="other-links">
          <summary>{otherLinks}</summary>
          <div class="stack">{links}</div>
        </details>
      ) : (
        links
      )}
    </Dialog>
  );
}
