import type { ComponentChildren } from 'preact';
import type { PlaySession } from '../../../app/play-session.ts';
import { explain } from '../../../text/explain-play.ts';
import { endingWords } from '../../../text/games.ts';
import { appWords } from '../../../text/web/app.ts';
import { legendWords } from '../../../text/web/legend.ts';
import { playWords } from '../../../text/web/play.ts';
import { Illustration } from '../../art/icons.tsx';
import { webView } from '../../games/list.ts';
import { Button, IconButton } from '../../parts/buttons.tsx';
import { Figures, Lines } from '../../parts/figures.tsx';
import { lazy } from '../../parts/lazy.tsx';
import { TermsButton } from '../../parts/terms-button.tsx';
import { language } from '../../preferences.ts';

const ProofSteps = lazy(async () => (await import('../../parts/proof-steps.tsx')).ProofSteps);

export function WarningCard({ session }: { session: PlaySession }) {
  const problem = session.refusal.value;
  return problem ? <p class="warning">{explain(problem, language.value)}</p> : null;
}

export function ChancesLegend() {
  return <p class="card legend">{legendWords[language.value].chances}</p>;
}

export function HintCard({ session }: { session: PlaySession }) {
  const words = playWords[language.value];
  const { hint } = session.view.value;
  if (!hint && !session.hintTask.running) return null;
  const walkthrough = session.walkthrough.value;
  const levels = session.match.game.hintLevels;
  return (
    <section class={`card hint ${hint ? '' : 'waiting'}`} aria-label={words.hint}>
      <div class="spread">
        <h2>
          {hint ? words.hint : words.thinking}{' '}
          {hint && levels > 1 && (
            <small>
              {hint.level}/{levels}
            </small>
          )}
        </h2>
        {session.hasMoreHint && <Button kind="quiet" label={words.more} onClick={() => session.hint()} />}
        <IconButton
          icon="close"
          label={appWords[language.value][hint ? 'close' : 'cancel']}
          onClick={() => session.closeHint()}
        />
      </div>
      {walkthrough ? (
        <ProofSteps walkthrough={walkthrough} />
      ) : (
        <Lines lines={session.hintLines(language.value)} />
      )}
    </section>
  );
}

/** What happened and why, the figures, and whatever the screen offers next. */
export function EndCard({ session, children }: { session: PlaySession; children?: ComponentChildren }) {
  const { match } = session;
  const { outcome } = session.view.value;
  const ending = endingWords(match, language.value);
  if (!ending) return null;
  const view = webView(match.header.game);
  return (
    <section class="card ending" data-outcome={outcome} aria-labelledby="ending">
      <h2 id="ending">
        <Illustration name={outcome === 'won' ? 'logo' : view.illustration} />
        {ending.title}
      </h2>
      <Lines lines={[ending.lines.join(' ')]} />
      <div class="ending-figures">
        <Figures list={view.figures(match, language.value)} />
        {view.loadTerms && <TermsButton load={view.loadTerms} />}
      </div>
      {children}
    </section>
  );
}
