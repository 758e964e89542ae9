import { formatRoomCode } from '../../../app/race/names.ts';
import { isLoopback } from '../../../core/hosts.ts';
import { raceWebWords } from '../../../text/web/race.ts';
import { ignoreRepeats } from '../../gestures.ts';
import { CopyField } from '../../parts/copy-field.tsx';
import { Prose } from '../../parts/prose.tsx';
import { QrCode } from '../../parts/qr-code.tsx';
import { language } from '../../preferences.ts';

interface InvitationProps {
  readonly link: string;
  readonly code: string;
  readonly isProjector: boolean;
  /** Once racing has begun, the standings matter more. */
  readonly isFolded: boolean;
  readonly isNextStep: boolean;
}

/** The ways into a room: its QR code, its code and its link. */
export function Invitation({ link, code, isProjector, isFolded, isNextStep }: InvitationProps) {
  const words = raceWebWords[language.value];
  const { hostname, host } = new URL(link);
  const ways = (
    <>
      {isLoopback(hostname) && (
        <p class="warning">
          <Prose text={words.loopback} />
        </p>
      )}
      <div class="race-ways">
        {!isLoopback(hostname) && <QrCode text={link} label={words.qr} />}
        <p class="race-code">
          <small>{host}</small> {formatRoomCode(code)}
        </p>
      </div>
      <CopyField label={words.link} text={link} primary={isNextStep} />
      {!isProjector && (
        <a
          class="button quiet"
          href={`#/race/${code}/watch`}
          target="_blank"
          rel="noopener"
          onClick={ignoreRepeats}
        >
          {words.openProjector}
        </a>
      )}
    </>
  );
  return isFolded ? (
    <details class="race-invitation">
      <summary>{words.invite}</summary>
      <div class="card">{ways}</div>
    </details>
  ) : (
    <section class="card race-invitation" aria-labelledby="invite">
      <h2 id="invite">{words.invite}</h2>
      {ways}
    </section>
  );
}
