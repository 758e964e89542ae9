import type { FunctionComponent } from 'preact';
import { useEffect } from 'preact/hooks';
import { showError } from '../messages.ts';
import { useLoaded } from './use-loaded.ts';

/** A part of a screen whose code is fetched when it is first shown. Until then it draws nothing. */
export function lazyPart<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  return (props) => {
    const { value: Part, error } = useLoaded(load, []);
    useEffect(() => void (error && showError(error)), [error]);
    return Part ? <Part {...props} /> : null;
  };
}
