import type { Offer } from '../next-step.ts';
import { language } from '../preferences.ts';
import { Button } from './buttons.tsx';
import { useLoaded } from './use-loaded.ts';

type NextStepModule = typeof import('../next-step.ts');

/** An end screen's next step, once it is chosen. If the choice fails, it is to play again. */
export function useOffer(
  find: (module: NextStepModule, cancelled: AbortSignal) => Promise<Offer>,
): Offer | undefined {
  const { value, error } = useLoaded(
    async (cancelled) => find(await import('../next-step.ts'), cancelled),
    [],
  );
  return error ? { kind: 'again' } : value;
}

/** The primary button of a next step that leads to another screen. */
export function OfferButton({ offer }: { offer: Offer | undefined }) {
  const leadsOn = offer?.leadsOn;
  return leadsOn ? (
    <Button kind="primary" label={leadsOn.label(language.value)} onClick={leadsOn.go} />
  ) : null;
}
